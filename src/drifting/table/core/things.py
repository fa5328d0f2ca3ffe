"""Things that are on no sheet, and what people write about a thing, a system or a pin."""

from dataclasses import dataclass

from typing_extensions import TypedDict

from drifting.rules.character import Weapon
from drifting.table.core.records import Record, Text
from drifting.table.core.revisions import revision_of
from drifting.table.core.state import State


@dataclass(frozen=True, kw_only=True)
class Thing(Record):
    """One or more of the same. With no holder it is in the hold, unless it is set aside."""

    part = "things"
    name: Text
    quantity: int = 1
    holder: str | None = None
    weapon: Weapon | None = None  # never with a holder, as whoever takes it has it on their sheet
    aside: bool = False  # out of play, and known to the Space Man alone
    left_by: str = ""  # the name of whoever had it when they left the cast
    kept_for: str | None = None  # the person in the roster who has it back when they come on


@dataclass(frozen=True, kw_only=True)
class Annotation(Record):
    """Typed text. It is apart from what it is about, so that an undo takes back no typing."""

    part = "annotations"
    undoable = False
    text: str


def annotation_id(about: str, secret: bool = False) -> str:
    return f"{'secret' if secret else 'note'}:{about}"


def annotation_on(state: State, about: str, secret: bool = False) -> str:
    found = state.of(Annotation).get(annotation_id(about, secret))
    return found.text if found else ""


def revision_of_text(text: str) -> str:
    """A record's id is left out, as it may hold a character's true id."""
    return revision_of(Annotation(id="", text=text)) if text else "blank"


class AnnotationView(TypedDict):
    text: str
    revision: str


def annotation_view(state: State, about: str, secret: bool = False) -> AnnotationView:
    text = annotation_on(state, about, secret)
    return AnnotationView(text=text, revision=revision_of_text(text))
