"""What a table remembers of a story."""

from typing import Any

from drifting.rules.attributes import Pair
from drifting.table.core.frozen import frozen
from drifting.table.core.records import Record
from drifting.table.core.state import State

MOST_TAGS = 2  # for one Specialty or Flaw
MOST_CREW = 6


@frozen
class Panel(Record):
    """A piece of JSON that only the automatic Space Man writes. Players see those that a StoryView names."""

    part = "story"
    undoable = False
    data: Any = None


@frozen
class Vote(Record):
    """One seat's answer to the open prompt. Its id is the seat's."""

    part = "votes"
    undoable = False
    at: float
    option: str
    way: str = ""
    text: str = ""  # the rest are for "Try something else" and the oracle
    attributes: Pair | None = None
    aim: str | None = None


def panel(state: State, name: str) -> Any:
    panels = state.parts.get(Panel.part)
    return panels[name].data if panels and name in panels else None


def story_under_way(state: State) -> bool:
    return panel(state, "memory") is not None and panel(state, "ending") is None


RECORDS = (Panel, Vote)
