"""Characters arriving, changing and leaving."""

import re
from collections import Counter
from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from drifting.adjustable import adjustable, variable
from drifting.characters.faces import guess_face
from drifting.rules.attributes import HIGHEST_VALUE
from drifting.rules.character import Character, Name, Prose, Side
from drifting.rules.creation import fresh_problems
from drifting.rules.experience import amount_of, experience_due, gains_in_words
from drifting.rules.harm import is_up
from drifting.rules.input_model import AnyCase, AttributeInput, spelling_among
from drifting.table.combat import health, melee, positions, turns, weapons
from drifting.table.core import sheets
from drifting.table.core.command import Command, Id, SpaceManCommand, ZoneName, seat_called
from drifting.table.core.draft import Draft
from drifting.table.core.records import Actor, Roll, Sheet
from drifting.table.core.refusal import Forbidden, Malformed, Refused
from drifting.table.core.revisions import Revision, check_revision
from drifting.table.core.secrecy import id_for, sees
from drifting.table.core.state import State
from drifting.table.core.wording import Wording, Wordings

MOST_CHARACTERS = adjustable("characters", 500)
MOST_CHARACTERS_A_SEAT = adjustable("seat_characters", 50)
_APPEARANCE = {"id", "name", "looks", "background", "portrait", "face", "picture"}
_CHECKED_FIELDS = ("kind", "attributes", "specialties", "flaws", "experience")


def _check_legal(draft: Draft, character: Character, before: Character | None = None) -> None:
    if character.kind == "crew":
        draft.object_to(" ".join(fresh_problems(character, before, draft.state.settings.house)) or None)
    else:
        draft.space_man_only("bring in a baddie")


def _tell_of_claim(draft: Draft, who: str, before: Character | None = None) -> None:
    """C5: Experience is the Space Man's to grant, so any that a player writes down is announced."""
    claimed = Counter(draft.state.sheet(who).experience) - Counter(before.experience if before else ())
    if claimed and not draft.seat.is_space_man:
        draft.tell("claims_experience", who, text=gains_in_words(claimed.elements()))


def _no_room(holder: str, most: int, limit: str) -> Refused:
    return Refused(
        f"A {holder} holds {most} characters. Remove some first, or the host can raise {variable(limit)}."
    )


def _add_to_cast(draft: Draft, character: Character, **fields: object) -> Actor:
    cast = draft.state.cast
    # Count only characters that this seat can see, so that a refusal can't reveal a hidden one.
    known = {id_for(draft.seat, each) for each in cast.values() if sees(draft.state, draft.seat, each)}
    if len(known) >= MOST_CHARACTERS:
        raise _no_room("table", MOST_CHARACTERS, "characters")
    if character.id in known:
        raise Refused(f"character.id: '{character.id}' is taken. Choose another, or leave it out.")
    wanted = character.id or re.sub(r"\W+", "-", character.name.casefold()).strip("-")[:100] or character.kind
    wanted = sheets.numbered(wanted, known, "-")
    # A baddie's own id may be a spoiler, or betray how many there are.
    masked = character.kind != "crew" or bool(fields.get("hidden") or fields.get("alias"))
    masked = masked or any(each.public_id == wanted for each in cast.values())
    at_hand = weapons.droppable(character) or character.weapons
    actor = Actor(
        id=sheets.numbered(wanted, set(cast), "-"),
        public_id=draft.new_id() if masked else wanted,
        joined=max((each.joined for each in cast.values()), default=0) + 1,
        health=character.attributes.skin,
        wielding=at_hand[0].name if at_hand else None,
    )
    portrait = int(draft.new_id(), 16) % 2**31 if character.portrait is None else character.portrait
    draft.put(Sheet(id=actor.id, character=character.model_copy(update={"id": None, "portrait": portrait})))
    draft.put(actor)
    actor = draft.alter(actor.id, **fields)
    draft.tell("arrives", actor.id)
    _tell_of_claim(draft, actor.id)
    return actor


