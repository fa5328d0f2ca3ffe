"""H4: knocking someone out instead."""

from collections.abc import Iterable
from typing import Literal

from drifting.rules import harm
from drifting.table.combat import health
from drifting.table.combat.action import Action
from drifting.table.combat.menu import Menu
from drifting.table.core.command import Id
from drifting.table.core.draft import Draft
from drifting.table.core.secrecy import controls, knows_numbers
from drifting.table.core.state import State


class KnockOut(Action):
    title, rule, group, menu_place, in_the_dock = "Knock out instead", "H4", "urgent", 10, True

    do: Literal["knock_out"]
    target: Id

    def carry_out(self, draft: Draft) -> None:
        target = draft.find(self.target)
        victor = draft.state.cast.get(target.downed_by or "")
        if not (target.down and victor and controls(draft.seat, victor)):
            draft.object_to("Only whoever downed someone can knock them out, and only before that turn ends.")
        health.knock_out(draft, target.id, harm.knock_out_minutes(target.health))
        health.raise_health(draft, target.id, 1)

    @classmethod
    def offered_off_turn_to(cls, state: State) -> Iterable[str]:
        return [each.downed_by for each in state.cast.values() if each.downed_by]

    @classmethod
    def offer(cls, menu: Menu) -> None:
        choices = []
        for target in menu.others:
            if target.down and target.downed_by == menu.actor.id:
                stake = "They live"
                if knows_numbers(menu.seat, target):
                    stake += f", and are out for {harm.knock_out_minutes(target.health)} minutes"
                command = {"do": "knock_out", "target": menu.id_of(target)}
                choices.append(menu.choice(command, target=target, stake=stake))
        cls.add_to(menu, choices)
