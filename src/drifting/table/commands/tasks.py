"""Rolls that may be called at any time, and answering or cancelling a roll that waits."""

from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from drifting.rules.character import Metres, Name
from drifting.rules.rolls import Need, team_bonus
from drifting.rules.typed import AnyCase, TypedPair, spelling_among
from drifting.table import consequences, exchanges, rolling, turns
from drifting.table.commands.base import Choices, Command, Id, SpaceManCommand
from drifting.table.draft import Draft
from drifting.table.records import Actor, Roll, Throw
from drifting.table.refusal import Forbidden, Malformed, Refused
from drifting.table.secrecy import controls, may_cancel


class Called(Command):
    opens_a_roll = True
    label: Name | None = Field(default=None, description="What is being tried, such as 'hack'.")
    ask: bool = Field(default=False, description="Wait for players to throw their own dice.")
    blind: bool = Field(default=False, description="Only the Space Man learns the result.")
    action: bool = Field(default=False, description="It uses up this turn's action.")

    def call(self, draft: Draft, roll: Roll, rollers: list[Actor]) -> None:
        for actor in rollers:
            if actor.status != "ok":
                draft.object_to(turns.unable(draft.state, actor))
        if self.action:
            draft.object_to(turns.no_action(draft.state, rollers[0]))
            turns.spend_action(draft, rollers[0].id)
        roll = replace(roll, label=self.label or "", blind=self.blind, proposed=not draft.seat.is_space_man)
        consequences.roll_for(draft, roll, self.ask)


class Task(Called, Choices):
    do: Literal["task"]
    who: Id
    attributes: TypedPair

    def carry_out(self, draft: Draft) -> None:
        actor = draft.mine(self.who)
        throw = self.onto(draft, Throw(who=actor.id, attributes=self.attributes))
        self.call(draft, Roll(id=draft.new_id(), kind="task", throws=(throw,)), [actor])


class Member(Choices):
    who: Id
    attributes: TypedPair


class Team(Called, Choices):
    """The step's own `modifier` goes to every member; its Specialty and Flaws to those who have them."""

    do: Literal["team"]
    members: tuple[Member, ...] = Field(min_length=2, max_length=30)
    need: Annotated[Need, AnyCase] = "any"

    def carry_out(self, draft: Draft) -> None:
        actors = [draft.find(member.who) for member in self.members]
        if len({actor.id for actor in actors}) < len(actors):
            raise Malformed("members: somebody is in the team twice. Name each member once.")
        if not draft.seat.is_space_man:
            if not any(controls(draft.seat, actor) for actor in actors):
                raise Forbidden("One of the team must be yours.")
            if any(actor.owner is None for actor in actors):
                raise Forbidden("Only the Space Man can put the Space Man's characters in a team.")
        bonuses = (("teamwork", team_bonus(len(actors))),)
        throws = []
        for member, actor in zip(self.members, actors, strict=True):
            throw = Throw(who=actor.id, attributes=member.attributes, bonuses=bonuses)
            throws.append(member.onto(draft, self._share_of(draft, actor).onto(draft, throw)))
        self.call(draft, Roll(id=draft.new_id(), kind="team", throws=tuple(throws), need=self.need), actors)

    def _share_of(self, draft: Draft, actor: Actor) -> Choices:
        if not controls(draft.seat, actor):
            return Choices()
        sheet = draft.state.sheet(actor.id)
        return Choices(
            specialty=self.specialty and spelling_among(self.specialty, sheet.specialties),
            flaws=tuple(flaw for flaw in self.flaws if spelling_among(flaw, sheet.flaws)),
            modifier=self.modifier,
        )


class Opposition(Choices):
    attributes: TypedPair


class Versus(Called, Choices):
    do: Literal["versus"]
    who: Id
    attributes: TypedPair
    target: Id
    defence: Opposition

    def carry_out(self, draft: Draft) -> None:
        actor, target = draft.mine(self.who), draft.find(self.target)
        if actor.id == target.id:
            raise Malformed("target: a Versus roll takes two people. Choose somebody else.")
        throws = (
            self.onto(draft, Throw(who=actor.id, attributes=self.attributes)),
            self.defence.onto(draft, Throw(who=target.id, attributes=self.defence.attributes)),
        )
        roll = Roll(id=draft.new_id(), kind="versus", throws=throws, targets=(target.id,))
        self.call(draft, roll, [actor, target])