def _made_distinct(
    draft: Draft, sheet: Character, hidden: bool, alias: str | None
) -> tuple[Character, str | None]:
    """Numbers a name or alias that is taken, and drops a portrait that is in use."""
    state = draft.state
    # Leave out the hidden and the disguised, so that the number doesn't reveal them.
    peers = [each for each in state.cast.values() if hidden or not each.hidden]
    names = {state.sheet(each.id).name for each in peers if alias or not each.alias}
    if sheet.name in names:
        sheet = sheet.model_copy(update={"name": sheets.numbered(sheets.unnumbered(sheet.name), names)})
    if any(state.sheet(who).portrait == sheet.portrait for who in state.cast):
        sheet = sheet.model_copy(update={"portrait": None})
    return sheet, alias and sheets.numbered(alias, {each.alias or "" for each in peers})


class Add(Command):
    do: Literal["add"]
    character: Character
    hidden: bool = False
    alias: Name | None = Field(default=None, description="What players see in place of the true name.")
    secret_numbers: bool | None = Field(default=None, description="By default, a baddie's are.")
    side: Annotated[Side, AnyCase] | None = Field(default=None, description="By default, crew or enemy.")
    owner: Id | None = Field(default=None, description="A seat's id.")
    zone: ZoneName | None = None
    join: bool = Field(
        default=True,
        description="Enter the Dramatic Situation, if there is one. Bystanders and the hidden wait.",
    )

    def carry_out(self, draft: Draft) -> None:
        _check_legal(draft, self.character)
        actor = self.by_space_man(draft) if draft.seat.is_space_man else self._by_player(draft)
        if actor and self.join:
            turns.draw_in(draft, actor.id)

    def by_space_man(self, draft: Draft) -> Actor:
        character, alias = self.character, self.alias
        if character.kind == "baddie" and character.face is None:
            # With no face at all, the portrait is a brute's or a monster's.
            face = guess_face(character.name) or (None if self.side in (None, "enemy") else "person")
            character = character.model_copy(update={"face": face})
        # A baddie with an id keeps its name, as the sender can tell it apart already.
        if character.kind == "baddie" and character.id is None:
            character, alias = _made_distinct(draft, character, self.hidden, alias)
        return _add_to_cast(
            draft,
            character,
            owner=self.owner and seat_called(draft, self.owner),
            hidden=self.hidden,
            alias=alias,
            side=self.side,
            secret_numbers=self.character.kind != "crew"
            if self.secret_numbers is None
            else self.secret_numbers,
            zone=_crew_zone(draft) if self.zone is None else self.zone,
        )

    def _by_player(self, draft: Draft) -> Actor | None:
        """Gives the newcomer if they replace someone who fell in this Dramatic Situation."""
        if self.hidden or self.alias or self.secret_numbers or self.owner or self.zone:
            raise Forbidden(
                "Only the Space Man can hide a character, place one, or give one to another seat."
            )
        if self.side not in (None, "crew"):
            draft.space_man_only("choose a side")
        own = [actor for actor in draft.state.cast.values() if actor.owner == draft.seat.id]
        if len(own) >= MOST_CHARACTERS_A_SEAT:
            raise _no_room("seat", MOST_CHARACTERS_A_SEAT, "seat_characters")
        if draft.seat.away and not own:  # as after leaving the Space Man's chair
            draft.put(replace(draft.seat, away=False))
        for fallen in own:
            _close_knock_out(draft, fallen)
        fighters = [actor for actor in own if draft.state.situation_of(actor.id)]
        actor = _add_to_cast(
            draft, self.character, owner=draft.seat.id, approval="pending", zone=_crew_zone(draft)
        )
        return actor if fighters and all(each.status == "dead" for each in fighters) else None


def _close_knock_out(draft: Draft, actor: Actor) -> None:
    """H4: refuses a replacement while a knock-out is still possible. Outside a fight, ends that chance."""
    if actor.status != "dead" or actor.downed_by is None:
        return
    if draft.state.situation:
        raise Refused(f"{draft.name(actor)} may yet be knocked out instead. Wait until this turn ends.")
    draft.alter(actor.id, downed_by=None)


