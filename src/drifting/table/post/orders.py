"""An order: one of a character's offers, chosen ahead of their turn."""

from dataclasses import dataclass
from typing import Any, Literal

from pydantic import Field

from drifting.rules.character import Name
from drifting.rules.input_model import spelling_among
from drifting.table.combat import turns
from drifting.table.combat.actions import ACTIONS
from drifting.table.combat.menu import Choice, Menu, Offer
from drifting.table.core import secrecy
from drifting.table.core.command import Command, Id
from drifting.table.core.draft import Draft
from drifting.table.core.records import Actor, Record, Seat, Status
from drifting.table.core.refusal import Refused, Unknown
from drifting.table.core.state import State
from drifting.table.core.wording import Wording, Wordings

_NOT_AHEAD = ("reroll", "knock_out", "swap")  # each answers something that has only just happened


@dataclass(frozen=True, kw_only=True)
class Order(Record):
    """Under its character's id."""

    part = "orders"
    undoable = False
    seat: str
    command: dict[str, Any]
    label: str = ""  # as its seat was offered it
    specialty: str | None = None
    target_was: Status | None = None
    during: str = ""  # the token of a turn that has had its order, and ends once the last die is in


def full_menu(state: State, seat: Seat, actor: Actor) -> list[Offer]:
    menu = Menu(state, seat, actor, secrecy.visible_cast(state, seat), everything=True)
    for action in ACTIONS:
        if action.verb() not in _NOT_AHEAD:
            action.offer(menu)
    return menu.offers


def possible_orders(state: State, seat: Seat, who: str) -> list[Offer]:
    """What they could do if their turn began now."""
    draft = Draft(state, seat, dice=lambda: 0, now=0)
    actor = draft.mine(who)
    fight = state.situation_of(actor.id)
    if fight is None:
        raise Refused(f"{draft.name(actor)} isn't in a Dramatic Situation, so has no turn coming.")
    if fight.turn == actor.id:
        raise Refused(f"It is {draft.name(actor)}'s turn now.")
    turns.give_turn(draft, actor.id)
    offers = full_menu(draft.state, seat, draft.alter(actor.id, pile_on=0, fresh_hold=False))
    for offer in offers:
        offer["choices"] = [
            {**each, "command": _any_turn(each["command"])}
            for each in offer["choices"]
            if not each["why_not"]
        ]
    return [offer for offer in offers if offer["choices"]]


def offered(offers: list[Offer], command: dict[str, Any]) -> tuple[Offer, Choice] | None:
    choices = ((offer, choice) for offer in offers for choice in offer["choices"])
    return next((each for each in choices if _any_turn(each[1]["command"]) == command), None)


def _any_turn(command: dict[str, Any]) -> dict[str, Any]:
    """As JSON would bring it back, and without its turn token."""
    return {
        name: list(value) if isinstance(value, tuple) else value
        for name, value in command.items()
        if name != "during"
    }


def status_of_target(state: State, seat: Seat, choice: Choice) -> Status | None:
    return secrecy.find(state, seat, choice["target"]).status if choice["target"] else None


class LeaveOrder(Command):
    """It is carried out when their turn comes, and ends the turn."""

    undoable = False
    do: Literal["leave_order"]
    who: Id
    command: dict[str, Any] | None = Field(description="A choice's, from `~/orders`; null takes it back.")
    specialty: Name | None = None

    def carry_out(self, draft: Draft) -> None:
        state, seat, actor = draft.state, draft.seat, draft.mine(self.who)
        if self.command is None:
            if earlier := state.of(Order).get(actor.id):
                draft.drop(earlier)
            return
        if seat.is_space_man:
            raise Refused("Orders are for players. The table always waits for the Space Man.")
        found = offered(possible_orders(state, seat, self.who), self.command)
        if found is None:
            raise Refused(f"{draft.name(actor)} can't do that as things stand. Choose another order.")
        if self.specialty and not spelling_among(self.specialty, state.sheet(actor.id).specialties):
            raise Unknown(f"specialty: {draft.name(actor)} has none called '{self.specialty}'.")
        offer, choice = found
        draft.put(
            Order(
                id=actor.id,
                seat=seat.id,
                command=self.command,
                label=": ".join(dict.fromkeys(filter(None, (offer["label"], choice["label"])))),
                specialty=self.specialty if choice["rolls"] else None,
                target_was=status_of_target(state, seat, choice),
            )
        )


def drop_order(draft: Draft, order: Order, why: str) -> None:
    draft.drop(order)
    values = {"order": order.label, "why": why}
    draft.tell("order_dropped", values=values, audience=(order.seat,))


def drop_those_left_over(draft: Draft) -> None:
    state = draft.state
    for order in list(state.of(Order).values()):
        fight, seat = state.situation_of(order.id), state.seats.get(order.seat)
        if order.during:
            if not fight or fight.turn_token != order.during:
                draft.drop(order)
        elif fight is None:
            drop_order(draft, order, "They are no longer in a Dramatic Situation.")
        elif seat is None or not secrecy.controls(seat, state.cast[order.id]):
            drop_order(draft, order, "Somebody else plays them now.")
        elif state.cast[order.id].status != "ok":
            drop_order(draft, order, turns.unable(state, state.cast[order.id]) or "")


WORDINGS: Wordings = {
    "follows_order": Wording("{who} follows an order that was left for this turn.", tone="quiet"),
    "order_dropped": Wording(
        "{text}",
        tone="bad",
        listing=lambda values: f"The order “{values['order']}” is dropped. {values['why']}",
    ),
}

COMMANDS = (LeaveOrder,)
