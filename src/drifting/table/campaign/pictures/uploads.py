"""Taking note of pictures, and how many a table and a player may have."""

from collections.abc import Mapping
from typing import Literal

from drifting.adjustable import adjustable, variable
from drifting.table.campaign.pictures.records import Upload
from drifting.table.core.command import Command
from drifting.table.core.draft import Draft
from drifting.table.core.records import Seat
from drifting.table.core.refusal import Forbidden, Refused, Unknown
from drifting.table.core.state import State

MOST_PICTURES = adjustable("pictures", 5000)
MOST_PICTURES_A_PLAYER = adjustable("player_pictures", 100)
MOST_MB_A_PLAYER = adjustable("player_pictures_mb", 20)

Sizes = Mapping[str, int]  # in bytes, by the id of a new picture


class NoPicture(Unknown):
    """For an unknown picture and a secret one alike."""

    def __init__(self) -> None:
        super().__init__("There is no picture with that id.")


def may_use(state: State, seat: Seat, picture: str) -> bool:
    """Any picture is the Space Man's to use, and a player has those that they uploaded."""
    upload = state.of(Upload).get(picture)
    return upload is not None and (seat.is_space_man or upload.seat == seat.id)


def check_room(state: State, seat: Seat, new: Sizes) -> None:
    if seat.role == "watcher":
        raise Forbidden("This screen only watches.")
    uploads = state.of(Upload).values()
    if not seat.is_space_man:
        own = [*(each.size for each in uploads if each.seat == seat.id), *new.values()]
        if len(own) > MOST_PICTURES_A_PLAYER:
            raise _no_room(f"A player can upload {MOST_PICTURES_A_PLAYER:,} pictures.", "player_pictures")
        if sum(own) > MOST_MB_A_PLAYER * 2**20:
            raise _no_room(f"A player's pictures can take {MOST_MB_A_PLAYER:,} MB.", "player_pictures_mb")
    if len(uploads) + len(new) > MOST_PICTURES:
        raise _no_room(f"A table holds {MOST_PICTURES:,} pictures.", "pictures")


def _no_room(problem: str, limit: str) -> Refused:
    return Refused(f"{problem} The host can raise {variable(limit)}.")


def add_pictures(draft: Draft, new: Sizes) -> None:
    """Their bytes must be stored already."""
    check_room(draft.state, draft.seat, new)
    for picture, size in new.items():
        draft.put(Upload(id=picture, seat=draft.seat.id, size=size))


class AddPictures(Command):
    """Sent by the server alone."""

    undoable = False
    kept = False
    do: Literal["add_pictures"] = "add_pictures"
    sizes: dict[str, int]

    def carry_out(self, draft: Draft) -> None:
        add_pictures(draft, self.sizes)
