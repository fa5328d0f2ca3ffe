"""Gaining, using, giving and stowing things."""

import re
from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from drifting.rules.character import Name, Prose, Weapon
from drifting.rules.input_model import NotBoolean
from drifting.table.campaign.ship.sheet import deck_plan
from drifting.table.combat import belongings, reach
from drifting.table.combat.actions.gear import cannot_handle_gear
from drifting.table.combat.belongings import LARGEST_QUANTITY, Belonging
from drifting.table.core import secrecy
from drifting.table.core.command import Command, Id, SpaceManCommand
from drifting.table.core.draft import Draft
from drifting.table.core.events import Value
from drifting.table.core.places import Token
from drifting.table.core.records import SPACE_MAN_ONLY, Actor, Seat
from drifting.table.core.refusal import Forbidden, Malformed, Refused, Unknown
from drifting.table.core.state import State
from drifting.table.core.things import Thing
from drifting.table.core.wording import Wording, Wordings
from drifting.table.maps import placing

ThingId = Annotated[str, StringConstraints(min_length=1, max_length=300)]
Quantity = Annotated[int, Field(ge=1, le=LARGEST_QUANTITY), NotBoolean]
_HOLD = re.compile(r"\b(cargo|hold)\b", re.IGNORECASE)


def knows_belongings(state: State, seat: Seat, actor: Actor) -> bool:
    """What someone carries is among their numbers."""
    return secrecy.sees(state, seat, actor) and secrecy.knows_numbers(seat, actor)


def known_belongings(state: State, seat: Seat) -> Iterator[Belonging]:
    known = [each.id for each in state.actors() if knows_belongings(state, seat, each)]
    places = {None, *known}
    for thing in belongings.in_order(state.of(Thing).values()):
        if thing.holder in places and (seat.is_space_man or not thing.aside):
            yield belongings.of_thing(thing)
    for who in known:
        yield from belongings.on_sheet(state, who)


def at_hand(draft: Draft, thing: str) -> Belonging:
    """This seat's own, or the hold's. A secret one and an unknown one get the same answer."""
    item = next((each for each in known_belongings(draft.state, draft.seat) if each.id == thing), None)
    if item is None:
        raise Unknown("That thing is no longer there.")
    if item.holder and not secrecy.controls(draft.seat, holder := draft.state.cast[item.holder]):
        raise Forbidden(f"That is {draft.name(holder)}'s.")
    return item


def _loose(draft: Draft, thing: str, quantity: int) -> Belonging:
    item = at_hand(draft, thing)
    if not item.loose:
        raise Refused(f"That is part of the body: {item.name}.")
    if quantity > item.quantity:
        raise Refused(f"That is more than there is: {belongings.so_many(item.name, item.quantity)}.")
    return item


def _handler(draft: Draft, item: Belonging, likeliest: Actor | None) -> Actor | None:
    """Whose hands it passes through. The Space Man needs none, nor does a player outside a fight."""
    state, seat = draft.state, draft.seat
    if item.holder:
        return state.cast[item.holder]
    if likeliest and secrecy.controls(seat, likeliest):
        return likeliest
    if seat.is_space_man:
        return None
    own = [each for each in state.actors() if each.owner == seat.id and each.status != "dead"]
    turn = state.situation.turn if state.situation else None
    if state.situation and not own:
        raise Refused("You have nobody to fetch it. Wait until the Dramatic Situation is over.")
    return max(own, key=lambda each: (each.id == turn, each.status == "ok"), default=None)


def _check_handling(draft: Draft, handler: Actor | None, taker: Actor | None, at_the_hold: bool) -> None:
    """Distance counts only in a Dramatic Situation."""
    state = draft.state
    if handler is None or (draft.seat.is_space_man and not state.situation):
        return
    draft.object_to(cannot_handle_gear(state, handler))
    if taker and (state.situation_of(handler.id) or state.situation_of(taker.id)):
        draft.object_to(
            reach.outside_the_fight(state, handler, taker) or reach.out_of_reach(state, handler, taker)
        )
    if at_the_hold and state.situation_of(handler.id) and not _is_in_the_hold(state, handler):
        draft.object_to(f"{draft.name(handler)} isn't in the hold, and this is no time to fetch and carry.")


def _is_in_the_hold(state: State, actor: Actor) -> bool:
    token, chart = state.of(Token).get(actor.id), deck_plan(state)
    if token is None:
        return bool(_HOLD.search(actor.zone))
    room = placing.room_of(state, token) if chart is None or chart.id == token.map else None
    return bool(room and _HOLD.search(room.name))


def _tell(
    draft: Draft, what: str, name: str, quantity: int, *people: str | None, aside: bool = False
) -> None:
    values: dict[str, Value] = {"name": name, "quantity": quantity}
    audience = SPACE_MAN_ONLY if aside else None
    draft.tell(what, *people, text=name, amount=quantity, values=values, audience=audience)


def _tell_of_gain(draft: Draft, name: str, quantity: int, holder: str | None, aside: bool) -> None:
    what = "set_aside" if aside else "gained" if holder else "gained_cargo"
    _tell(draft, what, name, quantity, holder, aside=aside)


class _Destination(Command):
    to: Id | None = Field(default=None, description="A character. Without one, the hold.")
    aside: bool = Field(default=False, description="Out of play, where only the Space Man knows of it.")

    def taker(self, draft: Draft) -> Actor | None:
        if self.aside:
            draft.space_man_only("set a thing aside")
            if self.to:
                raise Malformed("Give either `to` or `aside`.")
        return draft.find(self.to) if self.to else None


