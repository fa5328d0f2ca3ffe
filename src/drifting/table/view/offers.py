"""What a character can do now, and why not where they can't. The browser only draws this."""

from collections.abc import Callable, Mapping

from drifting.rules import harm, movement
from drifting.table import exchanges, secrecy, space, turns
from drifting.table.amending import rerollable
from drifting.table.commands import gear, moving, situation
from drifting.table.records import Actor, DroppedWeapon, Seat
from drifting.table.refusal import Forbidden
from drifting.table.state import State
from drifting.table.view import chances, fight_offers
from drifting.table.view.menu import Menu
from drifting.table.view.phrases import counted
from drifting.table.view.shapes import Choice, Offers

UNNAMED_ZONE = "Where it all began"

Section = Callable[[Menu], None]


def offers(state: State, seat: Seat, who: str) -> Offers:
    """Everything, for any character that this seat controls, with their friends among the targets."""
    actor = secrecy.find(state, seat, who)
    if not secrecy.controls(seat, actor):
        raise Forbidden(f"{secrecy.public_name(state, actor)} isn't yours to play.")
    return _filled(Menu(state, seat, actor, secrecy.visible_cast(state, seat), everything=True), _EVERYTHING)


class Pressing:
    """For the view: the likeliest steps for whoever has the turn, and what can't wait for anyone else.

    These are worked out after every command, so the rest wait until somebody asks for `offers`.
    """

    def __init__(self, state: State, actors: list[Actor]) -> None:
        self._state = state
        self._waiting: list[tuple[Actor, list[Section], list[Section]]] = []
        situation, seats = state.situation, state.seats
        victors = {each.downed_by for each in actors}
        anyone_dying = "dying" in [each.status for each in actors]
        rerolls = state.settings.house.biscuits == "reroll"
        order, turn = (situation.order, situation.turn) if situation else ((), None)
        for actor in actors:
            owned, fighting = actor.owner in seats, actor.id in order
            for_player: list[Section] = []
            if actor.id == turn:
                for_player += _ON_A_TURN
            else:
                for_player += [_knock_out] if actor.id in victors else []
                for_player += [_reroll] if rerolls and owned else []
                if owned and not fighting and actor.status == "ok":
                    for_player += [_first_aid] if anyone_dying else []
                    for_player += [fight_offers.grapples] if actor.held_by else []
                    for_player += [_stand] if actor.on_floor else []
            for_space_man = [] if owned else for_player
            if actor.status == "dying" and not fighting:
                for_space_man = [*for_space_man, _confirm_death]
            if for_player or for_space_man:
                self._waiting.append((actor, for_player, for_space_man))

    def offers(self, seat: Seat, visible: Mapping[str, Actor]) -> list[Offers]:
        found = []
        for actor, for_player, for_space_man in self._waiting:
            sections = for_space_man if seat.is_space_man else for_player
            if sections and secrecy.controls(seat, actor):
                filled = _filled(Menu(self._state, seat, actor, visible, everything=False), sections)
                found += [filled] if filled["offers"] else []
        return found


def _filled(menu: Menu, sections: list[Section]) -> Offers:
    for section in sections:
        section(menu)
    return Offers(
        who=menu.id_of(menu.actor),
        their_turn=menu.turn is not None,
        acted=bool(menu.turn and menu.turn.acted),
        metres_left=menu.turn.metres_left if menu.turn else None,
        offers=sorted(menu.offers, key=lambda offer: offer["group"] != "urgent"),
    )


def _knock_out(menu: Menu) -> None:
    choices = []
    for target in menu.others:
        if target.down and target.downed_by == menu.actor.id:
            known = secrecy.knows_numbers(menu.seat, target)
            stake = (
                f"They live, and are out for {harm.knock_out_minutes(target.health)} minutes"
                if known
                else "They live"
            )
            choices.append(
                menu.choice({"do": "knock_out", "target": menu.id_of(target)}, target=target, stake=stake)
            )
    menu.offer("knock_out", "Knock out instead", "H4", "urgent", choices)


def _reroll(menu: Menu) -> None:
    if found := rerollable(menu.state, menu.actor):
        command = {"do": "reroll", "who": menu.id_of(menu.actor), "entry": found.steps[0].event}
        choice = menu.choice(
            command, f"Reroll the {found.rolled.die}", stake="Costs a biscuit, and the new die stands"
        )
        menu.offer("reroll", "Spend a biscuit", "R3", "urgent", [choice])


def _confirm_death(menu: Menu) -> None:
    command = {"do": "confirm_death", "target": menu.id_of(menu.actor)}
    choice = menu.choice(
        command, target=menu.actor, why_not=exchanges.too_soon_to_die(menu.state, menu.actor)
    )
    menu.offer("confirm_death", "Confirm the death", "H2", "urgent", [choice])


def _first_aid(menu: Menu) -> None:
    state, actor = menu.state, menu.actor
    hurt = [
        each
        for each in menu.visible.values()
        if each.status == "dying"
        # A stranger's count of injuries is among their secret numbers.
        or (menu.everything and each.injuries and not each.down and secrecy.knows_numbers(menu.seat, each))
    ]
    if not hurt and not menu.everything:
        return
    hurt.sort(key=lambda each: (not menu.is_friend(each), not each.down))
    choices, urgent = [], False
    total = menu.total(exchanges.first_aid_throw(actor, exchanges.has_kit(menu.sheet)))
    saves = "Saves their life" + ("; a Boo-Boo kills them" if chances.level_odds(total)["booboo"] else "")
    for patient in hurt:
        why_not = exchanges.no_first_aid(state, actor, patient)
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
    if_empty = "Nobody has an injury to treat." if menu.turn else None
    menu.offer(
        "first_aid",
        "First Aid",
        "A11",
        "urgent" if urgent else "care",
        choices,
        menu.no_action,
        if_empty=if_empty,
    )
    passes = [
        menu.choice(menu.command("pass", target=menu.id_of(each)), target=each, stake="Gives up your one try")
        for each in hurt
        if each.down and not state.situation_of(each.id) and actor in exchanges.yet_to_try_aid(state, each)
    ]
    menu.offer("pass", "Pass on First Aid", "H2", "care", passes)


