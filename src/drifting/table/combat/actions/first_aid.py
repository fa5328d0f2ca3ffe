"""A11: First Aid. And H2: outside a Dramatic Situation, each companion has one try before the dying die."""

from collections.abc import Iterable
from typing import Literal

from pydantic import Field

from drifting.rules import harm, rolls, sides
from drifting.rules.character import Character
from drifting.table.combat import chances, health, reach, turns
from drifting.table.combat.action import Action, Result, RollingAction
from drifting.table.combat.belongings import things_of
from drifting.table.combat.menu import Menu
from drifting.table.core.command import Choices, Id
from drifting.table.core.draft import Draft
from drifting.table.core.events import Rolled
from drifting.table.core.records import Actor, Roll, Throw
from drifting.table.core.refusal import Refused
from drifting.table.core.secrecy import knows_numbers, public_name
from drifting.table.core.state import State
from drifting.table.core.wording import Wording

_KIT_WORDS = ("first aid", "first-aid", "medkit", "medikit", "med kit", "med-kit", "medical")


class FirstAid(RollingAction, Choices):
    title, rule, group, menu_place, in_the_dock = "First Aid", "A11", "care", 30, True
    wordings = {
        "tries_first_aid": Wording("{who} gives First Aid to {target}.", "A11"),
        "healed": Wording(
            "{who} is patched up to {amount} Health.", "A11", "good", vague="{who} is patched up."
        ),
        "no_better": Wording("{who} is no better for it.", "A11", "bad"),
    }

    do: Literal["first_aid"]
    who: Id
    target: Id
    kit: bool | None = Field(default=None, description="By default, whether they carry one.")
    ask: bool = False

    def carry_out(self, draft: Draft) -> None:
        state, actor, target = draft.state, draft.mine(self.who), draft.find(self.target)
        draft.object_to(turns.no_action(state, actor))
        draft.object_to(no_first_aid(state, actor, target))
        carried = carries_kit(state, actor.id)
        if self.kit and not carried:
            draft.space_man_only("allow a first aid kit that isn't in the gear")
        throw = self.onto(draft, first_aid_throw(actor, carried if self.kit is None else self.kit))
        turns.spend_action(draft, actor.id)
        self.roll_for(
            draft, Roll(id=draft.new_id(), kind=self.do, throws=(throw,), targets=(target.id,)), self.ask
        )

    @classmethod
    def consequences(cls, draft: Draft, roll: Roll, dice: list[Rolled]) -> Result:
        who, level, patient = roll.throws[0].who, dice[0].level, draft.state.cast[roll.targets[0]]
        dying = patient.status == "dying"
        if dying and harm.first_aid_kills(level):
            health.die(draft, patient.id)
        elif rolls.succeeded(level) and patient.status != "dead":
            skin = draft.state.sheet(patient.id).attributes.skin
            mended = harm.health_after_first_aid(skin, patient.health, level)
            draft.alter(patient.id, injuries=max(0, patient.injuries - 1))
            health.raise_health(draft, patient.id, mended)
            draft.tell("healed", patient.id, amount=mended)
            if dying:
                health.bring_round(draft, patient.id)
        else:
            draft.tell("no_better", patient.id)
            if dying and not draft.state.situation_of(patient.id):
                draft.alter(patient.id, aid_tried_by=(*patient.aid_tried_by, who))
        return Result(level)

    @classmethod
    def offered_off_turn_to(cls, state: State) -> Iterable[str]:
        return _while_anyone_is_dying(state)

    @classmethod
    def offer(cls, menu: Menu) -> None:
        hurt = _patients(menu)
        if not hurt and not menu.everything:
            return
        choices, urgent = [], False
        total = menu.total(first_aid_throw(menu.actor, carries_kit(menu.state, menu.actor.id)))
        saves = "Saves their life" + ("; a Boo-Boo kills them" if chances.level_odds(total)["booboo"] else "")
        for patient in hurt:
            why_not = no_first_aid(menu.state, menu.actor, patient)
            urgent |= patient.down and menu.is_friend(patient) and not why_not and not menu.no_action
            choices.append(
                menu.choice(
                    menu.command("first_aid", target=menu.id_of(patient)),
                    target=patient,
                    stake=saves if patient.down else "+1 Health, or +2",
                    why_not=why_not,
                    total=total,
                    chance=chances.to_succeed(total),
                )
            )
        group, if_empty = (
            "urgent" if urgent else cls.group,
            "Nobody has an injury to treat." if menu.turn else None,
        )
        menu.offer(cls.verb(), cls.title, cls.rule, group, choices, menu.no_action, if_empty=if_empty)