class AddThing(_Destination, SpaceManCommand):
    do: Literal["add_thing"]
    name: Name
    quantity: Quantity = 1
    note: Prose = ""
    secret: Prose = Field(default="", description="A note for the Space Man alone.")
    weapon: Weapon | None = Field(default=None, description="Its numbers, if it is one.")

    def carry_out(self, draft: Draft) -> None:
        taker = self.taker(draft)
        thing = Thing(
            id=draft.new_id(),
            name=self.name,
            quantity=self.quantity,
            holder=taker.id if taker else None,
            weapon=self.weapon and self.weapon.model_copy(update={"name": self.name, "natural": False}),
            aside=self.aside,
        )
        belongings.put(draft, thing, self.note, self.secret)
        _tell_of_gain(draft, self.name, self.quantity, thing.holder, self.aside)


class MoveThing(_Destination):
    """Gives, stows or takes. A weapon or gear on a sheet moves as any thing does."""

    do: Literal["move_thing"]
    thing: ThingId
    quantity: Quantity | None = Field(default=None, description="By default, all.")

    def carry_out(self, draft: Draft) -> None:
        item, taker = _loose(draft, self.thing, self.quantity or 1), self.taker(draft)
        to, quantity = taker.id if taker else None, self.quantity or item.quantity
        if (to, self.aside) == (item.holder, item.aside):
            raise Refused("It is there already.")
        if not (item.aside or self.aside):
            _check_handling(draft, _handler(draft, item, taker), taker, None in (to, item.holder))
        belongings.move(draft, item, quantity, to, self.aside)
        if item.aside or self.aside:
            _tell_of_gain(draft, item.name, quantity, to, self.aside)
        elif to and item.holder:
            _tell(draft, "handed", item.name, quantity, item.holder, to)
        else:
            _tell(draft, "fetched" if to else "stowed", item.name, quantity, to or item.holder)


class UseThing(Command):
    """Tells the table. What comes of it is the Space Man's to say."""

    do: Literal["use_thing"]
    thing: ThingId
    quantity: Annotated[int, NotBoolean] = Field(
        default=1, ge=0, le=LARGEST_QUANTITY, description="How many are used up: 0 for a tool."
    )
    who: Id | None = Field(default=None, description="Who uses one of the hold's.")

    def carry_out(self, draft: Draft) -> None:
        item = _loose(draft, self.thing, self.quantity)
        user = _handler(draft, item, draft.mine(self.who) if self.who else None)
        _check_handling(draft, user, None, item.holder is None)
        if self.quantity:
            belongings.take(draft, item, self.quantity)
        what = f"{'used_up' if self.quantity else 'used'}{'' if user else '_cargo'}"
        _tell(draft, what, item.name, self.quantity or 1, user.id if user else None, aside=item.aside)


class RenameThing(SpaceManCommand):
    """The whole pile, with its notes."""

    do: Literal["rename_thing"]
    thing: ThingId
    name: Name

    def carry_out(self, draft: Draft) -> None:
        item = _loose(draft, self.thing, 1)
        if self.name == item.name:
            raise Refused("It is called that already.")
        holder = draft.state.cast[item.holder] if item.holder else None
        belongings.move(draft, item, item.quantity, item.holder, item.aside, name=self.name)
        if holder and item.weapon and holder.wielding != item.name:
            draft.alter(holder.id, wielding=holder.wielding)
        what = "renamed_carried" if item.holder else "renamed_cargo"
        _tell(draft, what, f"{item.name} is now {self.name}", 1, item.holder, aside=item.aside)


class RemoveThing(SpaceManCommand):
    do: Literal["remove_thing"]
    thing: ThingId
    quantity: Quantity | None = Field(default=None, description="By default, all.")

    def carry_out(self, draft: Draft) -> None:
        item = _loose(draft, self.thing, self.quantity or 1)
        quantity = self.quantity or item.quantity
        belongings.take(draft, item, quantity)
        what = "lost" if item.holder else "lost_cargo"
        _tell(draft, what, item.name, quantity, item.holder, aside=item.aside)


def _wording(text: str, vague: str | None = None, felt: str | None = None, mutual: bool = False) -> Wording:
    return Wording(
        text,
        vague=vague,
        felt=felt,
        mutual=mutual,
        listing=lambda values: belongings.so_many(str(values["name"]), values["quantity"]),
    )


WORDINGS: Wordings = {
    "gained": _wording("{who} gains: {text}.", vague=""),
    "gained_cargo": _wording("Into the hold: {text}."),
    "set_aside": _wording("Set aside: {text}."),
    "handed": _wording("{who} hands {target}: {text}.", felt="{target} gains: {text}.", mutual=True),
    "stowed": _wording("{who} stows: {text}."),
    "fetched": _wording("{who} has, from the hold: {text}."),
    "used": _wording("{who} uses: {text}."),
    "used_cargo": _wording("Used: {text}."),
    "used_up": _wording("{who} uses up: {text}."),
    "used_up_cargo": _wording("Used up: {text}."),
    "renamed_carried": _wording("{who}'s {text}.", vague=""),
    "renamed_cargo": _wording("{text}."),
    "lost": _wording("{who} loses: {text}.", vague=""),
    "lost_cargo": _wording("Gone: {text}."),
}

COMMANDS = (AddThing, MoveThing, UseThing, RenameThing, RemoveThing)
