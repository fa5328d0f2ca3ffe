"""People coming on from the roster, and going back to it."""

import random
from dataclasses import replace
from math import dist
from typing import Annotated, Literal

from pydantic import Field

from drifting.characters.passers_by import passer_by
from drifting.rules.character import Character, Name, Side
from drifting.rules.input_model import AnyCase
from drifting.table.campaign import cast
from drifting.table.campaign.people import roster
from drifting.table.campaign.people.acquaintances import id_by_name
from drifting.table.campaign.people.records import Billing, Location, Offstage, Person
from drifting.table.campaign.ship.departures import keep_things_for, return_things
from drifting.table.combat import positions, turns
from drifting.table.core.command import Id, SpaceManCommand
from drifting.table.core.draft import Draft
from drifting.table.core.places import Token
from drifting.table.core.records import Actor
from drifting.table.core.sheets import unnumbered
from drifting.table.core.state import State

_KEPT_OFFSTAGE = (
    "health",
    "injuries",
    "biscuits",
    "successes",
    "wielding",
    "secret_numbers",
    "owner",
    "approval",
    "counters",
)


def arrive(
    draft: Draft, character: Character, side: Side, hidden: bool = False, alias: str | None = None
) -> Actor:
    """They turn up beside the crew, and stay out of any fight for now."""
    sheet = character.model_copy(update={"id": None})
    actor = cast.Add(do="add", character=sheet, side=side, hidden=hidden, alias=alias).by_space_man(draft)
    place_with_the_crew(draft, actor.id)
    return actor


def place_with_the_crew(draft: Draft, who: str) -> None:
    """Of a crew who have split up on maps, beside whoever is nearest the scene's place."""
    state, location = draft.state, draft.state.the(Location)
    tokens = [token for each in cast.company_for_newcomers(state) if (token := state.of(Token).get(each.id))]
    if location and (at := location.at):
        tokens.sort(key=lambda token: (token.map != location.map, dist(token.at, at)))
    if tokens:
        positions.stand_beside(draft, who, tokens[0].id)


def bring_on(
    draft: Draft, person: Person, side: Side | None = None, hidden: bool = False, alias: str | None = None
) -> Actor:
    """As they were when last sent off. Someone who is here already stays as they are."""
    if actor := roster.on_stage(draft.state, person.id):
        return actor
    kept = draft.state.of(Offstage).get(person.id)
    sheet = roster.dressed_as(person, (kept or person).character)
    actor = arrive(
        draft, sheet, side or (kept or person).side, hidden, alias or (kept.actor.alias if kept else None)
    )
    draft.put(Billing(id=actor.id, person=person.id, role=person.role))
    return_things(draft, person.id, actor.id)
    if kept:
        restore(draft, actor.id, kept.actor)
    turns.draw_in(draft, actor.id)
    return draft.state.cast[actor.id]


def restore(draft: Draft, who: str, was: Actor) -> None:
    draft.alter(who, **{name: getattr(was, name) for name in _KEPT_OFFSTAGE})
    if was.down:  # the knocked out come round offstage
        draft.alter(who, status=was.status, on_floor=True)


def bring_on_extra(
    draft: Draft, person: Person, side: Side | None = None, hidden: bool = False, alias: str | None = None
) -> Actor:
    """One more of the same, unhurt, with a number and a portrait of their own."""
    sheet = roster.dressed_as(person, person.character).model_copy(update={"portrait": None})
    actor = arrive(draft, sheet, side or person.side, hidden, alias)
    draft.put(Billing(id=actor.id, person=person.id, role=person.role, extra=True))
    turns.draw_in(draft, actor.id)
    return actor


def free_to_go(state: State, actor: Actor) -> bool:
    """When the scene changes, whoever is fighting, has joined the crew or has a player stays."""
    return not (state.situation_of(actor.id) or actor.owner or state.side(actor) == "crew")


def send_off(draft: Draft, who: str) -> None:
    """Someone who isn't in the roster yet is written into it."""
    state, actor = draft.state, draft.state.cast[who]
    billing = state.of(Billing).get(who) or Billing(id=who, person=_written_down(draft, actor).id)
    if not billing.extra:
        draft.put(
            Offstage(id=billing.person, character=state.sheet(who), side=state.side(actor), actor=actor)
        )
        _keep_changed_looks(draft, state.of(Person)[billing.person], state.sheet(who))
        keep_things_for(draft, who, billing.person)
    draft.tell("sent_off", who)
    cast.take_out(draft, actor)


def _written_down(draft: Draft, actor: Actor) -> Person:
    state, sheet = draft.state, draft.state.sheet(actor.id)
    # Under the id by which they were met, so that they aren't met afresh next time.
    known_as = id_by_name(state, sheet.name)
    person = Person(
        id=draft.new_id() if known_as in state.of(Person) else known_as,
        name=sheet.name,
        character=sheet,
        side=state.side(actor),
        face=sheet.face,
        picture=sheet.picture,
    )
    roster.enrol(draft, person)
    return person


def _keep_changed_looks(draft: Draft, person: Person, sheet: Character) -> None:
    """A name or a face that was changed on their sheet goes into the roster with them."""
    name = person.name if unnumbered(sheet.name) == unnumbered(person.name) else sheet.name
    face = person.face if sheet.face == roster.face_of(person) else sheet.face
    character = person.character.model_copy(update={"portrait": sheet.portrait})
    changed = replace(person, name=name, face=face, picture=sheet.picture, character=character)
    if changed != person:
        draft.put(changed)


def is_down_offstage(state: State, person: Person) -> bool:
    kept = state.of(Offstage).get(person.id)
    return kept is not None and kept.actor.down


def drop_billings_of_the_departed(draft: Draft) -> None:
    state = draft.state
    if state.cast is not draft.before.cast:
        for who in state.of(Billing).keys() - state.cast.keys():
            draft.drop(state.of(Billing)[who])


class BringOn(SpaceManCommand):
    do: Literal["bring_on"]
    person: Id
    another: bool = Field(default=False, description="One more of the same, if they are here already.")
    side: Annotated[Side, AnyCase] | None = None
    hidden: bool = False
    alias: Name | None = None

    def carry_out(self, draft: Draft) -> None:
        person = roster.find_person(draft.state, self.person)
        if roster.on_stage(draft.state, person.id) is None:
            bring_on(draft, person, self.side, self.hidden, self.alias)
        elif self.another:
            bring_on_extra(draft, person, self.side, self.hidden, self.alias)
        else:
            draft.warnings.append(f"{person.name} is here already.")


class SendOff(SpaceManCommand):
    do: Literal["send_off"]
    who: Id

    def carry_out(self, draft: Draft) -> None:
        send_off(draft, draft.find(self.who).id)


class PasserBy(SpaceManCommand):
    """A stranger with a role and a quirk, who is written into the roster and brought on."""

    kept = False  # so that amending an earlier roll keeps whatever has been written of them since
    do: Literal["passer_by"]

    def carry_out(self, draft: Draft) -> None:
        people = draft.state.of(Person).values()
        used = {text for each in people for text in (each.name, each.role, each.voice, each.want)}
        stranger = passer_by(random.Random(draft.new_id()), used)
        person = roster.add_person(draft, roster.PersonDetails(**stranger._asdict()))
        person = replace(person, character=person.character.model_copy(update={"weapons": ()}))
        draft.put(person)
        bring_on(draft, person)


COMMANDS = (BringOn, SendOff, PasserBy)
