"""The Space Man's commands that change a character's condition directly."""

from typing import Annotated, Literal

from pydantic import Field

from drifting.phrases import zone_name
from drifting.rules import harm
from drifting.rules.character import Name, Side
from drifting.rules.input_model import AnyCase
from drifting.table.combat import health, melee, positions, turns
from drifting.table.combat.story_time import pass_story_time
from drifting.table.core.command import Command, Id, SpaceManCommand, ZoneName, seat_called
from drifting.table.core.draft import Draft
from drifting.table.core.events import Value
from drifting.table.core.records import SPACE_MAN_ONLY, Actor, Status
from drifting.table.core.wording import Wording, Wordings

Count = Annotated[int, Field(ge=0, le=9999)]
WEEK_SECONDS = 7 * 24 * 3600

_SET_AS_GIVEN = ("on_floor", "bound", "biscuits", "injuries", "pile_on", "manoeuvred", "zone")
_IDS = ("dies_at", "melee", "held_by", "owner")
_SECRETS = ("hidden", "alias", "secret_numbers")
_STANDING = {
    "crew": "is one of the crew",
    "ally": "sides with the crew",
    "bystander": "keeps out of it",
    "enemy": "turns on the crew",
}


class Set(SpaceManCommand):
    """Sets the fields that are given. Null clears `owner`, `alias` and `held_by`."""

    do: Literal["set"]
    who: Id
    health: int | None = Field(default=None, ge=-9999, le=9999)
    state: Annotated[Status, AnyCase] | None = None
    out_minutes: Count | None = None
    dies_at: Id | None = Field(default=None, description="Whose place in the order is their deadline.")
    on_floor: bool | None = None
    bound: bool | None = None
    biscuits: Count | None = None
    injuries: Count | None = None
    pile_on: Count | None = None
    manoeuvred: Count | None = None
    zone: ZoneName | None = None
    melee: tuple[Id, ...] | None = Field(default=None, max_length=100)
    held_by: Id | None = None
    owner: Id | None = None
    hidden: bool | None = None
    alias: Name | None = None
    secret_numbers: bool | None = None
    side: Annotated[Side, AnyCase] | None = None

    def carry_out(self, draft: Draft) -> None:
        before = draft.find(self.who)
        who, given = before.id, self.model_fields_set
        draft.alter(who, side=self.side or before.side)  # first, since a revealed bystander joins no fight
        self._set_secrets(draft, draft.state.cast[who])
        if self.side not in (None, draft.state.side(before)):
            _announce_side(draft, who)
        ruling_at = len(draft.facts)
        if self.health is not None:
            self._set_health(draft, before, self.health)
        if self.state or self.out_minutes is not None:
            self._set_state(draft, draft.state.cast[who], self.state or "knocked_out")
        if self.dies_at and draft.state.cast[who].status == "dying":
            health.set_deadline(draft, who, draft.find(self.dies_at).id)
        if self.melee is not None or self.zone not in (None, before.zone):
            melee.leave_melee(draft, who)
        for called in self.melee or ():
            melee.link(draft, who, draft.find(called).id)
        if "held_by" in given:
            self._set_hold(draft, draft.state.cast[who])
        if "owner" in given:
            draft.alter(who, owner=self.owner and seat_called(draft, self.owner))
        draft.alter(
            who, **{name: value for name in _SET_AS_GIVEN if (value := getattr(self, name)) is not None}
        )
        public = given - {*Command.model_fields, "who", "side", *_SECRETS}
        # Log the resulting values, which may differ from those asked for. Ids could name hidden people.
        after = vars(draft.state.cast[who]) | {"state": draft.state.cast[who].status} | dict.fromkeys(_IDS)
        if values := {name: after[name] for name in Set.model_fields if name in public}:
            draft.tell("overruled", who, values=values)
            draft.facts.insert(ruling_at, draft.facts.pop())  # the ruling is read before what follows from it

    def _set_secrets(self, draft: Draft, before: Actor) -> None:
        who = before.id
        fields = {name: getattr(self, name) for name in _SECRETS if name in self.model_fields_set}
        after = draft.alter(
            who, **{name: value for name, value in fields.items() if value is not None or name == "alias"}
        )
        if before.hidden and not after.hidden:
            draft.tell("appears", who)
            positions.reveal_dropped(draft, who)
            turns.draw_in(draft, who)
        elif before.alias and not after.alias:
            draft.tell("unmasked", who, text=before.alias)
        elif before.secret_numbers and not after.secret_numbers:
            draft.tell("numbers_shown", who)
        elif after is not before:
            draft.tell("concealed", who, audience=SPACE_MAN_ONLY)

    def _set_health(self, draft: Draft, actor: Actor, value: int) -> None:
        skin = draft.state.sheet(actor.id).attributes.skin
        if value > skin:
            draft.object_to(f"Health stops at Skin, which is {skin}. Raise Skin for more.")
        if value < actor.health:
            health.lose_health(draft, actor.id, value)
            # A correction is no new injury, but whoever is hurt has one to treat.
            draft.alter(actor.id, injuries=max(1, actor.injuries))
            return
        health.raise_health(draft, actor.id, value)
        if actor.down and value > 0:
            health.wake(draft, actor.id)

    def _set_state(self, draft: Draft, actor: Actor, status: Status) -> None:
        who = actor.id
        if status == "dead":
            health.die(draft, who)
        elif status == "dying":
            draft.alter(who, health=min(0, actor.health), injuries=max(1, actor.injuries))
            health.start_dying(draft, who)
        else:
            health.raise_health(draft, who, max(1, actor.health))
            if status == "knocked_out":
                minutes = (
                    harm.knock_out_minutes(actor.health) if self.out_minutes is None else self.out_minutes
                )
                health.knock_out(draft, who, minutes)
            elif status == "waking":
                health.bring_round(draft, who)
            elif actor.status != "ok":
                health.wake(draft, who)

    def _set_hold(self, draft: Draft, actor: Actor) -> None:
        if actor.held_by:
            melee.let_go(draft, actor.held_by)
        if self.held_by and (holder := draft.find(self.held_by).id) != actor.id:
            melee.take_hold(draft, holder, actor.id)
            melee.link(draft, holder, actor.id)


