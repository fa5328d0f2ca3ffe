"""What makes a Crew Member legal, the nearest sheet that is, and the baddies' tiers."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import combinations_with_replacement
from typing import Literal, NamedTuple

from drifting.rules.attributes import ATTRIBUTES, HIGHEST_VALUE, LOWEST_VALUE
from drifting.rules.character import Attributes, Character
from drifting.rules.house import HouseRules
from drifting.rules.typed import name_key

CREW_POINTS = 45  # C2
CREW_SPECIALTIES = 3  # C3
CREW_FLAWS = 2  # C3
DEFAULT_HOUSE = HouseRules()

Duplicates = Literal["twice", "one_pair"]
Tier = Literal["amateur", "average", "skilled", "master"]


class Allowance(NamedTuple):
    points: int
    specialties: int
    flaws: int


# C4
TIERS: dict[Tier, Allowance] = {
    "amateur": Allowance(35, 1, 3),
    "average": Allowance(40, 2, 3),
    "skilled": Allowance(45, 3, 3),
    "master": Allowance(55, 4, 2),
}


def excess_repeats(values: Iterable[int], house: HouseRules) -> list[int]:
    """C2: the values that repeat too much. None may appear three times; `one_pair` allows a single pair."""
    repeated = {value: count for value, count in Counter(values).items() if count > 1}
    too_many_pairs = house.duplicates == "one_pair" and len(repeated) > 1
    return sorted(value for value, count in repeated.items() if count > 2 or too_many_pairs)


def legal_sets(house: HouseRules = DEFAULT_HOUSE, points: int = CREW_POINTS) -> tuple[tuple[int, ...], ...]:
    """C2: every way to spread the points, each from its lowest value to its highest."""
    return _legal_sets(house.duplicates, points)


@cache
def _legal_sets(duplicates: Duplicates, points: int) -> tuple[tuple[int, ...], ...]:
    house = HouseRules(duplicates=duplicates)
    spreads = combinations_with_replacement(range(LOWEST_VALUE, HIGHEST_VALUE + 1), len(ATTRIBUTES))
    return tuple(each for each in spreads if sum(each) == points and not excess_repeats(each, house))


def nearest_legal(attributes: Attributes, house: HouseRules = DEFAULT_HOUSE) -> Attributes:
    """C2: the legal Attributes that are the fewest points away, keeping their order from weak to strong."""
    ranked = sorted(ATTRIBUTES, key=attributes.__getitem__)

    def distance(spread: tuple[int, ...]) -> tuple[int, int]:
        steps = [abs(attributes[name] - value) for name, value in zip(ranked, spread, strict=True)]
        return sum(steps), sum(map(bool, steps))

    # Matching lowest to lowest is the cheapest way to reach any one set.
    return Attributes(**dict(zip(ranked, min(legal_sets(house), key=distance), strict=True)))


def crew_problems(character: Character, house: HouseRules = DEFAULT_HOUSE) -> list[str]:
    """C2, C3: a sentence, with its fix, for each thing that keeps a sheet from being a legal Crew Member."""
    problems = []
    if faults := list(_attribute_faults(character.attributes, house)):
        problems.append(f"The attributes {'; and they '.join(faults)}. {_nearest_fix(character, house)}")
    problems += _list_problems(character.specialties, CREW_SPECIALTIES, "Specialties")
    problems += _list_problems(character.flaws, CREW_FLAWS, "Flaws")
    return problems


def _attribute_faults(attributes: Attributes, house: HouseRules) -> Iterator[str]:
    values = [attributes[name] for name in ATTRIBUTES]
    if sum(values) != CREW_POINTS:
        yield f"add up to {sum(values)} points, not {CREW_POINTS}"
    if high := [
        f"{name.title()} {attributes[name]}" for name in ATTRIBUTES if attributes[name] > HIGHEST_VALUE
    ]:
        yield f"go above {HIGHEST_VALUE} ({_listed(high)})"
    if repeated := excess_repeats(values, house):
        limit = "no value may appear more than twice"
        if house.duplicates == "one_pair":
            limit = "only one value may repeat, as a single pair"
        uses = [
            f"{value} ({', '.join(name.title() for name in ATTRIBUTES if attributes[name] == value)})"
            for value in repeated
        ]
        yield f"repeat {_listed(uses)}, where {limit}"


def _nearest_fix(character: Character, house: HouseRules) -> str:
    now, legal = character.attributes, nearest_legal(character.attributes, house)
    changes = [
        f"{'raise' if legal[name] > now[name] else 'lower'} {name.title()} from {now[name]} to {legal[name]}"
        for name in ATTRIBUTES
        if legal[name] != now[name]
    ]
    return f"The nearest fix: {_listed(changes)}."


def _list_problems(entries: tuple[str, ...], wanted: int, plural: str) -> Iterator[str]:
    if spare := len(entries) - wanted:
        fix = f"remove {spare}" if spare > 0 else f"add {-spare}"
        yield f"A Crew Member has {wanted} {plural}, and this one has {len(entries)}: {fix}."
    for entry, count in Counter(map(name_key, entries)).items():
        if count > 1:
            yield f"The {plural} list '{entry}' more than once: make each one different."


def _listed(items: list[str]) -> str:
    return items[0] if len(items) == 1 else f"{', '.join(items[:-1])} and {items[-1]}"