def _stand(menu: Menu) -> None:
    state, actor = menu.state, menu.actor
    if actor.on_floor:
        choice = menu.choice(menu.command("stand"), "Stand up", stake="Uses the move" if menu.turn else "")
        menu.offer("stand", "Stand up", "A4", "move", [choice], moving.cannot_stand(state, actor))


def _move(menu: Menu) -> None:
    state, actor = menu.state, menu.actor
    if space.metres_between(state, actor, actor) is not None:
        return  # on a map, they move by dragging
    attackers = sum(each.id in menu.visible for each in moving.free_attackers(state, actor))
    stake = f"Provokes {counted(attackers, 'free attack')}" if attackers else ""
    choices = [
        menu.choice(menu.command("move", zone=zone), zone or UNNAMED_ZONE, stake=stake)
        for zone in secrecy.zones_among(state, menu.visible)
        if zone != actor.zone
    ]
    if actor.melee:
        choices.append(menu.choice(menu.command("move"), "Out of melee", stake=stake))
    menu.offer("move", "Move", "D7" if attackers else "D4", "move", choices, moving.cannot_move(state, actor))


def _gear(menu: Menu) -> None:
    state, actor = menu.state, menu.actor
    lying = [each for _, each in sorted(state.of(DroppedWeapon).items())]
    picks = [
        menu.choice(
            menu.command("pick_up", item=item.id),
            item.weapon.name,
            why_not=gear.cannot_pick_up(state, actor, item),
        )
        for item in lying
        if secrecy.within(space.item_witnesses(state, item), menu.seat)
    ]
    menu.offer("pick_up", "Pick up", "A7", "gear", picks)
    loot = [
        menu.choice(
            menu.command("loot", target=menu.id_of(body), item=item),
            f"{item}, from {secrecy.name_for(state, menu.seat, body)}",
            target=body,
        )
        for body in menu.others
        if body.status != "ok" or body.bound
        if not gear.cannot_loot(state, actor, body)
        for item in gear.loose_items(state.sheet(body.id))
    ]
    menu.offer("loot", "Loot", "C4", "gear", loot, gear.hands_tied(state, actor))


def _hands(menu: Menu) -> None:
    weapons, tied = exchanges.droppable(menu.sheet), gear.hands_tied(menu.state, menu.actor)
    held = [each.name for each in weapons if each.name == menu.actor.wielding]
    choices = [
        menu.choice(menu.command("wield", weapon=each.name), each.name)
        for each in weapons
        if each.name not in held
    ]
    if held:
        choices.append(
            menu.choice(menu.command("wield"), "Empty hands", stake="Free to take a weapon in a disarm")
        )
    menu.offer("wield", "Change weapon", "H1", "gear", choices, tied)
    drops = [menu.choice(menu.command("drop", weapon=each.name), each.name) for each in weapons]
    menu.offer("drop", "Drop", "A7", "gear", drops, tied)


def _giving(menu: Menu) -> None:
    state, actor = menu.state, menu.actor
    choices: list[Choice] = [
        menu.choice(
            menu.command("give", target=menu.id_of(friend), item=item),
            f"{item}, to {secrecy.name_for(state, menu.seat, friend)}",
            target=friend,
        )
        for friend in menu.targets
        if menu.is_friend(friend) and not exchanges.out_of_reach(state, actor, friend)
        for item in gear.loose_items(menu.sheet)
    ]
    menu.offer("give", "Hand over", "C3", "gear", choices, gear.hands_tied(state, actor))


def _the_turn(menu: Menu) -> None:
    state, actor = menu.state, menu.actor
    if menu.turn is None:
        return
    metres = movement.faster_metres(menu.sheet.attributes.legs)
    faster = menu.choice(
        menu.command("move_faster"), "Move Faster", stake=f"{metres} m more, or a second zone"
    )
    menu.offer(
        "move_faster", "Move Faster", "A1", "move", [faster], menu.no_action or moving.on_floor(state, actor)
    )
    below = situation.next_below(state, menu.seat, actor)
    swaps = (
        [menu.choice(menu.command("swap"), target=below, stake="They go first from now on")] if below else []
    )
    menu.offer(
        "swap",
        "Swap places",
        "D3",
        "turn",
        swaps,
        situation.cannot_swap(state, actor),
        if_empty="Already last.",
    )


def _end_turn(menu: Menu) -> None:
    if menu.turn:
        done = menu.choice(menu.command("end_turn"), "End turn")
        menu.offer("end_turn", "End turn", "D5", "turn", [done], turns.mid_roll(menu.state, menu.actor))


_EVERYTHING: list[Section] = [
    _knock_out,
    _reroll,
    _first_aid,
    fight_offers.grapples,
    fight_offers.attacks,
    fight_offers.tactics,
    fight_offers.custom_actions,
    _stand,
    _move,
    fight_offers.withdrawal,
    _gear,
    _hands,
    _giving,
    _the_turn,
    _end_turn,
]
_ONLY_WHEN_ASKED = (fight_offers.tactics, fight_offers.withdrawal, _gear, _hands, _giving, _the_turn)
_ON_A_TURN = [section for section in _EVERYTHING if section not in _ONLY_WHEN_ASKED]