def _announce_side(draft: Draft, who: str) -> None:
    actor = draft.state.cast[who]
    side = draft.state.side(actor)
    draft.tell("changes_side", who, values={"side": side}, audience=SPACE_MAN_ONLY if actor.alias else None)
    turns.draw_in(draft, who)


class Hurt(SpaceManCommand):
    do: Literal["hurt"]
    who: Id
    damage: Count
    armour: bool = Field(default=True, description="Whether armour comes off it.")
    label: Name = "damage"

    def carry_out(self, draft: Draft) -> None:
        who = draft.find(self.who).id
        health.hurt(draft, who, ((self.label, self.damage),), armour=None if self.armour else 0)


class Biscuit(SpaceManCommand):
    do: Literal["biscuit"]
    who: Id
    count: int = Field(default=1, ge=-99, le=99)

    def carry_out(self, draft: Draft) -> None:
        actor = draft.find(self.who)
        after = draft.alter(actor.id, biscuits=max(0, actor.biscuits + self.count))
        if change := after.biscuits - actor.biscuits:
            several = str(abs(change)) if abs(change) > 1 else ""
            draft.tell("biscuit" if change > 0 else "biscuit_taken", actor.id, text=several)
        else:
            draft.object_to(f"{draft.name(actor)} still has {after.biscuits} biscuits.")


class Vacuum(SpaceManCommand):
    do: Literal["vacuum"]
    who: Id
    exposed: bool = True

    def carry_out(self, draft: Draft) -> None:
        health.set_vacuum(draft, draft.find(self.who).id, self.exposed)


class Rest(SpaceManCommand):
    """H5: weeks pass. They mend everyone, or only `who`."""

    do: Literal["rest"]
    weeks: int = Field(default=1, ge=1, le=520)
    resting: bool = True
    medic: bool = False
    who: tuple[Id, ...] | None = Field(default=None, max_length=500)

    def carry_out(self, draft: Draft) -> None:
        if draft.state.situation:
            draft.object_to("A Dramatic Situation is still under way.")
        patients = draft.state.actors() if self.who is None else [draft.find(called) for called in self.who]
        draft.tell("time_passes", amount=self.weeks * WEEK_SECONDS)
        pass_story_time(draft, self.weeks * WEEK_SECONDS)
        for who in dict.fromkeys(each.id for each in patients):
            actor = draft.state.cast[who]
            if actor.down:
                continue
            draft.alter(who, on_floor=actor.status != "ok", manoeuvred=0)
            health.raise_health(
                draft, who, actor.health + self.weeks * harm.weekly_healing(self.resting, self.medic)
            )
            if (mended := draft.state.cast[who].health) > actor.health:
                draft.tell("rested", who, amount=mended)


def _what_was_set(values: dict[str, Value]) -> str:
    def one(name: str, value: Value) -> str:
        label = name.replace("_", " ")
        if name == "state":
            return "up and about" if value == "ok" else str(value).replace("_", " ")
        if name == "zone":
            return f"now in {value}" if value else f"back {zone_name('').lower()}"
        if isinstance(value, bool):
            return label if value else f"not {label}"
        return label if value is None else f"{label} {value}"

    return ", ".join(one(name, value) for name, value in values.items())


WORDINGS: Wordings = {
    "appears": Wording("{who} steps out of hiding."),
    "changes_side": Wording("{who} {text}.", listing=lambda values: _STANDING[str(values["side"])]),
    "unmasked": Wording("{text} turns out to be {who}."),
    "numbers_shown": Wording("{who}'s numbers are now on the table.", tone="quiet"),
    "concealed": Wording("What the players know of {who} changes.", tone="quiet"),
    "overruled": Wording("The Space Man rules on {who}: {text}.", vague="", listing=_what_was_set),
    "health_now": Wording("So {who}'s Health is {amount}.", vague=""),
    "state_now": Wording("So {who} is {text}.", listing=_what_was_set),
    "biscuit": Wording("{who} gets {text} biscuits.", "R3", "good", "biscuit", bare="{who} gets a biscuit."),
    "biscuit_taken": Wording("{who} hands over {text} biscuits.", "R3", bare="{who} hands over a biscuit."),
    "rested": Wording("{who} mends to {amount} Health.", "H5", "good", vague=""),
}

COMMANDS = (Set, Hurt, Biscuit, Vacuum, Rest)
