"""The deck-plan generator. It needs only the standard library, as bots make plans by the thousand."""

from collections.abc import Sequence
from random import Random

from drifting.errors import BadInput
from drifting.maps.buildings import site
from drifting.maps.plan import DeckPlan, Door, Room, Style
from drifting.maps.room_names import filled
from drifting.maps.ship import ship

__all__ = ["DeckPlan", "Door", "Room", "Style", "generate"]

FEWEST_ROOMS, MOST_ROOMS = 4, 60


def generate(
    seed: int | str, size: int | None = None, *, names: Sequence[str] = (), style: Style = "ship"
) -> DeckPlan:
    """A plan of `size` rooms that include `names`; with no size, just those, or ten if none is given.

    The bow is at the top. It takes a name such as Bridge, or else the first one; the stern takes a name
    such as Engine Room, or else the last one.
    """
    wanted = list(dict.fromkeys(names))
    count = max(len(wanted), size if size is not None else max(FEWEST_ROOMS, len(wanted) or 10))
    if not FEWEST_ROOMS <= count <= MOST_ROOMS:
        raise BadInput(f"A deck plan has from {FEWEST_ROOMS} to {MOST_ROOMS} rooms, not {count}.")
    random = Random(f"{style} {seed}")
    wanted = filled(wanted, count, style, random)
    return ship(wanted, random) if style == "ship" else site(wanted, style, random)
