"""A2: Attack."""

from dataclasses import replace
from typing import Literal

from pydantic import Field

from drifting.phrases import capitalised
from drifting.rules import combat
from drifting.rules.character import Name
from drifting.rules.combat import FIST, Strike
from drifting.rules.input_model import spelling_among
from drifting.table.combat import health, melee, weapons
from drifting.table.combat.aim import Aim
from drifting.table.combat.menu import Menu
from drifting.table.combat.one_on_one import NOBODY, Clash, TargetedAction, wound
from drifting.table.core.draft import Draft
from drifting.table.core.records import Actor, Roll
from drifting.table.core.refusal import Malformed
from drifting.table.core.wording import UNSEEN_ATTACK, Wording

_DOCK_ATTACKS = 2  # the dock adds a fist or a kick only while it has fewer usable attacks than this


class Attack(TargetedAction):
    title, rule, group, menu_place, in_the_dock = "Attack", "A2", "attack", 45, True
    wordings = {
        "tries_attack": Wording("{who} attacks {target}: {text}.", "A2", felt=UNSEEN_ATTACK),
        "free_attack": Wording("{target} turns away, so {who} gets a free attack.", "D7"),
        "misses": Wording("{who} misses {target}.", "A2", felt="It misses {target}."),
        "stray_die": Wording("{who}'s miss may go astray, on a 5 or less: rolled {amount}.", "A6"),
        "stray": Wording("It hits {who} instead.", "A6", "bad"),
    }

    do: Literal["attack"]
    weapon: Name | None = Field(default=None, description="By default the one in hand, or else a fist.")

    def carry_out(self, draft: Draft) -> None:
        actor = draft.mine(self.who)
        strike = _strike_called(draft, actor, self.weapon or actor.wielding or FIST.name)
        roll = replace(self.aim(draft, actor, strike), label=strike.name)
        if strike.weapon:
            draft.alter(actor.id, wielding=strike.name)
        self.roll(draft, roll)

    @classmethod
    def for_free(cls, draft: Draft, who: str, target: str) -> None:
        """D7: a free attack, rolled at once, with the best melee weapon that they have hands free for."""
        draft.tell("free_attack", who, target)
        actor, sheet = draft.state.cast[who], draft.state.sheet(who)
        usable = tuple(
            each for each in sheet.weapons if not (actor.holding and weapons.two_handed(sheet, each))
        )
        strike = combat.best_melee_strike(sheet.model_copy(update={"weapons": usable}))
        roll = cls.engage(draft, Aim(draft.state, actor, draft.state.cast[target]), strike)
        cls.roll_at_once(draft, replace(roll, label=strike.name, place=who))

    @classmethod
    def win(cls, draft: Draft, roll: Roll, clash: Clash) -> None:
        wound(draft, roll, clash)

    @classmethod
    def lose(cls, draft: Draft, roll: Roll, clash: Clash) -> None:
        """A6: an outsider's miss may hit the other grappler."""
        draft.tell("misses", clash.who, clash.target)
        other = melee.grappling_with_another(draft.state.cast[clash.target], clash.who)
        if other is None:
            return
        if clash.level != "booboo":
            die, _ = draft.die()
            draft.tell("stray_die", clash.who, amount=die)
            if not combat.stray_hits_grappler(die):
                return
        draft.tell("stray", other)
        health.hurt(draft, other, ((roll.label, roll.damage),), by=clash.who, place=roll.place)

    @classmethod
    def offer(cls, menu: Menu) -> None:
        """One offer for each weapon, with the one in hand first."""
        strikes, possible = combat.strikes(menu.sheet) if menu.aims or menu.everything else [], 0
        for strike in sorted(strikes, key=lambda each: each.name != menu.actor.wielding):
            if possible >= _DOCK_ATTACKS and not (strike.weapon or menu.everything):
                break
            choices = [
                cls.choice(
                    menu,
                    aim,
                    menu.damage_to(aim.target, strike.damage),
                    strike,
                    target=menu.id_of(aim.target),
                    weapon=strike.name,
                )
                for aim in menu.aims
            ]
            label = capitalised(strike.name)
            menu.offer(
                f"attack:{strike.name}", label, cls.rule, cls.group, choices, menu.no_action, if_empty=NOBODY
            )
            possible += not menu.offers[-1]["why_not"]


def _strike_called(draft: Draft, actor: Actor, name: str) -> Strike:
    strikes = combat.strikes(draft.state.sheet(actor.id))
    names = [each.name for each in strikes]
    if spelt := spelling_among(name, names):
        return strikes[names.index(spelt)]
    raise Malformed(f"weapon: {draft.name(actor)} has no '{name}'. Use one of: {', '.join(names)}.")
