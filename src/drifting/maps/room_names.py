"""Names for generated rooms, and where on a ship a name belongs."""

import re
from random import Random

from drifting.maps.plan import Style

_ABOARD = (
    "Galley, Sick Bay, Cargo Hold, Bunks, Workshop, Life Support, Mess Hall, Armoury, Laundry, "
    "Hydroponics, Computer Core, Showers, Stores, Laboratory, Brig, Captain's Cabin, Escape Pods, "
    "Cold Store, Radio Room, Hangar, Gym, Lost Property, Water Tanks, Lounge, Broom Cupboard, Chart Room, "
    "Cryo Bay, Library, Biscuit Vault, Chapel, Quarantine, Pump Room, Suit Lockers, Cinema, Post Room, "
    "Battery Room, Guest Cabin, Complaints"
)
_ON_THE_GROUND = (
    "Meeting Hall, Well, Market, Workshop, Healer's Hut, Granary, Watchtower, Kitchen, Stores, Shrine, "
    "Stables, Bunkhouse, Forge, Scrapyard, Bathhouse, Radio Mast, Tavern, Lock-up, Garden, Generator, "
    "School, Mill, Kennels, Landing Pad"
)
FORE = re.compile(r"bridge|cockpit|helm|command|flight deck", re.IGNORECASE)
AFT = re.compile(r"engine|drive|reactor", re.IGNORECASE)
ROOMY = re.compile(r"cargo|hold|hall|hangar|mess|hydroponics|lounge", re.IGNORECASE)
AIRLOCK = re.compile(r"air ?lock|dock|gate", re.IGNORECASE)


def filled(names: list[str], count: int, style: Style, random: Random) -> list[str]:
    """The names given, and stock ones to make up the count. The everyday ones tend to come first."""
    if len(names) >= count:
        return names
    stock = (_ON_THE_GROUND if style == "site" else _ABOARD).split(", ")
    ranks = {name: rank + 12 * random.random() for rank, name in enumerate(stock)}
    stock.sort(key=ranks.__getitem__)
    if style != "site":
        ends = ("Bridge" if style == "ship" else "Command", "Engine Room" if style == "ship" else "Reactor")
        stock[:0] = [
            end for end, kind in zip(ends, (FORE, AFT), strict=True) if not any(map(kind.search, names))
        ]
    stock += [f"Cabin {number + 1}" for number in range(count)]
    taken = {each.casefold() for each in names}
    return [*names, *(each for each in stock if each.casefold() not in taken)][:count]


def room_ids(names: list[str]) -> dict[str, str]:
    """An id for each name: "Sick Bay" is `sick-bay`. Only corridors' ids hold a colon."""
    ids: dict[str, str] = {}
    for name in names:
        slug = re.sub(r"\W+", "-", name.casefold().replace("'", "")).strip("-") or "room"
        while slug in ids.values():
            slug += "-2"
        ids[name] = slug
    return ids
