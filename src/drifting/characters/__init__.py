"""Random Crew Members and baddies, and suggestions for people who make their own."""

import random
import tomllib
from collections.abc import Sequence
from importlib.resources import files
from typing import get_args

from drifting.characters.faces import guess_face
from drifting.rules.attributes import ATTRIBUTES
from drifting.rules.character import Attributes, Character, FaceKind, Size, Weapon, WeaponType
from drifting.rules.combat import attack_total
from drifting.rules.creation import CREW_FLAWS, CREW_SPECIALTIES, TIERS, Tier, legal_sets
from drifting.rules.house import DEFAULT_HOUSE, HouseRules

__all__ = ["FLAWS", "SPECIALTIES", "random_baddie", "random_crew"]

_WORDS = tomllib.loads(files(__name__).joinpath("words.toml").read_text(encoding="utf-8"))

SPECIALTIES: tuple[str, ...] = tuple(_WORDS["specialties"])
FLAWS: tuple[str, ...] = tuple(_WORDS["flaws"])

_BADDIE_FACES: dict[str, FaceKind] = {
    name: face for face, names in _WORDS["baddies"]["faces"].items() for name in names
}
_FIRST_AID_KIT = "first aid kit"
_STURDY_SKIN = 3  # with less, one hit from a small weapon leaves them dying
_PORTRAITS = 2**31
_CREW_SIZES: tuple[Size, ...] = ("small", "small", "medium")
_BADDIE_SIZES: dict[Tier, tuple[Size, ...]] = {
    "amateur": ("small",),
    "average": ("small", "small", "medium"),
    "skilled": ("small", "medium", "medium"),
    "master": ("medium", "medium", "heavy"),
}


def random_crew(rng: random.Random, house: HouseRules = DEFAULT_HOUSE) -> Character:
    """A legal Crew Member, ready to play."""
    attributes = _dealt(rng.choice(legal_sets(house)), rng)
    gear = rng.sample(_WORDS["gear"], 3)
    if rng.randrange(3) == 0:
        gear[0] = _FIRST_AID_KIT
    return Character(
        name=f"{rng.choice(_WORDS['given_names'])} {rng.choice(_WORDS['family_names'])}",
        attributes=attributes,
        specialties=tuple(rng.sample(SPECIALTIES, CREW_SPECIALTIES)),
        flaws=tuple(rng.sample(FLAWS, CREW_FLAWS)),
        weapons=_weapons(attributes, _CREW_SIZES, rng),
        gear=tuple(gear),
        looks=f"{rng.choice(_WORDS['builds'])}, with {rng.choice(_WORDS['features'])}.",
        background=f"{rng.choice(_WORDS['pasts'])} {rng.choice(_WORDS['reasons'])}",
        portrait=rng.randrange(_PORTRAITS),
    )


def random_baddie(tier: Tier, rng: random.Random) -> Character:
    """A named and armed baddie, with the tier's points, Specialties and Flaws."""
    allowance, words = TIERS[tier], _WORDS["baddies"]
    attributes = _dealt(rng.choice(legal_sets(points=allowance.points)), rng)
    title, name = rng.choice(words["titles"][tier]), rng.choice(words["names"])
    return Character(
        name=f"{title} {name}",
        kind="baddie",
        attributes=attributes,
        specialties=tuple(rng.sample(words["specialties"], allowance.specialties)),
        flaws=tuple(rng.sample(words["flaws"], allowance.flaws)),
        weapons=_weapons(attributes, _BADDIE_SIZES[tier], rng),
        armour=1 if tier == "master" else 0,
        portrait=rng.randrange(_PORTRAITS),
        face=guess_face(title) or _BADDIE_FACES.get(name, "person"),
    )


def _dealt(spread: Sequence[int], rng: random.Random) -> Attributes:
    values = list(spread)
    skin = rng.choice([value for value in values if value >= _STURDY_SKIN])
    values.remove(skin)
    rng.shuffle(values)
    values.insert(ATTRIBUTES.index("skin"), skin)
    return Attributes(**dict(zip(ATTRIBUTES, values, strict=True)))


def _weapons(attributes: Attributes, sizes: Sequence[Size], rng: random.Random) -> tuple[Weapon, ...]:
    """The type of weapon that they are best with, and a small melee one if that is ranged."""
    best = max(get_args(WeaponType), key=lambda kind: attack_total(attributes, kind))
    main = _weapon(best, rng.choice(sizes), rng)
    return (main,) if best == "melee" else (main, _weapon("melee", "small", rng))


def _weapon(kind: WeaponType, size: Size, rng: random.Random) -> Weapon:
    return Weapon(name=rng.choice(_WORDS["weapons"][kind][size]), size=size, type=kind)