class PassOnAid(Action):
    """H2: outside a Dramatic Situation, a companion gives up their try at saving the dying."""

    title, rule, group, menu_place, in_the_dock = "Pass on First Aid", "H2", "care", 31, True
    wordings = {"passes": Wording("{who} leaves {target} to somebody else.", "H2")}

    do: Literal["pass"]
    who: Id
    target: Id

    def carry_out(self, draft: Draft) -> None:
        actor, target = draft.mine(self.who), draft.find(self.target)
        if target.status != "dying" or draft.state.situation_of(target.id) or actor.id in target.aid_tried_by:
            raise Refused(f"{draft.name(target)} isn't waiting for {draft.name(actor)}'s First Aid.")
        draft.alter(target.id, aid_tried_by=(*target.aid_tried_by, actor.id))
        draft.tell("passes", actor.id, target.id)

    @classmethod
    def offered_off_turn_to(cls, state: State) -> Iterable[str]:
        return _while_anyone_is_dying(state)

    @classmethod
    def offer(cls, menu: Menu) -> None:
        state = menu.state
        choices = [
            menu.choice(
                menu.command("pass", target=menu.id_of(each)), target=each, stake="Gives up your one try"
            )
            for each in _patients(menu)
            if each.down and not state.situation_of(each.id) and menu.actor in yet_to_try_aid(state, each)
        ]
        cls.add_to(menu, choices)


class ConfirmDeath(Action):
    space_man_only = True
    title, rule, group, menu_place = "Confirm the death", "H2", "urgent", 99

    do: Literal["confirm_death"]
    target: Id

    def carry_out(self, draft: Draft) -> None:
        target = draft.find(self.target)
        draft.object_to(_too_soon_to_die(draft.state, target))
        health.die(draft, target.id)

    @classmethod
    def offered_off_turn_to(cls, state: State) -> Iterable[str]:
        return [
            each.id
            for each in state.cast.values()
            if each.status == "dying" and not state.situation_of(each.id)
        ]

    @classmethod
    def offer(cls, menu: Menu) -> None:
        if not menu.everything:  # it is the Space Man's to do, so it stays off the character's full menu
            command, why_not = (
                {"do": "confirm_death", "target": menu.id_of(menu.actor)},
                _too_soon_to_die(menu.state, menu.actor),
            )
            cls.add_to(menu, [menu.choice(command, target=menu.actor, why_not=why_not)])


def has_kit(sheet: Character) -> bool:
    return any(map(_is_kit, sheet.gear))


def carries_kit(state: State, who: str) -> bool:
    """In their gear, or as a thing."""
    return has_kit(state.sheet(who)) or any(_is_kit(each.name) for each in things_of(state, who))


def _is_kit(name: str) -> bool:
    return any(word in name.casefold() for word in _KIT_WORDS)


def first_aid_throw(actor: Actor, kit: bool) -> Throw:
    bonuses = () if kit else (("no kit", harm.NO_KIT_PENALTY),)
    return Throw(who=actor.id, attributes=harm.FIRST_AID_PAIR, bonuses=bonuses)


def no_first_aid(state: State, actor: Actor, target: Actor) -> str | None:
    name = public_name(state, target)
    if target.status == "dead":
        return f"{name} is dead."
    if target.status != "dying" and not target.injuries:
        return f"{name} has no injury left to treat."
    if actor.id in target.aid_tried_by:
        return f"{public_name(state, actor)} has had their one try at saving {name}."
    return reach.outside_the_fight(state, actor, target) or reach.out_of_reach(state, actor, target)


def yet_to_try_aid(state: State, dying: Actor) -> list[Actor]:
    # The crew are expected to help a bystander.
    side = "crew" if state.side(dying) == "bystander" else state.side(dying)
    return [
        each
        for each in state.actors()
        if each.defends
        and not each.hidden
        and sides.are_friends(state.side(each), side)
        and each.id not in dying.aid_tried_by
        and not state.situation_of(each.id)
    ]


def _too_soon_to_die(state: State, actor: Actor) -> str | None:
    if actor.status != "dying":
        return f"{public_name(state, actor)} isn't dying."
    if waiting := yet_to_try_aid(state, actor):
        return f"{', '.join(public_name(state, each) for each in waiting)} could still try First Aid."
    return None


def _while_anyone_is_dying(state: State) -> list[str]:
    at_large = turns.players_outside_situation(state)
    dying = at_large and any(each.status == "dying" for each in state.cast.values())
    return [each.id for each in at_large] if dying else []


def _patients(menu: Menu) -> list[Actor]:
    """Friends first, and the dying before the hurt. A stranger's injuries are among their secret numbers."""
    hurt = [
        each
        for each in menu.visible.values()
        if each.status == "dying"
        or (menu.everything and each.injuries and not each.down and knows_numbers(menu.seat, each))
    ]
    return sorted(hurt, key=lambda each: (menu.is_foe(each), not menu.is_friend(each), not each.down))
