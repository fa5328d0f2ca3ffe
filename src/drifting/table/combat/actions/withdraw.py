"""A5: Withdraw."""

from typing import Literal

from drifting.rules import combat, movement
from drifting.rules.house import HouseRules
from drifting.table.combat import chances, melee, positions, rolling, turns
from drifting.table.combat.action import OpposedAction, Result
from drifting.table.combat.menu import Menu
from drifting.table.combat.totals import known_totals, piled_on
from drifting.table.core.draft import Draft
from drifting.table.core.events import Rolled
from drifting.table.core.records import Actor, Roll, Throw
from drifting.table.core.state import State
from drifting.table.core.wording import Wording


class Withdraw(OpposedAction):
    title, rule, group, menu_place = "Withdraw", "A5", "move", 72
    wordings = {
        "tries_withdraw": Wording("{who} tries to withdraw.", "A5"),
        "withdraws": Wording(
            "{who} gets clear, and may go {amount} m.", "A5", "good", vague="{who} gets clear."
        ),
        "stays": Wording("{who} can't get away.", "A5", "bad"),
    }

    do: Literal["withdraw"]

    def carry_out(self, draft: Draft) -> None:
        actor = draft.mine(self.who)
        draft.object_to(turns.no_action(draft.state, actor))
        if not actor.melee:
            draft.object_to(f"{draft.name(actor)} isn't in melee.")
        self.roll(draft, Roll(id=draft.new_id(), kind=self.do, throws=withdrawing_throws(draft.state, actor)))

    @classmethod
    def consequences(cls, draft: Draft, roll: Roll, dice: list[Rolled]) -> Result:
        who = roll.throws[0].who
        bouts = rolling.contest(
            draft,
            roll,
            dice,
            decided=lambda so_far: any(each.verdict in ("lose", "nobody") for each in so_far),
        )
        away = all(bout.verdict == "win" for bout in bouts)
        metres = movement.withdraw_metres(draft.state.sheet(who).attributes.legs) if away else 0
        if turns.own_turn(draft.state, who):
            draft.alter_situation(metres_left=metres, withdrawn=away)
        if away:
            melee.leave_melee(draft, who)
        draft.tell("withdraws" if away else "stays", who, amount=metres)
        return Result(dice[0].level, who if away else None)

    @classmethod
    def chance(cls, roll: Roll, totals: list[int], place: int, house: HouseRules) -> float | None:
        if place > 0:
            return super().chance(roll, totals, place, house)
        return chances.to_beat_all(totals[0], totals[1:], house)

    @classmethod
    def offer(cls, menu: Menu) -> None:
        state, choices = menu.state, []
        if menu.actor.melee:
            own, *theirs = withdrawing_throws(state, menu.actor)
            total, others = menu.total(own), known_totals(state, menu.seat, theirs, menu.visible)
            chance = None if others is None else chances.to_beat_all(total, others, state.settings.house)
            stake = f"Leave safely, up to {movement.withdraw_metres(menu.sheet.attributes.legs)} m"
            choices = [
                menu.choice(menu.command("withdraw"), cls.title, stake=stake, total=total, chance=chance)
            ]
        cls.add_to(menu, choices, menu.no_action, "Not in melee.")


def withdrawing_throws(state: State, actor: Actor) -> tuple[Throw, ...]:
    """Their own, then each opponent's who is fit to stop them."""
    return (
        Throw(who=actor.id, attributes=combat.WITHDRAW_PAIR),
        *(
            Throw(who=each.id, attributes=combat.STOP_WITHDRAW_PAIR, bonuses=piled_on(each))
            for each in positions.melee_opponents(state, actor)
            if each.defends
        ),
    )
