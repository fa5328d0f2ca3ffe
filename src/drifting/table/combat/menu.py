"""One character's offers for one seat, and what an action needs to add its own."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any, Literal

from typing_extensions import TypedDict

from drifting.rules import harm, sides
from drifting.rules.character import Side
from drifting.table.combat import turns
from drifting.table.combat.aim import Aim
from drifting.table.combat.totals import total_of
from drifting.table.core import secrecy
from drifting.table.core.records import Actor, Seat, Throw
from drifting.table.core.state import State

Group = Literal["urgent", "attack", "tactic", "move", "care", "gear", "custom", "turn"]


class Choice(TypedDict):
    label: str
    target: str | None
    at_foe: bool
    """Nobody else is ever preselected as the target of harm."""
    command: dict[str, Any]
    """Ready to send; a rolling one also takes `specialty`, `flaws` and `dice`."""
    rolls: bool
    chance: float | None
    """Null where nothing is rolled, or against secret numbers."""
    total: int | None
    stake: str
    why_not: str | None
    """A player would be refused. The Space Man may go ahead, and is warned."""


class Offer(TypedDict):
    action: str
    label: str
    rule: str
    group: Group
    several: bool
    """Several choices' targets may be put together in one command's `targets`."""
    why_not: str | None
    choices: list[Choice]


class Menu:
    """Unless it is to hold `everything`, only foes are targets, and offers with no choices are left out."""

    def __init__(
        self, state: State, seat: Seat, actor: Actor, visible: Mapping[str, Actor], everything: bool
    ) -> None:
        self.state, self.seat, self.actor, self.visible = state, seat, actor, visible
        self.everything = everything
        self.sheet, self.side = state.sheet(actor.id), state.side(actor)
        self.turn = turns.own_turn(state, actor.id)
        self.no_action = turns.no_action(state, actor)
        self.others = [each for each in visible.values() if each.id != actor.id]
        self.targets = self._targets() if everything or not self.no_action else []
        self.offers: list[Offer] = []
        self.sender = {"who": secrecy.id_for(seat, actor)}
        if self.turn:
            self.sender["during"] = self.turn.turn_token

    def _targets(self) -> list[Actor]:
        foes, others = list[Actor](), list[Actor]()
        for each in self.others:
            if each.status != "dead":
                (foes if self.is_foe(each) else others).append(each)
        # Those who can hit back come first.
        foes.sort(key=lambda each: (each.id not in self.actor.melee, each.status != "ok"))
        return foes + others if self.everything else foes

    @cached_property
    def aims(self) -> list[Aim]:
        return [Aim(self.state, self.actor, target) for target in self.targets]

    def damage_to(self, target: Actor, damage: int) -> str:
        """As a stake, with what this seat knows of their armour and Health."""
        if target.id not in self.visible or not secrecy.knows_numbers(self.seat, target):
            return f"{damage} damage"
        armour = self.state.sheet(target.id).armour
        dealt = harm.after_armour(damage, armour)
        stake = f"{dealt} damage after armour" if armour else f"{dealt} damage"
        return f"{stake}, enough to drop them" if 0 < target.health <= dealt else stake

    def is_friend(self, other: Actor) -> bool:
        return sides.are_friends(self.side, self._side_of(other))

    def is_foe(self, other: Actor) -> bool:
        """A bystander has no foe but whoever has set upon them."""
        if self.side == "bystander":
            return other.id in self.actor.melee
        return sides.are_foes(self.side, self._side_of(other))

    def _side_of(self, other: Actor) -> Side:
        return secrecy.side_for(self.state, self.seat, other)

    def total(self, throw: Throw) -> int:
        return total_of(self.state, throw)

    def command(self, do: str, **fields: Any) -> dict[str, Any]:
        return {"do": do, **self.sender, **fields}

    def choice(
        self,
        command: dict[str, Any],
        label: str = "",
        *,
        target: Actor | None = None,
        stake: str = "",
        why_not: str | None = None,
        total: int | None = None,
        chance: float | None = None,
    ) -> Choice:
        target_id = None
        if target:
            target_id = self.id_of(target)
            label = label or self.name_of(target)
        return {
            "label": label,
            "target": target_id,
            "at_foe": target is not None and self.is_foe(target),
            "command": command,
            "rolls": total is not None,
            "chance": chance,
            "total": total,
            "stake": stake,
            "why_not": why_not,
        }

    def id_of(self, actor: Actor) -> str:
        return secrecy.id_for(self.seat, actor)

    def name_of(self, actor: Actor) -> str:
        return secrecy.name_for(self.state, self.seat, actor)

    def offer(
        self,
        action: str,
        label: str,
        rule: str,
        group: Group,
        choices: list[Choice],
        why_not: str | None = None,
        *,
        if_empty: str | None = None,
        several: bool = False,
    ) -> None:
        """With no choices it is left out, unless everything is asked for and `if_empty` says why."""
        if not choices and (if_empty is None or not self.everything):
            return
        if why_not:
            for choice in choices:
                choice["why_not"] = why_not
        elif not choices:
            why_not = if_empty
        elif choices[0]["why_not"] and all(choice["why_not"] for choice in choices):
            why_not = choices[0]["why_not"]
        self.offers.append(
            {
                "action": action,
                "label": label,
                "rule": rule,
                "group": group,
                "several": several,
                "why_not": why_not,
                "choices": choices,
            }
        )
