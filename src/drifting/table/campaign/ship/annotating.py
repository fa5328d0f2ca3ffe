"""Writing a note on a thing, a system or a pin."""

from collections.abc import Iterator
from typing import Literal

from pydantic import Field

from drifting.rules.character import Prose
from drifting.table.campaign.ship.records import Ship
from drifting.table.campaign.ship.things import ThingId, at_hand, known_belongings
from drifting.table.core.command import Command
from drifting.table.core.draft import Draft
from drifting.table.core.records import Seat
from drifting.table.core.refusal import Refused
from drifting.table.core.revisions import Revision
from drifting.table.core.state import State
from drifting.table.core.things import Annotation, annotation_id, annotation_on, revision_of_text
from drifting.table.maps.records import Pin


class Annotate(Command):
    undoable = False
    do: Literal["annotate"]
    about: ThingId = Field(description="The id of a thing, a system or a pin.")
    text: Prose
    secret: bool = Field(default=False, description="A thing has a second note, for the Space Man alone.")
    revision: Revision = None

    def carry_out(self, draft: Draft) -> None:
        if self.secret:
            draft.space_man_only("write a secret note")
        key = self._key(draft)
        if self.revision not in (None, revision_of_text(annotation_on(draft.state, key, self.secret))):
            raise Refused("This note has changed since you began, so nothing was done. Look at it again.")
        draft.put(Annotation(id=annotation_id(key, self.secret), text=self.text))

    def _key(self, draft: Draft) -> str:
        ship = draft.state.the(Ship)
        is_system = ship and any(each.id == self.about for each in ship.systems)
        is_pin = draft.seat.is_space_man and self.about in draft.state.of(Pin)
        return self.about if (is_system or is_pin) and not self.secret else at_hand(draft, self.about).key


def known_things(state: State, seat: Seat) -> Iterator[tuple[str, str, str]]:
    """For searching: the id, the name and the notes of each, as this seat may know them."""
    for item in known_belongings(state, seat):
        secret = annotation_on(state, item.key, secret=True) if seat.is_space_man else ""
        yield item.id, item.name, f"{annotation_on(state, item.key)}\n{secret}".strip()


COMMANDS = (Annotate,)
