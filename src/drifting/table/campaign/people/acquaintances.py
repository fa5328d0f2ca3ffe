"""Whom each seat has met, as it knew them, and its own notes on them."""

from collections.abc import Iterable
from dataclasses import replace
from hashlib import blake2s
from typing import Literal

from drifting.rules.input_model import name_key
from drifting.table.campaign.people.records import (
    Acquaintance,
    AcquaintanceNote,
    Billing,
    Impression,
    Location,
    Offstage,
    Person,
)
from drifting.table.campaign.people.roster import Writing, face_of, on_stage
from drifting.table.core import secrecy, sight
from drifting.table.core.command import Command, Id, SpaceManCommand
from drifting.table.core.draft import Draft
from drifting.table.core.events import Fact, Mention
from drifting.table.core.places import Token
from drifting.table.core.records import ONLOOKER, SPACE_MAN_ONLY, Actor, Audience, Seat, Sheet
from drifting.table.core.refusal import Unknown
from drifting.table.core.revisions import Revision, check_revision
from drifting.table.core.sheets import unnumbered
from drifting.table.core.state import State
from drifting.table.core.wording import Wording, Wordings


def _keyed(state: State, *causes: str) -> str:
    return blake2s(repr((state.settings.salt, causes)).encode(), digest_size=8).hexdigest()


def id_by_name(state: State, name: str) -> str:
    """Stands for someone who isn't in the roster. Clones share one."""
    return _keyed(state, "name", name_key(unnumbered(name)))


def _acquaintance_id(state: State, person: str, alias: str | None) -> str:
    return _keyed(state, "alias", name_key(unnumbered(alias))) if alias else _keyed(state, "met", person)


def _impression(state: State, who: str) -> Impression | None:
    """What can be seen of them, with no time or place yet. The crew make none."""
    actor = state.cast.get(who)
    if actor is None or state.sheet(who).kind == "crew":
        return None
    seats = sight.witnesses(state, actor)
    return None if seats == SPACE_MAN_ONLY else _appearance(state, actor, seats)


def _appearance(state: State, actor: Actor, seats: Audience) -> Impression:
    billing = None if actor.alias else state.of(Billing).get(actor.id)
    return Impression(
        seats=seats,
        name=secrecy.public_name(state, actor),
        role=billing.role if billing else "",
        at=0,
        **secrecy.likeness(state, ONLOOKER, actor)._asdict(),
    )


def note_meetings(draft: Draft) -> None:
    """It reads who has been met only when somebody looks different, or is seen by other eyes."""
    for who in _perhaps_seen_afresh(draft):
        seen = _impression(draft.state, who)
        if seen and seen != _impression(draft.before, who):
            _note(draft, draft.state.cast[who], seen)


def _perhaps_seen_afresh(draft: Draft) -> Iterable[str]:
    if draft.state.of(Token) is not draft.before.of(Token):
        return list(draft.state.cast)
    parts = (Actor.part, Sheet.part, Billing.part)
    return dict.fromkeys(change.id for change in draft.changes() if change.part in parts)


def hear(draft: Draft, who: Actor | Person) -> Impression:
    """Everyone hears them, even if they are hidden or offstage, and so has met them as they appear."""
    state = draft.state
    if isinstance(who, Person):
        actor = on_stage(state, who.id)
        return hear(draft, actor) if actor else _hear_offstage(draft, who)
    heard = _appearance(state, who, None)
    if state.sheet(who.id).kind != "crew":
        _note(draft, who, heard)
    return heard


def _hear_offstage(draft: Draft, person: Person) -> Impression:
    kept = draft.state.of(Offstage).get(person.id)
    alias = kept.actor.alias if kept else None
    own = secrecy.Likeness(person.character.portrait or 0, face_of(person), person.picture)
    looks = secrecy.likeness_by_name(alias) if alias else own
    role = "" if alias else person.role
    heard = Impression(seats=None, name=alias or person.name, role=role, at=0, **looks._asdict())
    key = _acquaintance_id(draft.state, person.id, alias)
    _record(draft, key, Mention(id=person.id, public_id=key, name=person.name, alias=alias), heard)
    return heard


def _note(draft: Draft, actor: Actor, seen: Impression) -> None:
    state = draft.state
    billing = state.of(Billing).get(actor.id)
    person = billing.person if billing else id_by_name(state, state.sheet(actor.id).name)
    who = replace(secrecy.mention(state, actor.id), seen_by=seen.seats)
    key = _acquaintance_id(state, person, actor.alias)
    _record(draft, key, who, replace(seen, where=actor.zone), extra=bool(billing and billing.extra))


def _record(draft: Draft, key: str, who: Mention, seen: Impression, extra: bool = False) -> None:
    state = draft.state
    known = state.of(Acquaintance).get(key)
    earlier = known.impressions if known else ()
    location = state.the(Location)
    seen = replace(seen, at=draft.now, where=location.name if location else seen.where)
    one_of_several = unnumbered(seen.name) != seen.name or extra
    if one_of_several:
        seen = replace(seen, name=unnumbered(seen.name))
    strangers = _not_among(seen.seats, earlier)
    if strangers != SPACE_MAN_ONLY:
        draft.facts.append(Fact(what="met", who=who, text=seen.role, audience=strangers))
    elif one_of_several or _not_among(seen.seats, _alike_since(earlier, seen)) == SPACE_MAN_ONLY:
        return
    draft.put(Acquaintance(id=key, impressions=(*earlier, seen)))


def _alike_since(earlier: tuple[Impression, ...], seen: Impression) -> Iterable[Impression]:
    """The latest impressions, as far back as they looked the same."""
    for each in reversed(earlier):
        if replace(each, seats=seen.seats, at=seen.at, where=seen.where) != seen:
            return
        yield each


def _not_among(seats: Audience, impressions: Iterable[Impression]) -> Audience:
    """Those of these seats that had none of these impressions."""
    for each in impressions:
        if each.seats is None:
            return SPACE_MAN_ONLY
        if seats is not None:
            seats = tuple(seat for seat in seats if seat not in each.seats)
    return seats


def impressions_on(seat: Seat, acquaintance: Acquaintance) -> list[Impression]:
    return [each for each in acquaintance.impressions if secrecy.within(each.seats, seat)]


def note_of(state: State, seat: Seat, acquaintance: str) -> AcquaintanceNote:
    key = f"{seat.id} {acquaintance}"
    return state.of(AcquaintanceNote).get(key) or AcquaintanceNote(id=key, text="")


class Introduce(SpaceManCommand):
    """Everyone has met this person of the roster. Only a voyage sends it, as its people stay off stage."""

    do: Literal["introduce"]
    name: str

    def carry_out(self, draft: Draft) -> None:
        for person in draft.state.of(Person).values():
            if name_key(person.name) == name_key(self.name):
                hear(draft, person)


class NoteAcquaintance(Command):
    """The note is its writer's alone."""

    undoable = False
    do: Literal["note_met"]
    met: Id
    text: Writing
    revision: Revision = None

    def carry_out(self, draft: Draft) -> None:
        known = draft.state.of(Acquaintance).get(self.met)
        if known is None or not impressions_on(draft.seat, known):
            raise Unknown("met: you have met nobody with that id.")
        note = note_of(draft.state, draft.seat, known.id)
        check_revision(self.revision, note, "note")
        draft.put(replace(note, text=self.text))


WORDINGS: Wordings = {"met": Wording("")}  # for the journal; the log has already said who turned up

COMMANDS = (NoteAcquaintance,)