def company_for_newcomers(state: State) -> list[Actor]:
    """The crew who are awake, or else the living, or else the newest corpse."""
    crew = [each for each in state.actors() if state.sheet(each.id).kind == "crew" and not each.hidden]
    living = [each for each in crew if each.status != "dead"]
    awake = [each for each in living if is_up(each.status)]
    return awake or living or crew[-1:]


def _crew_zone(draft: Draft) -> str:
    company = company_for_newcomers(draft.state)
    return company[0].zone if company else next(iter(draft.state.settings.zones), "")


def change_sheet(draft: Draft, actor: Actor, character: Character) -> None:
    """Health moves with Skin, but a smaller Skin downs nobody."""
    before = draft.state.sheet(actor.id)
    portrait = before.portrait if character.portrait is None else character.portrait
    draft.put(Sheet(id=actor.id, character=character.model_copy(update={"id": None, "portrait": portrait})))
    if not actor.down:
        gain = character.attributes.skin - before.attributes.skin
        health.raise_health(draft, actor.id, max(1, actor.health + gain))
    if actor.wielding not in [None, *(weapon.name for weapon in character.weapons)]:
        draft.alter(actor.id, wielding=character.weapons[0].name if character.weapons else None)


class Edit(Command):
    """Once a Crew Member is approved, their player can change only their name, looks and background."""

    do: Literal["edit"]
    who: Id
    character: Character
    revision: Revision = None

    def carry_out(self, draft: Draft) -> None:
        actor = draft.own(self.who)
        check_revision(self.revision, draft.state.of(Sheet)[actor.id])
        before = draft.state.sheet(actor.id)
        # A sheet that says nothing of the face or the picture keeps them.
        unsaid = {"face", "picture"} - self.character.model_fields_set
        character = self._with_experience(before).model_copy(update=before.model_dump(include=unsaid))
        if not draft.seat.is_space_man:
            if actor.approval == "approved":
                character = self._appearance_alone(draft, character, before)
            if actor.approval == "returned":
                draft.alter(actor.id, approval="pending", approval_word="")
        if any(getattr(character, name) != getattr(before, name) for name in _CHECKED_FIELDS):
            _check_legal(draft, character, before)
        change_sheet(draft, actor, character)
        draft.tell("edited", actor.id)
        _tell_of_claim(draft, actor.id, before)

    def _with_experience(self, before: Character) -> Character:
        """A sheet that says nothing of Experience keeps the record of whatever it doesn't lower."""
        if "experience" in self.character.model_fields_set:
            return self.character
        kept = (
            gain for gain in before.experience if amount_of(self.character, gain) >= amount_of(before, gain)
        )
        return self.character.model_copy(update={"experience": tuple(kept)})

    def _appearance_alone(self, draft: Draft, character: Character, before: Character) -> Character:
        """Keeps the changes to appearance. An edit begun before the approval is warned, and not refused."""
        changed = {name: value for name, value in character if value != getattr(before, name)}
        allowed = {
            name: value for name, value in changed.items() if name in _APPEARANCE and value is not None
        }
        if locked := [name for name in changed if name not in _APPEARANCE]:
            objection = f"{before.name} is approved, so no change was made to: {', '.join(locked)}."
            advice = "Ask the Space Man to send the sheet back."
            if self.revision is None or not allowed.keys() - {"id"}:
                raise Forbidden(f"{objection} {advice}")
            draft.warnings.append(f"{objection} The rest is saved. {advice}")
        return before.model_copy(update=allowed)


class Approve(SpaceManCommand):
    do: Literal["approve", "send_back"]
    who: Id
    word: Prose = ""

    def carry_out(self, draft: Draft) -> None:
        actor = draft.find(self.who)
        approval = "approved" if self.do == "approve" else "returned"
        draft.alter(actor.id, approval=approval, approval_word=self.word)
        draft.tell(
            approval,
            actor.id,
            text=self.word,
            audience=None if approval == "approved" else (actor.owner or "",),
        )


