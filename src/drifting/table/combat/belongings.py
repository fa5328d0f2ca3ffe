"""What someone carries, and how it changes hands: a sheet's weapons and gear, and things, all alike."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from drifting.adjustable import adjustable, variable
from drifting.rules.character import Weapon
from drifting.rules.input_model import name_key
from drifting.table.combat import weapons
from drifting.table.core.draft import Draft
from drifting.table.core.refusal import Refused
from drifting.table.core.sheets import revise_sheet
from drifting.table.core.state import State
from drifting.table.core.things import Annotation, Thing, annotation_id, annotation_on

MOST_THINGS_A_PLACE = adjustable("things", 1000)
LARGEST_QUANTITY = 999_999_999


class Belonging(NamedTuple):
    id: str  # fit for any seat that may know of it
    key: str  # what its notes are kept under
    name: str
    quantity: int
    holder: str | None = None
    weapon: Weapon | None = None
    thing: Thing | None = None  # None for what is on a sheet

    @property
    def aside(self) -> bool:
        return self.thing is not None and self.thing.aside

    @property
    def loose(self) -> bool:
        """C4: all but what is part of the body."""
        return not (self.weapon and self.weapon.natural)


def of_thing(thing: Thing) -> Belonging:
    return Belonging(thing.id, thing.id, thing.name, thing.quantity, thing.holder, thing.weapon, thing)


def _on_sheet(state: State, who: str, name: str, quantity: int, weapon: Weapon | None = None) -> Belonging:
    place = f"{'weapon' if weapon else 'gear'}/{name}"
    return Belonging(f"{state.cast[who].public_id}/{place}", f"{who}/{place}", name, quantity, who, weapon)


def on_sheet(state: State, who: str) -> list[Belonging]:
    sheet = state.sheet(who)
    return [
        *(_on_sheet(state, who, each.name, count, each) for each, count in Counter(sheet.weapons).items()),
        *(_on_sheet(state, who, name, count) for name, count in Counter(sheet.gear).items()),
    ]


def things_of(state: State, holder: str | None, aside: bool = False) -> list[Thing]:
    return in_order(each for each in state.of(Thing).values() if (each.holder, each.aside) == (holder, aside))


def in_order(things: Iterable[Thing]) -> list[Thing]:
    return sorted(things, key=lambda each: (name_key(each.name), each.id))


def carried(state: State, who: str) -> list[Belonging]:
    return [*on_sheet(state, who), *map(of_thing, things_of(state, who))]


def so_many(name: str, quantity: object) -> str:
    return name if quantity == 1 else f"{name} ×{quantity:,}"


def take(draft: Draft, item: Belonging, quantity: int) -> None:
    """From wherever it is."""
    if item.thing:
        left = item.quantity - quantity
        if left:
            draft.put(replace(item.thing, quantity=left))
        else:
            draft.drop(item.thing)
        return
    assert item.holder is not None
    for _ in range(quantity):
        if item.weapon:
            weapons.take_weapon_from(draft, item.holder, item.weapon)
        else:
            gear = list(draft.state.sheet(item.holder).gear)
            gear.remove(item.name)
            revise_sheet(draft, item.holder, gear=gear)


def move(
    draft: Draft, item: Belonging, quantity: int, to: str | None, aside: bool = False, name: str = ""
) -> None:
    """To a character, or else into the hold or aside, perhaps under a new name. Its notes go with it."""
    note, secret = annotation_on(draft.state, item.key), annotation_on(draft.state, item.key, secret=True)
    take(draft, item, quantity)
    if name:
        item = item._replace(name=name, weapon=item.weapon and item.weapon.model_copy(update={"name": name}))
    if to and not item.thing and not item.weapon:
        gear, key = draft.state.sheet(to).gear, _on_sheet(draft.state, to, item.name, quantity).key
        revise_sheet(draft, to, gear=(*gear, *[item.name] * quantity))
        _write_notes(draft, key, note, secret, joining=item.name in gear)
        return
    whole = item.thing and quantity == item.quantity
    thing = Thing(
        id=item.id if whole else draft.new_id(),
        name=item.name,
        quantity=quantity,
        holder=to,
        weapon=item.weapon,
        aside=aside,
    )
    put(draft, thing, note, secret)


def put(draft: Draft, thing: Thing, note: str = "", secret: str = "") -> None:
    """A weapon goes on its holder's sheet. Anything else joins those like it that are there already."""
    state, holder = draft.state, thing.holder
    if holder and thing.weapon:
        for _ in range(thing.quantity):
            weapons.give_weapon(draft, holder, thing.weapon)
            weapon = state.sheet(holder).weapons[-1]
            _write_notes(draft, _on_sheet(state, holder, weapon.name, 1, weapon).key, note, secret)
        return
    there = things_of(state, holder, thing.aside)
    # A secret has no say in what joins what, or the number of piles would give it away.
    alike = (
        each
        for each in there
        if _likeness(each) == _likeness(thing) and annotation_on(state, each.id) == note
    )
    if pile := next(alike, None):
        thing = replace(pile, quantity=pile.quantity + thing.quantity)
    elif len(there) >= MOST_THINGS_A_PLACE:
        raise Refused(
            f"There is room for {MOST_THINGS_A_PLACE:,} kinds of thing in one place. "
            f"Get rid of some, or the host can raise {variable('things')}."
        )
    if thing.quantity > LARGEST_QUANTITY:
        raise Refused(f"There is room for {LARGEST_QUANTITY:,} of one thing.")
    draft.put(thing)
    _write_notes(draft, thing.id, note, secret, joining=pile is not None)


def _likeness(thing: Thing) -> object:
    return name_key(thing.name), thing.weapon, thing.left_by, thing.kept_for


def _write_notes(draft: Draft, key: str, note: str, secret: str, joining: bool = False) -> None:
    """What is `joining` a pile adds to its notes."""
    for text, is_secret in ((note, False), (secret, True)):
        was = annotation_on(draft.state, key, is_secret)
        joined = was if text in was else f"{was}\n{text}".strip()
        record = Annotation(id=annotation_id(key, is_secret), text=joined if joining else text)
        # An amendment decides a command again, and must not overwrite what has been typed since.
        if record.text != was and not (draft.first and record.id in draft.state.of(Annotation)):
            draft.put(record)
