"""The base classes of actions. An action is a command, with its offer, its consequences and its wording."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from typing import ClassVar, NamedTuple, get_args

from pydantic import Field

from drifting.rules import rolls
from drifting.rules.house import HouseRules
from drifting.rules.rolls import Level
from drifting.table.combat import chances, rolling, turns
from drifting.table.combat.menu import Choice, Group, Menu
from drifting.table.core.command import Choices, Command, Id
from drifting.table.core.draft import Draft
from drifting.table.core.events import Rolled
from drifting.table.core.records import Outcome, Roll, Throw
from drifting.table.core.state import State
from drifting.table.core.wording import Wordings


class Action(Command):
    """Any subclass with a `do`, in a module of `actions/`, is found automatically."""

    title: ClassVar[str]  # on its button
    rule: ClassVar[str]  # its id in docs/rules.md
    wordings: ClassVar[Wordings] = {}  # a log line for each fact that it tells
    group: ClassVar[Group] = "tactic"
    menu_place: ClassVar[int] = 59  # the lower, the earlier
    in_the_dock: ClassVar[bool] = False  # offered in every view on a turn, and not only in the full menu

    @classmethod
    @cache
    def verb(cls) -> str:
        verb: str = get_args(cls.model_fields["do"].annotation)[0]
        return verb

    @classmethod
    def offer(cls, menu: Menu) -> None:
        """Adds it to a character's menu, by way of `add_to`."""

    @classmethod
    def offered_off_turn_to(cls, state: State) -> Iterable[str]:
        """Those to whom every view offers it although it isn't their turn."""
        return ()

    @classmethod
    def add_to(
        cls, menu: Menu, choices: list[Choice], why_not: str | None = None, if_empty: str | None = None
    ) -> None:
        menu.offer(cls.verb(), cls.title, cls.rule, cls.group, choices, why_not, if_empty=if_empty)


class Result(NamedTuple):
    level: Level
    winner: str | None = None


class RollingAction(Action):
    """An action with dice. The roll's `kind` is the verb, and is announced by the wording `tries_<verb>`.

    A roll may wait for a die long after the command has gone, so `consequences` gets only the roll.
    """

    opens_a_roll = True

    @classmethod
    def consequences(cls, draft: Draft, roll: Roll, dice: list[Rolled]) -> Result:
        raise NotImplementedError

    @classmethod
    def announce(cls, draft: Draft, roll: Roll) -> None:
        who, target = roll.throws[0].who, roll.targets[0] if roll.targets else None
        draft.tell(f"tries_{roll.kind}", who, target, text=roll.label, audience=rolling.audience_of(roll))

    @classmethod
    def chance(cls, roll: Roll, totals: list[int], place: int, house: HouseRules) -> float | None:
        """The chance that the roll goes well for whoever makes throw number `place`."""
        return chances.to_succeed(totals[place])

    @classmethod
    def roll_for(cls, draft: Draft, roll: Roll, ask: bool = False) -> None:
        if ready := rolling.collect_dice(draft, roll, ask):
            cls.resolve(draft, ready)

    @classmethod
    def roll_at_once(cls, draft: Draft, roll: Roll) -> None:
        """Never waits for a die. For a roll inside another command, which needs the result to go on."""
        cls.resolve(
            draft, replace(roll, throws=tuple(rolling.thrown(draft, roll, each) for each in roll.throws))
        )

    @classmethod
    def resolve(cls, draft: Draft, roll: Roll) -> None:
        """Logs the roll and applies its consequences, once the last die is in."""
        if roll.blind and roll.asked:
            for throw in roll.throws:
                if draft.state.cast[throw.who].owner in draft.state.seats:
                    draft.tell("rolls_blind", throw.who)
        cls.announce(draft, roll)
        dice = rolling.read_dice(draft, roll)
        result = cls.consequences(draft, roll, dice)
        draft.put(Outcome(event=draft.event_id, kind=roll.kind, level=result.level, winner=result.winner))
        for rolled in dice:
            if rolled.who.crew and rolls.succeeded(rolled.level) and (rolled is dice[0] or rolled.in_team):
                _count_success(draft, roll, rolled.throw)


def _count_success(draft: Draft, roll: Roll, throw: Throw) -> None:
    """C5: Experience comes of successes at one thing."""
    thing, successes = rolling.thing_tried(roll, throw), draft.state.cast[throw.who].successes
    draft.alter(throw.who, successes={**successes, thing: successes.get(thing, 0) + 1})


class OpposedAction(RollingAction, Choices):
    """It takes the turn's action, and others may roll against it."""

    who: Id
    defence: Choices = Field(default=Choices(), description="What those who answer it add to their rolls.")
    ask: bool = Field(default=False, description="Wait for the player to throw their own die.")

    def roll(self, draft: Draft, roll: Roll) -> None:
        own, *others = roll.throws
        throws = (self.onto(draft, own), *(self.defence.onto(draft, each) for each in others))
        turns.spend_action(draft, own.who)
        self.roll_for(draft, replace(roll, throws=throws), self.ask)

    @classmethod
    def chance(cls, roll: Roll, totals: list[int], place: int, house: HouseRules) -> float | None:
        if place > 0:  # a defender is content with a draw
            return round(1 - chances.to_beat(totals[0], totals[place], house), 4)
        if len(totals) > 2:
            return chances.to_beat_all(totals[0], totals[1:], house)
        return chances.to_beat(totals[0], totals[1] if totals[1:] else None, house)
