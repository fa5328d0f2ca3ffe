"""A8: a Manoeuvre, which is a trick or a feint."""

from typing import Literal

from drifting.phrases import signed
from drifting.rules import combat
from drifting.table.combat.menu import Menu
from drifting.table.combat.one_on_one import Clash, TargetedAction
from drifting.table.core.draft import Draft
from drifting.table.core.records import Roll
from drifting.table.core.wording import UNSEEN_ATTACK, Wording

_PENALTY = signed(combat.MANOEUVRE_PENALTY)


class Manoeuvre(TargetedAction):
    title, rule, menu_place = "Manoeuvre", "A8", 52
    pair, answering_pair = combat.MANOEUVRE_PAIR, combat.RESIST_MANOEUVRE_PAIR
    counts_as_an_attack = False
    wordings = {
        "tries_manoeuvre": Wording("{who} tries a Manoeuvre on {target}.", "A8", felt=UNSEEN_ATTACK),
        "outmanoeuvred": Wording("{who} falls for it: " + _PENALTY + " on the next {amount} rolls.", "A8"),
    }

    do: Literal["manoeuvre"]

    @classmethod
    def stake(cls, menu: Menu) -> str:
        return f"{_PENALTY} on their next 2 rolls, or 4 at best"

    @classmethod
    def win(cls, draft: Draft, roll: Roll, clash: Clash) -> None:
        left = max(
            draft.state.cast[clash.target].manoeuvred, combat.manoeuvre_rolls(clash.level, clash.answer)
        )
        draft.alter(clash.target, manoeuvred=left)
        draft.tell("outmanoeuvred", clash.target, amount=left)
