"""What a table remembers of a story."""

from dataclasses import dataclass
from typing import Any

from drifting.rules.attributes import Pair
from drifting.table.core.records import Record
from drifting.table.core.state import State
from drifting.table.story.edits import edit_between, edited

MOST_TAGS = 2  # for one Specialty or Flaw
MOST_CREW = 6
REQUEST = "?"  # marks what is asked of the Space Man and settles nothing, such as a question for the oracle


@dataclass(frozen=True, kw_only=True)
class Panel(Record):
    """A piece of JSON that only the automatic Space Man writes. Players see those that a StoryView names."""

    part = "story"
    undoable = False
    data: Any = None
    edit: dict[str, Any] | None = None  # in an event, in place of `data`: see edits.py

    def applied_to(self, earlier: Any) -> "Panel":
        return self if self.edit is None else Panel(id=self.id, data=edited(earlier.data, self.edit))


@dataclass(frozen=True, kw_only=True)
class Vote(Record):
    """One seat's answer to an open prompt, under the seat's id. A request has `REQUEST` after that."""

    part = "votes"
    undoable = False
    at: float
    option: str
    way: str = ""
    text: str = ""  # what was typed
    attributes: Pair | None = None  # these two are for "Try something else"
    aim: str | None = None
    aside: str = ""  # the id of its prompt, unless that is the whole table's

    @property
    def seat(self) -> str:
        return self.id.removesuffix(REQUEST)


@dataclass(frozen=True, kw_only=True)
class Asked(Record):
    """When an open prompt was put, under its id without the oracle's suffix."""

    part = "asked"
    undoable = False
    at: float
    lapsed: bool = False  # its deadline passed with no vote


def panel(state: State, name: str) -> Any:
    panels = state.parts.get(Panel.part)
    return panels[name].data if panels and name in panels else None


def rewritten(state: State, name: str, data: Any) -> Panel | None:
    """The record that turns a panel into `data`; None if it is that already."""
    old = panel(state, name)
    if name in state.of(Panel) and (old is data or old == data):
        return None
    if name == "prompt":  # one has too little in common with the next to be worth comparing
        return Panel(id=name, data=data)
    edit = edit_between(old, data)
    return Panel(id=name, edit=edit) if isinstance(edit, dict) else Panel(id=name, data=data)


def absent_seats(state: State) -> list[str]:
    """Those that let a choice pass, and have not voted since."""
    return list((panel(state, "memory") or {}).get("absent", ()))


def story_under_way(state: State) -> bool:
    return panel(state, "memory") is not None and panel(state, "ending") is None


def voyage_under_way(state: State) -> bool:
    voyage = panel(state, "voyage")
    return voyage is not None and voyage["end"] is None


RECORDS = (Panel, Vote, Asked)
