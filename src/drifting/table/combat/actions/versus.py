"""R6: a plain Versus."""

from typing import Literal

from drifting.rules import rolls
from drifting.rules.house import HouseRules
from drifting.rules.input_model import PairInput
from drifting.table.combat import chances, rolling
from drifting.table.combat.action import Result
from drifting.table.combat.actions.task import CalledRoll
from drifting.table.core.command import Choices, Id
from drifting.table.core.draft import Draft
from drifting.table.core.events import Rolled
from drifting.table.core.records import Roll, Throw
from drifting.table.core.refusal import Malformed
from drifting.table.core.wording import UNSEEN_ATTACK, Wording


class Opposition(Choices):
    attributes: PairInput


class Versus(CalledRoll, Choices):
    title, rule = "Versus", "R6"
    wordings = {
        "tries_versus": Wording(
            "{who} against {target}: {text}.", "R6", felt=UNSEEN_ATTACK, bare="{who} against {target}."
        ),
        "wins": Wording("{who} wins.", "R6", felt="{target} loses."),
        "wins_narrowly": Wording(
            "{who} wins, though {target} succeeded too.", "R6", felt="{target} loses, narrowly."
        ),
        "nobody_wins": Wording("{who} doesn't win, and nor does anybody else.", "R6"),
    }

    do: Literal["versus"]
    who: Id
    attributes: PairInput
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

    @classmethod
    def consequences(cls, draft: Draft, roll: Roll, dice: list[Rolled]) -> Result:
        (bout,) = rolling.contest(draft, roll, dice)
        audience = rolling.audience_of(roll)
        if bout.verdict == "nobody":
            draft.tell("nobody_wins", bout.own.throw.who, audience=audience)
            return Result(bout.own.level)
        winner, loser = (bout.own, bout.other) if bout.verdict == "win" else (bout.other, bout.own)
        what = "wins_narrowly" if rolls.succeeded(loser.level) else "wins"
        draft.tell(what, winner.throw.who, loser.throw.who, audience=audience)
        return Result(bout.own.level, winner.throw.who)

    @classmethod
    def chance(cls, roll: Roll, totals: list[int], place: int, house: HouseRules) -> float | None:
        return chances.to_beat(totals[place], totals[1 - place], house)
