"""Opening a table, and people sitting down and leaving. The host does these; they are never undone."""

import unicodedata
from dataclasses import replace

from drifting.table.core.draft import opaque_id
from drifting.table.core.events import Change, Event, Fact
from drifting.table.core.records import Seat, Settings
from drifting.table.core.refusal import Refused, Unknown
from drifting.table.core.state import State
from drifting.table.core.wording import Wording, Wordings

_SPACE_MAN_TITLES = ("Space Man", "The Space Man")


def check_name(state: State, seat: Seat) -> None:
    """No player may pass for the Space Man. Two players may share a name, since seats go by their ids."""
    before = state.seats.get(seat.id)
    if seat.role != "player" or (before and before.name == seat.name):
        return
    his = [*_SPACE_MAN_TITLES, *(each.name for each in state.seats.values() if each.is_space_man)]
    if _lookalike_key(seat.name) in map(_lookalike_key, his):
        raise Refused("That name is the Space Man's. Choose another.")


def _lookalike_key(name: str) -> str:
    """Without case, accents, spacing or punctuation, unless the name has nothing else."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name).casefold())) or name


def open_table(name: str, salt: str, seat: Seat, now: float) -> tuple[Event, ...]:
    check_name(State(), seat)
    settings = Settings(name=name, salt=salt)
    changes = (Change(Settings.part, settings.id, settings), Change(Seat.part, seat.id, seat))
    facts = (Fact(what="opened", text=name),)
    salted = State({Settings.part: {settings.id: settings}})
    return (Event(id=opaque_id(salted), at=now, kind="aside", facts=facts, changes=changes),)


def sit(state: State, seat: Seat, now: float) -> tuple[Event, ...]:
    check_name(state, seat)
    facts = (Fact(what="sits", speaker=seat.name),) if seat.role == "player" else ()
    changes = (Change(Seat.part, seat.id, seat),)
    return (Event(id=opaque_id(state), at=now, kind="aside", facts=facts, changes=changes),)


def unseat(state: State, seat_id: str, now: float) -> tuple[Event, ...]:
    """Their characters stay, and are the Space Man's to play or to give away."""
    seat = state.seats.get(seat_id)
    if seat is None:
        raise Unknown("There is no seat with that id at this table.")
    if seat.owner or seat.is_space_man:
        raise Refused("The table can't do without that seat.")
    facts = (Fact(what="unseated", speaker=seat.name),) if seat.role == "player" else ()
    changes = (Change(Seat.part, seat_id, None),)
    return (Event(id=opaque_id(state), at=now, kind="aside", facts=facts, changes=changes),)


def change_chair(state: State, sitter: Seat, now: float) -> tuple[Event, ...]:
    """Makes this seat the Space Man. A person who leaves the chair is a player, and the program just goes.

    Undo stops here, since what one Space Man did may be what the next has built on.
    """
    changes = [Change(Seat.part, sitter.id, replace(sitter, role="space_man", away=False))]
    for seat in state.seats.values():
        if seat.is_space_man and seat.id != sitter.id:
            name = (
                "Captain"
                if _lookalike_key(seat.name) in map(_lookalike_key, _SPACE_MAN_TITLES)
                else seat.name
            )
            plays = any(each.owner == seat.id for each in state.cast.values())
            player = replace(seat, role="player", name=name, away=not plays)
            changes.append(Change(Seat.part, seat.id, None if seat.automatic else player))
    facts = (Fact(what="program_in_the_chair" if sitter.automatic else "in_the_chair", speaker=sitter.name),)
    return (
        Event(id=opaque_id(state), at=now, kind="aside", facts=facts, changes=tuple(changes), seals=True),
    )


WORDINGS: Wordings = {
    "in_the_chair": Wording("{speaker} takes the Space Man's chair."),
    "program_in_the_chair": Wording("The program takes the Space Man's chair."),
    "opened": Wording("The table opens: {text}.", tone="quiet"),
    "sits": Wording("{speaker} pulls up a chair.", tone="quiet"),
    "unseated": Wording("{speaker} has left the table.", tone="quiet"),
}
