"""Which pictures a seat may fetch, and portraits for the roster."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Literal

from drifting.rules.character import PictureId
from drifting.table.campaign.people.acquaintances import impressions_on
from drifting.table.campaign.people.records import Acquaintance, Billing
from drifting.table.campaign.people.roster import find_person
from drifting.table.campaign.pictures.uploads import NoPicture, may_use
from drifting.table.campaign.stage.records import Passage, Shown
from drifting.table.core import secrecy
from drifting.table.core.command import Id, SpaceManCommand
from drifting.table.core.draft import Draft
from drifting.table.core.records import Seat
from drifting.table.core.sheets import revise_sheet
from drifting.table.core.state import State


def may_see(state: State, seat: Seat, picture: str) -> bool:
    return may_use(state, seat, picture) or picture in _seen_by(state, seat)


def _seen_by(state: State, seat: Seat) -> Iterator[str | None]:
    for actor in secrecy.visible_cast(state, seat).values():
        yield secrecy.likeness(state, seat, actor).picture
    for passage in state.of(Passage).values():
        yield passage.speaker.picture if passage.speaker else None
    for shown in state.of(Shown).values():
        if secrecy.within(shown.seats, seat):
            yield from shown.pictures
    for acquaintance in state.of(Acquaintance).values():
        yield from (each.picture for each in impressions_on(seat, acquaintance))


class SetPersonPortrait(SpaceManCommand):
    """For someone in the roster, and for any of them who are in the cast."""

    undoable = False  # an undo would take back whatever has been written of them since
    do: Literal["set_person_portrait"]
    person: Id
    picture: PictureId | None = None

    def carry_out(self, draft: Draft) -> None:
        person = find_person(draft.state, self.person)
        if self.picture and not may_use(draft.state, draft.seat, self.picture):
            raise NoPicture
        draft.put(replace(person, picture=self.picture))
        for billing in draft.state.of(Billing).values():
            if billing.person == person.id:
                revise_sheet(draft, billing.id, picture=self.picture)
