"""A seat's notes."""

from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from drifting.adjustable import adjustable
from drifting.table.core.command import Command, Id
from drifting.table.core.draft import Draft
from drifting.table.core.records import Note
from drifting.table.core.refusal import Refused, Unknown
from drifting.table.core.revisions import Revision, check_revision
from drifting.table.core.secrecy import may_remove

LONGEST_NOTE = adjustable("note_length", 20_000)
MOST_NOTES_A_SEAT = adjustable("notes", 100)
_NO_NOTE = "note: you have no note with that id."


class WriteNote(Command):
    """A note is its writer's alone, until they share it."""

    undoable = False
    do: Literal["note"]
    note: Id | None = Field(default=None, description="The note to rewrite. Without it, a new one.")
    title: Annotated[str, StringConstraints(max_length=200)] = ""
    text: Annotated[str, StringConstraints(max_length=LONGEST_NOTE)]
    shared: bool = False
    revision: Revision = None

    def carry_out(self, draft: Draft) -> None:
        own = {note.id: note for note in draft.state.of(Note).values() if note.seat == draft.seat.id}
        if self.note in own:
            check_revision(self.revision, own[self.note])
        elif self.note is not None:
            raise Unknown(_NO_NOTE)
        elif len(own) >= MOST_NOTES_A_SEAT:
            raise Refused(f"A seat keeps {MOST_NOTES_A_SEAT} notes. Remove some first.")
        note_id = self.note or draft.new_id()
        draft.put(Note(id=note_id, seat=draft.seat.id, title=self.title, text=self.text, shared=self.shared))


class RemoveNote(Command):
    """Somebody else's shared note goes back to being theirs alone, if they still have a seat."""

    undoable = False
    do: Literal["remove_note"]
    note: Id
    revision: Revision = None

    def carry_out(self, draft: Draft) -> None:
        note = draft.state.of(Note).get(self.note)
        if note is None or not may_remove(draft.seat, note):
            raise Unknown(_NO_NOTE)
        check_revision(self.revision, note)
        if note.seat != draft.seat.id and note.seat in draft.state.seats:
            draft.put(replace(note, shared=False))
        else:
            draft.drop(note)


COMMANDS = (WriteNote, RemoveNote)
