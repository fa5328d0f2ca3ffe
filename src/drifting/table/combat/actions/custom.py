"""A12: actions that the Space Man invents."""

from typing import Literal

from pydantic import Field

from drifting.rules import combat, rolls
from drifting.rules.character import Name
from drifting.rules.custom_actions import CustomAction
from drifting.rules.house import HouseRules
from drifting.table.combat import chances, health, reach, rolling, turns
from drifting.table.combat.action import OpposedAction, Result
from drifting.table.combat.menu import Choice, Menu
from drifting.table.combat.one_on_one import NOBODY, Clash, wound
from drifting.table.combat.totals import known_totals, piled_on
from drifting.table.core.command import Id
from drifting.table.core.draft import Draft
from drifting.table.core.events import Rolled
from drifting.table.core.records import Actor, OfferedAction, Roll, Throw
from drifting.table.core.refusal import Unknown
from drifting.table.core.wording import Wording


class Custom(OpposedAction):
    title, rule, group, menu_place, in_the_dock = "Action", "A12", "custom", 60, True
    wordings = {
        "tries_custom": Wording("{who} tries: {text}.", "A12"),
        "custom_words": Wording("{text}", "A12", "story"),
        "affected": Wording("It gets {who}.", "A12"),
        "unaffected": Wording("{who} escapes it.", "A12"),
    }

    do: Literal["custom"]
    action: Name | CustomAction = Field(
        description="One on offer at this table, by name; or a whole new one."
    )
    targets: tuple[Id, ...] = Field(default=(), max_length=100)

    def carry_out(self, draft: Draft) -> None:
        state, actor, action = draft.state, draft.mine(self.who), self._definition(draft)
        targets = list({each.id: each for each in map(draft.find, self.targets)}.values())
        draft.object_to(turns.no_action(state, actor))
        wanted, fits = {
            "none": ("no target", not targets),
            "one": ("one target", len(targets) == 1),
            "several": ("at least one target", bool(targets)),
        }[action.targets]
        draft.object_to(None if fits else f"{action.name} takes {wanted}.")
        for target in targets:
            draft.object_to(reach.outside_the_fight(state, actor, target))
        roll = Roll(
            id=draft.new_id(),
            kind=self.do,
            throws=_throws(action, actor, targets),
            label=action.name,
            targets=tuple(target.id for target in targets),
            damage=action.damage,
            custom=action,
        )
        self.roll(draft, roll)

    def _definition(self, draft: Draft) -> CustomAction:
        if isinstance(self.action, CustomAction):
            draft.space_man_only("invent an action")
            return self.action
        if offered := draft.state.offered_action(self.action):
            return offered.action
        raise Unknown(f"action: this table has no action called '{self.action}'.")

    @classmethod
    def consequences(cls, draft: Draft, roll: Roll, dice: list[Rolled]) -> Result:
        assert roll.custom is not None
        action, who = roll.custom, roll.throws[0].who
        bouts = {bout.other.throw.who: bout for bout in rolling.contest(draft, roll, dice)}
        winning = (bout.own for bout in bouts.values() if bout.verdict == "win")
        level = next(winning, rolling.dice_of_throw(draft.facts, dice[0].index)[-1]).level
        succeeded = rolls.succeeded(level)
        lands_alone = (
            combat.hits_undefended(level, draft.state.settings.house) if action.defence else succeeded
        )
        beaten = [
            each for each in roll.targets if (bouts[each].verdict == "win" if each in bouts else lands_alone)
        ]
        # A fail can win a Versus and a success can lose one, so pick the words by what happened.
        worked = bool(beaten) if roll.targets else succeeded
        if words := getattr(action.words, level if worked == succeeded else "success" if worked else "fail"):
            draft.tell("custom_words", who, text=words)
        for target in roll.targets:
            draft.tell("affected" if target in beaten else "unaffected", target)
            if target in beaten and action.damage:
                bout = bouts.get(target)
                own, answer = (bout.own.level, bout.other.level) if bout else (level, None)
                wound(draft, roll, Clash(who, target, own, answer, won=True))
        if action.backfire and not worked and not succeeded:
            health.hurt(draft, who, ((action.name, action.backfire),), place=roll.place)
        return Result(level, who if beaten else None)

    @classmethod
    def chance(cls, roll: Roll, totals: list[int], place: int, house: HouseRules) -> float | None:
        opposed = roll.custom and roll.custom.defence
        return super().chance(roll, totals, place, house) if opposed else chances.to_succeed(totals[0])

    @classmethod
    def offer(cls, menu: Menu) -> None:
        for _, offered in sorted(menu.state.of(OfferedAction).items()):
            action = offered.action
            choices = [
                _choice(menu, action, each) for each in ([None] if action.targets == "none" else menu.targets)
            ]
            key, several = f"custom:{action.name}", action.targets == "several"
            menu.offer(
                key,
                action.name,
                cls.rule,
                cls.group,
                choices,
                menu.no_action,
                if_empty=NOBODY,
                several=several,
            )


def _throws(action: CustomAction, actor: Actor, targets: list[Actor]) -> tuple[Throw, ...]:
    defences = [
        Throw(who=each.id, attributes=action.defence, bonuses=piled_on(each))
        for each in targets
        if action.defence and each.defends and each.id != actor.id
    ]
    return Throw(who=actor.id, attributes=action.attributes), *defences


def _choice(menu: Menu, action: CustomAction, target: Actor | None) -> Choice:
    state, targets = menu.state, [target] if target else []
    own, *defence = _throws(action, menu.actor, targets)
    total, against = menu.total(own), known_totals(state, menu.seat, defence, menu.visible)
    chance: float | None = chances.to_succeed(total)
    if target and action.defence:
        chance = (
            None
            if against is None
            else chances.to_beat(total, next(iter(against), None), state.settings.house)
        )
    harms = menu.damage_to(target, action.damage) if target and action.damage else ""
    risk = f"{action.backfire} damage to you on a failure" if action.backfire else ""
    return menu.choice(
        menu.command("custom", action=action.name, targets=list(map(menu.id_of, targets))),
        "" if target else action.name,
        target=target,
        stake="; ".join(filter(None, (harms, risk))),
        why_not=reach.outside_the_fight(state, menu.actor, target) if target else None,
        total=total,
        chance=chance,
    )