class Clone(SpaceManCommand):
    do: Literal["clone"]
    who: Id
    count: int = Field(default=5, ge=1, le=50)

    def carry_out(self, draft: Draft) -> None:
        original = draft.find(self.who)
        sheet = draft.state.sheet(original.id)
        for _ in range(self.count):
            twin, alias = _made_distinct(draft, sheet, original.hidden, original.alias)
            clone = _add_to_cast(
                draft,
                twin,
                hidden=original.hidden,
                alias=alias,
                secret_numbers=original.secret_numbers,
                side=original.side,
                zone=original.zone,
                counters=original.counters,
            )
            positions.stand_beside(draft, clone.id, original.id)
            if draft.state.situation_of(original.id):
                turns.join(draft, clone.id)


class Remove(Command):
    """A player may remove a Crew Member of their own who isn't approved yet."""

    do: Literal["remove"]
    who: Id

    def carry_out(self, draft: Draft) -> None:
        actor = draft.own(self.who)
        if actor.approval == "approved" or draft.state.situation_of(actor.id):
            draft.space_man_only("remove a character who is in play")
        draft.tell("removed", actor.id)
        take_out(draft, actor)


def take_out(draft: Draft, actor: Actor) -> None:
    if draft.state.situation_of(actor.id):
        turns.leave(draft, actor.id)
    melee.leave_melee(draft, actor.id)
    for roll in list(draft.state.of(Roll).values()):
        if actor.id in (*roll.targets, *(throw.who for throw in roll.throws)):
            draft.drop(roll)
    draft.drop(draft.state.of(Sheet)[actor.id])
    draft.drop(actor)


class Experience(SpaceManCommand):
    """C5: +1 to an Attribute, or a new Specialty."""

    do: Literal["experience"]
    who: Id
    attribute: AttributeInput | None = None
    specialty: Name | None = None
    earned_by: str | None = Field(default=None, max_length=200, description="The tally that this uses up.")

    def carry_out(self, draft: Draft) -> None:
        actor = draft.find(self.who)
        sheet = draft.state.sheet(actor.id)
        if (self.attribute is None) == (self.specialty is None):
            raise Malformed("Give either `attribute` or `specialty`.")
        due = experience_due(actor.successes)
        if not due:
            draft.object_to(f"{draft.name(actor)} doesn't have five successes at any one thing yet.")
        if self.attribute:
            raised = sheet.attributes[self.attribute] + 1
            if raised > HIGHEST_VALUE:
                draft.object_to(f"{self.attribute.title()} stops at {HIGHEST_VALUE}.")
            sheets.revise_sheet(draft, actor.id, attributes=dict(sheet.attributes) | {self.attribute: raised})
            if self.attribute == "skin" and not actor.down:
                health.raise_health(draft, actor.id, actor.health + 1)
            draft.tell("improves", actor.id, text=self.attribute.title(), amount=raised)
        else:
            if spelling_among(self.specialty or "", sheet.specialties):
                draft.object_to(f"{draft.name(actor)} has that Specialty already.")
            sheets.revise_sheet(draft, actor.id, specialties=(*sheet.specialties, self.specialty))
            draft.tell("learns", actor.id, text=self.specialty or "")
        sheets.revise_sheet(draft, actor.id, experience=(*sheet.experience, self.attribute or "specialty"))
        spent = spelling_among(self.earned_by, actor.successes) if self.earned_by else next(iter(due), None)
        draft.alter(actor.id, successes={thing: n for thing, n in actor.successes.items() if thing != spent})


WORDINGS: Wordings = {
    "arrives": Wording("{who} turns up."),
    "removed": Wording("{who} is gone."),
    "sent_off": Wording("{who} leaves the scene."),
    "edited": Wording("{who}'s sheet changes.", tone="quiet", vague=""),
    "approved": Wording("{who} is cleared for duty. {text}", "C3", "good"),
    "returned": Wording("{who}'s sheet is sent back. {text}", "C3", "whisper"),
    "improves": Wording("{who}'s {text} rises to {amount}.", "C5", "good", vague=""),
    "learns": Wording("{who} gains a Specialty: {text}.", "C5", "good", vague=""),
    "claims_experience": Wording("{who}'s sheet claims Experience: {text}.", "C5", vague=""),
}

COMMANDS = (Add, Edit, Approve, Clone, Remove, Experience)