class Fall(SpaceManCommand, Choices):
    opens_a_roll = True
    do: Literal["fall"]
    who: Id
    metres: Metres
    ask: bool = False

    def carry_out(self, draft: Draft) -> None:
        roll = consequences.fall_roll(draft, draft.find(self.who).id, self.metres)
        consequences.roll_for(draft, replace(roll, throws=(self.onto(draft, roll.throws[0]),)), self.ask)


def _open_roll(draft: Draft, roll_id: str) -> Roll:
    roll = draft.state.of(Roll).get(roll_id)
    if roll is None:
        raise Refused("That roll is no longer waiting.")
    return roll


class Answer(Command, Choices):
    """Throws the die that `who` owes. Without `who`, it throws every die that this seat may."""

    do: Literal["answer"]
    roll: Id
    who: Id | None = None

    def carry_out(self, draft: Draft) -> None:
        roll = _open_roll(draft, self.roll)
        named = None if self.who is None else draft.mine(self.who).id

        def answered(throw: Throw) -> Throw:
            owed = throw.die is None and named in (None, throw.who)
            if not owed or not controls(draft.seat, draft.state.cast[throw.who]):
                return throw
            chosen = self.onto(draft, throw)
            if chosen.specialty != throw.specialty:
                chosen = rolling.with_claim(draft, roll, chosen)
            return rolling.thrown(draft, roll, chosen)

        after = replace(roll, throws=tuple(map(answered, roll.throws)))
        if after == roll:
            raise Refused("That die has already been thrown, or isn't yours to throw.")
        for before, throw in zip(roll.throws, after.throws, strict=True):
            if before is not throw and not rolling.complete(after):
                draft.tell("claims" if throw.claimed else "has_thrown", throw.who, text=throw.specialty or "")
        _land_or_wait(draft, after)


def _land_or_wait(draft: Draft, roll: Roll) -> None:
    if rolling.complete(roll):
        draft.drop(roll)
        consequences.land(draft, roll)
    else:
        draft.put(roll)


class Allow(SpaceManCommand):
    """R2: rules on a Specialty that a player has claimed. After a no, the roll goes ahead without it."""

    do: Literal["allow"]
    roll: Id
    who: Id | None = Field(default=None, description="By default, everyone in the roll who has claimed one.")
    allowed: bool = True

    def carry_out(self, draft: Draft) -> None:
        roll = _open_roll(draft, self.roll)
        named = None if self.who is None else draft.find(self.who).id

        def ruled(throw: Throw) -> Throw:
            if not throw.claimed or named not in (None, throw.who):
                return throw
            draft.tell(
                "claim_allowed" if self.allowed else "claim_denied", throw.who, text=throw.specialty or ""
            )
            if self.allowed:
                remembered = (*draft.state.cast[throw.who].allowed, rolling.claim_of(roll, throw))
                draft.alter(throw.who, allowed=tuple(dict.fromkeys(remembered)))
            return replace(throw, claimed=False, specialty=throw.specialty if self.allowed else None)

        after = replace(roll, throws=tuple(map(ruled, roll.throws)))
        if after == roll:
            raise Refused("No Specialty is waiting for your word in that roll.")
        _land_or_wait(draft, after)


class Cancel(Command):
    do: Literal["cancel"]
    roll: Id

    def carry_out(self, draft: Draft) -> None:
        roll = _open_roll(draft, self.roll)
        if not may_cancel(draft.state, draft.seat, roll):
            raise Forbidden("Only the Space Man can call off this roll.")
        draft.drop(roll)
        draft.tell("cancelled", next(throw.who for throw in roll.throws if throw.waiting))


class FirstAid(Command, Choices):
    opens_a_roll = True
    do: Literal["first_aid"]
    who: Id
    target: Id
    kit: bool | None = Field(default=None, description="By default, whether their gear lists one.")
    ask: bool = False

    def carry_out(self, draft: Draft) -> None:
        state, actor, target = draft.state, draft.mine(self.who), draft.find(self.target)
        draft.object_to(turns.no_action(state, actor))
        draft.object_to(exchanges.no_first_aid(state, actor, target))
        carried = exchanges.has_kit(state.sheet(actor.id))
        if self.kit and not carried:
            draft.space_man_only("allow a first aid kit that isn't in the gear")
        throw = self.onto(draft, exchanges.first_aid_throw(actor, carried if self.kit is None else self.kit))
        turns.spend_action(draft, actor.id)
        roll = Roll(id=draft.new_id(), kind="first_aid", throws=(throw,), targets=(target.id,))
        consequences.roll_for(draft, roll, self.ask)


COMMANDS = (Task, Team, Versus, Fall, Answer, Allow, Cancel, FirstAid)
