"""Talk, notes, and how the table is set up."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from drifting.adjustable import adjustable
from drifting.rules.character import Name
from drifting.rules.custom import CustomAction
from drifting.rules.house import HouseRules
from drifting.rules.typed import name_key
from drifting.table import seating
from drifting.table.commands.base import Command, Id, SpaceManCommand
from drifting.table.commands.cast import seat_called
from drifting.table.draft import Draft
from drifting.table.events import Fact
from drifting.table.records import Note, OfferedAction
from drifting.table.refusal import Refused, Unknown
from drifting.table.revisions import Revision, check_revision
from drifting.table.secrecy import may_remove

LONGEST_LINE = adjustable("chat_length", 4000)
LONGEST_NOTE = adjustable("note_length", 20_000)
MOST_NOTES_A_SEAT = adjustable("notes", 100)
MOST_ACTIONS = adjustable("actions", 100)


class Say(Command):
    undoable = False
    do: Literal["say"]
    text: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=LONGEST_LINE)]
    to: Id | None = Field(
        default=None, description="A seat's id makes it a whisper. The Space Man hears them all."
    )

    def carry_out(self, draft: Draft) -> None:
        fact = Fact(what="says", text=self.text, speaker=draft.seat.name)
        if self.to is not None:
            listener = draft.state.seats[seat_called(draft, self.to)]
            fact = replace(
                fact, what="whispers", listener=listener.name, audience=(draft.seat.id, listener.id)
            )
        draft.facts.append(fact)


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


class Prefer(Command):
    undoable = False
    do: Literal["prefer"]
    name: Name | None = None
    throws_own_defence: bool | None = None

    def carry_out(self, draft: Draft) -> None:
        given = self.model_dump(include={"name", "throws_own_defence"}, exclude_none=True)
        seat = replace(draft.state.seats.get(draft.seat.id, draft.seat), **given)
        seating.check_name(draft.state, seat)
        draft.put(seat)


class Configure(SpaceManCommand):
    """Changes what is given, down to a single house rule."""

    do: Literal["configure"]
    name: Name | None = None
    house_rules: HouseRules | None = None
    real_dice: bool | None = Field(
        default=None, description="Whether players may type the face of a real die."
    )
    round_seconds: int | None = Field(default=None, ge=1, le=3600)
    zones: tuple[Name, ...] | None = Field(default=None, max_length=100)

    def carry_out(self, draft: Draft) -> None:
        settings = replace(
            draft.state.settings,
            **self.model_dump(include={"name", "real_dice", "round_seconds"}, exclude_none=True),
        )
        if self.house_rules:
            switched = self.house_rules.model_dump(exclude_unset=True)
            settings = replace(settings, house=settings.house.model_copy(update=switched))
        if self.zones is not None:
            settings = replace(settings, zones=tuple(dict.fromkeys(self.zones)))
        if self.round_seconds and not 2 <= self.round_seconds <= 20:
            draft.object_to("The book has a round last 2 to 20 seconds.")
        draft.put(settings)
        draft.tell("configured", text="; ".join(self._shown(settings.zones)))

    def _shown(self, zones: tuple[str, ...]) -> Iterator[str]:
        if self.name:
            yield f"the table's name to {self.name}"
        if self.house_rules:
            for rule, answer in self.house_rules.model_dump(exclude_unset=True).items():
                yield f"the house rule “{rule}” to “{answer}”".replace("_", " ")
        if self.real_dice is not None:
            yield f"players' real dice to {'on' if self.real_dice else 'off'}"
        if self.round_seconds:
            yield f"a round to {self.round_seconds} s"
        if self.zones is not None:
            yield f"the zones to {', '.join(zones) or 'none'}"


class OfferAction(SpaceManCommand):
    do: Literal["offer_action"]
    action: CustomAction

    def carry_out(self, draft: Draft) -> None:
        earlier = draft.state.offered_action(self.action.name)
        draft.put(OfferedAction(id=earlier.id if earlier else name_key(self.action.name), action=self.action))
        if len(draft.state.of(OfferedAction)) > MOST_ACTIONS:
            raise Refused(f"A table offers {MOST_ACTIONS} custom actions. Remove some first.")
        draft.tell("action_offered", text=self.action.name)


class RemoveAction(SpaceManCommand):
    do: Literal["remove_action"]
    name: Name

    def carry_out(self, draft: Draft) -> None:
        offered = draft.state.offered_action(self.name)
        if offered is None:
            raise Unknown(f"name: this table has no action called '{self.name}'.")
        draft.drop(offered)
        draft.tell("action_removed", text=offered.action.name)


COMMANDS = (Say, WriteNote, RemoveNote, Prefer, Configure, OfferAction, RemoveAction)
