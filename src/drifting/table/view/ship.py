"""The ship's sheet, its ledger, and what everyone carries, as one seat may know them."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Annotated

from typing_extensions import TypedDict

from drifting.rules.character import Weapon
from drifting.table.campaign.ship.purse import the_purse
from drifting.table.campaign.ship.records import Condition, Payment, Purse, Ship
from drifting.table.campaign.ship.sheet import deck_plan, rooms_known
from drifting.table.combat import belongings
from drifting.table.combat.belongings import Belonging
from drifting.table.core import secrecy
from drifting.table.core.places import Map, Token
from drifting.table.core.records import Actor, Sheet
from drifting.table.core.state import State
from drifting.table.core.things import Annotation, AnnotationView, Thing, annotation_view
from drifting.table.maps.records import Cover, Explored, Floor
from drifting.table.view.sections import all_but_the_space_man, all_seats, listed, whole
from drifting.table.view.touched import SIGHT, fields
from drifting.table.view.viewpoint import Viewer, Viewpoint, piece


class SystemView(TypedDict):
    id: str
    name: str
    state: Condition
    note: AnnotationView


class ShipView(TypedDict):
    name: str
    systems: list[SystemView]


class ShipRoom(TypedDict):
    name: str
    id: str | None
    """On the ship's map, for the Space Man: an id tells what a renamed room was first called."""


class ShipRooms(TypedDict):
    mapped: bool
    """They are a map's, and a player has only those that they have seen."""
    map: str | None
    """For the Space Man."""
    rooms: list[ShipRoom]


class ThingView(TypedDict):
    id: str
    name: str
    quantity: int
    weapon: Weapon | None
    on_sheet: bool
    """It is among the sheet's weapons or gear."""
    note: AnnotationView
    secret: AnnotationView | None
    """For the Space Man."""
    left_by: str
    """Of one that is set aside: who had it."""


class Carried(TypedDict):
    who: str
    things: list[ThingView]


class Stores(TypedDict):
    hold: list[ThingView]
    aside: list[ThingView]
    """For the Space Man."""


class PaymentView(TypedDict):
    id: str
    amount: int
    balance: int
    reason: str
    by: str
    at: float


class Ledger(TypedDict):
    payments: list[PaymentView]
    """Newest first."""
    earlier: int
    """How many more there are."""


@whole(Ship, Annotation, alike=all_seats)
def ship(look: Viewpoint) -> ShipView | None:
    found = look.state.the(Ship)
    if found is None:
        return None
    systems = [
        SystemView(id=each.id, name=each.name, state=each.state, note=annotation_view(look.state, each.id))
        for each in found.systems
    ]
    return ShipView(name=found.name, systems=systems)


@whole(
    Ship,
    Map,
    Floor,
    Explored,
    Cover,
    Sheet,
    *fields(Token, "map"),
    *fields(Actor, "owner", "hidden", "status"),
)
def ship_rooms(look: Viewpoint) -> ShipRooms:
    state, backstage = look.state, look.seat.is_space_man
    if chart := deck_plan(state):
        known = rooms_known(state, look.seat, chart)
        rooms = [ShipRoom(name=each.name, id=each.id if backstage else None) for each in known]
        return ShipRooms(mapped=True, map=chart.id if backstage else None, rooms=rooms)
    found = state.the(Ship)
    rooms = [ShipRoom(name=name, id=None) for name in (found.rooms if found else ())]
    return ShipRooms(mapped=False, map=None, rooms=rooms)


@whole(Purse, alike=all_seats)
def credits(look: Viewpoint) -> int:
    return the_purse(look.state).credits


def _thing_views(look: Viewpoint, items: Iterable[Belonging]) -> list[ThingView]:
    return [
        ThingView(
            id=item.id,
            name=item.name,
            quantity=item.quantity,
            weapon=item.weapon,
            on_sheet=item.thing is None,
            note=annotation_view(look.state, item.key),
            secret=annotation_view(look.state, item.key, secret=True) if look.seat.is_space_man else None,
            left_by=item.thing.left_by if item.thing else "",
        )
        for item in items
    ]


@piece(Thing)
def _by_holder(viewer: Viewer) -> dict[str | None, list[Belonging]]:
    found = defaultdict(list)
    for thing in belongings.in_order(viewer.state.of(Thing).values()):
        found[thing.holder].append(belongings.of_thing(thing))
    return dict(found)


@whole(Thing, Annotation, alike=all_but_the_space_man)
def stores(look: Viewpoint) -> Stores:
    items = _by_holder(look.viewer).get(None, [])
    return Stores(
        hold=_thing_views(look, (each for each in items if not each.aside)),
        aside=_thing_views(look, (each for each in items if each.aside and look.seat.is_space_man)),
    )


def _knows(look: Viewpoint, who: str) -> bool:
    return who not in look.unseen and secrecy.knows_numbers(look.seat, look.state.cast[who])


@listed(
    Sheet,
    Thing,
    Annotation,
    *fields(Actor, "secret_numbers", "owner"),
    own=[SIGHT],
    alike=lambda look, sheet: (look.seat.is_space_man, _knows(look, sheet.id)),
    order=lambda state: [state.of(Sheet)[each.id] for each in state.actors()],
)
def carried(look: Viewpoint, sheet: Sheet) -> Carried | None:
    if not _knows(look, sheet.id):
        return None
    items = [*belongings.on_sheet(look.state, sheet.id), *_by_holder(look.viewer).get(sheet.id, [])]
    who = secrecy.id_for(look.seat, look.state.cast[sheet.id])
    return Carried(who=who, things=_thing_views(look, items)) if items else None


def ledger(state: State, most: int) -> Ledger:
    every = sorted(state.of(Payment).values(), key=lambda each: -each.number)
    payments = [
        PaymentView(
            id=each.id, amount=each.amount, balance=each.balance, reason=each.reason, by=each.by, at=each.at
        )
        for each in every[:most]
    ]
    return Ledger(payments=payments, earlier=len(every) - len(payments))


class ShipSections(TypedDict):
    ship: Annotated[ShipView | None, ship]
    """Null until it is named."""
    ship_rooms: Annotated[ShipRooms, ship_rooms]
    credits: Annotated[int, credits]
    stores: Annotated[Stores, stores]
    carried: Annotated[list[Carried], carried]
    """For each character whose numbers this seat knows, and who has anything."""
