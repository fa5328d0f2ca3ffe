"""A run keeps the stories that it began with, so that no upgrade changes a game under way."""

from collections.abc import Sequence
from random import Random

from msgspec import Struct, convert, field

from drifting.errors import BadInput
from drifting.stories import library
from drifting.stories.language.stage import Leg, Past
from drifting.stories.language.story import SHARED, SHARED_SCENES, Story
from drifting.stories.runtime import first_release
from drifting.table.core.state import State
from drifting.table.story.records import panel


class Playbill(Struct):
    """Written once, as a run begins, and shown to nobody."""

    seed: int
    copies: dict[str, str]  # each story, packed, and then what they share
    subplots: list[str] = []
    past: Past = field(default_factory=Past)
    leg: Leg | None = None
    episode: dict[str, str] = {}  # apart from a voyage's `copies`, so that each leg needn't store those again


def playbill(stories: Sequence[Story], seed: int, main: str | None = None) -> Playbill:
    assert stories[0].shared
    shared = [library.shipped(SHARED_SCENES)] if any(each.in_scenes for each in stories) else []
    copies = {each.id: each.copy for each in (*stories, *shared, stories[0].shared)}
    plots = _plots(stories, seed, main)
    return Playbill(seed, copies, [each.id for each in stories if each.id not in plots])


def title_of(stories: Sequence[Story], seed: int, main: str | None) -> str:
    """The main plot comes first."""
    plots = _plots(stories, seed, main)
    return " + ".join(each.title for each in sorted(stories, key=lambda each: each.id not in plots))


def _plots(stories: Sequence[Story], seed: int, main: str | None) -> list[str]:
    """Those that are played in full. A story with no subplot must be."""
    ids, whole = [each.id for each in stories], [each for each in stories if each.file.subplot is None]
    if main is not None and main not in ids:
        raise BadInput(f"main: {main[:60]!r} is not in the mix; use one of: {', '.join(ids)}.")
    if len(whole) > 1 and (spare := next((each for each in whole if each.in_scenes), None)):
        raise BadInput(f"{spare.id}: it has no subplot, and a mix has one main plot; add 'subplot' to it.")
    return [each.id for each in whole] or [main or Random(f"main {seed}").choice(ids)]


def playbill_at(state: State) -> Playbill:
    stored = panel(state, "playbill")
    return convert(stored if "copies" in stored else first_release.playbill(stored), Playbill)


def stories_at(state: State) -> dict[str, Story]:
    """Slow the first time. A story that was fit to begin is finished, whatever a later check would say."""
    return stories_of(playbill_at(state))


def stories_of(bill: Playbill) -> dict[str, Story]:
    copies = bill.episode | bill.copies
    return {
        name: library.compiled(copy, None if name == SHARED else copies[SHARED])
        for name, copy in copies.items()
    }
