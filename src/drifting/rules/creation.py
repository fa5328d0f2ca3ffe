"""What makes a Crew Member legal, the nearest sheet that is, and the baddies' tiers."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from itertools import combinations_with_replacement
from typing import Literal, NamedTuple

from drifting.phrases import listed
from drifting.rules.attributes import ATTRIBUTES, HIGHEST_VALUE, LOWEST_VALUE, Attribute
from drifting.rules.character import LARGEST, Attributes, Character, Gain
from drifting.rules.experience import before_experience
from drifting.rules.house import DEFAULT_HOUSE, Duplicates, HouseRules
from drifting.rules.input_model import name_key

CREW_POINTS = 45  # C2
CREW_SPECIALTIES = 3  # C3
CREW_FLAWS = 2  # C3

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


def starting_values(character: Character) -> dict[Attribute, int]:
    """C5: the Attributes without their Experience, which are what C2 judges."""
    return {name: before_experience(character, name) for name in ATTRIBUTES}


def specialties_allowed(character: Character) -> int:
    """C3, C5: three, and any that Experience added."""
    return CREW_SPECIALTIES + character.experience.count("specialty")


def nearest_legal(
    attributes: Attributes, house: HouseRules = DEFAULT_HOUSE, experience: tuple[Gain, ...] = ()
) -> Attributes:
    """C2, C5: the legal Attributes that are the fewest points away, with their Experience kept.

    Where no sheet can hold that much Experience, some come out above the cap.
    """
    start = {name: attributes[name] - experience.count(name) for name in ATTRIBUTES}
    room = {name: HIGHEST_VALUE - experience.count(name) for name in ATTRIBUTES}
    ranked = sorted(ATTRIBUTES, key=start.__getitem__)

    def dealt(spread: tuple[int, ...]) -> dict[Attribute, int]:
        """Gives the highest value to the highest Attribute that has room, which moves the fewest points."""
        waiting, values = ranked[::-1], {}
        for value in reversed(spread):
            name = next((each for each in waiting if value <= room[each]), waiting[0])
            waiting.remove(name)
            values[name] = value
        return values

    def distance(values: Mapping[Attribute, int]) -> tuple[int, int, int]:
        steps = [abs(start[name] - values[name]) for name in ATTRIBUTES]
        return sum(values[name] > room[name] for name in ATTRIBUTES), sum(steps), sum(map(bool, steps))

    nearest = min(map(dealt, legal_sets(house)), key=distance)
    return Attributes(**{name: min(LARGEST, nearest[name] + experience.count(name)) for name in ATTRIBUTES})


def unrecorded_experience(character: Character, house: HouseRules = DEFAULT_HOUSE) -> tuple[Gain, ...]:
    """C5: gains that would account for all that a sheet has too much of, for one that doesn't list them.

    Which Attribute rose can't be told from the sheet, so this is one answer of several.
    """
    now, legal = character.attributes, nearest_legal(character.attributes, house, character.experience)
    gains: list[Gain] = ["specialty"] * (len(character.specialties) - specialties_allowed(character))
    if all(legal[name] <= now[name] <= HIGHEST_VALUE for name in ATTRIBUTES):
        gains += [name for name in ATTRIBUTES for _ in range(now[name] - legal[name])]
    return tuple(gains)


def crew_problems(character: Character, house: HouseRules = DEFAULT_HOUSE) -> list[str]:
    """C2, C3, C5: a sentence, with its fix, for each thing that keeps a Crew Member from being legal."""
    problems = []
    if faults := list(_attribute_faults(character, house)):
        subject = "Without Experience, the" if set(character.experience) - {"specialty"} else "The"
        problems.append(
            f"{subject} attributes {'; and they '.join(faults)}. {_nearest_fix(character, house)}"
        )
    problems += _list_problems(character.specialties, specialties_allowed(character), "Specialties")
    problems += _list_problems(character.flaws, CREW_FLAWS, "Flaws")
    return problems


def fresh_problems(character: Character, before: Character | None, house: HouseRules) -> list[str]:
    """The problems that an edit adds. The Space Man has already accepted the older ones."""
    standing = crew_problems(before, house) if before and before.kind == "crew" else []
    return [problem for problem in crew_problems(character, house) if problem not in standing]


def _attribute_faults(character: Character, house: HouseRules) -> Iterator[str]:
    start, now = starting_values(character), character.attributes
    if sum(start.values()) != CREW_POINTS:
        yield f"add up to {sum(start.values())} points, not {CREW_POINTS}"
    if high := [name for name in ATTRIBUTES if now[name] > HIGHEST_VALUE]:
        counted = ", once it is counted" if set(high) & set(character.experience) else ""
        values = listed([f"{name.title()} {now[name]}" for name in high])
        yield f"go above {HIGHEST_VALUE} ({values}){counted}"
    if low := [f"{name.title()} {value}" for name, value in start.items() if value < LOWEST_VALUE]:
        yield f"go below {LOWEST_VALUE} ({listed(low)})"
    if repeated := excess_repeats(start.values(), house):
        limit = "no value may appear more than twice"
        if house.duplicates == "one_pair":
            limit = "only one value may repeat, as a single pair"
        uses = [
            f"{value} ({', '.join(name.title() for name in ATTRIBUTES if start[name] == value)})"
            for value in repeated
        ]
        yield f"repeat {listed(uses)}, where {limit}"


def _nearest_fix(character: Character, house: HouseRules) -> str:
    now, legal = character.attributes, nearest_legal(character.attributes, house, character.experience)
    if any(legal[name] > HIGHEST_VALUE for name in ATTRIBUTES):
        return "No legal sheet holds that much Experience: take some off the list."
    changes = [
        f"{'raise' if legal[name] > now[name] else 'lower'} {name.title()} from {now[name]} to {legal[name]}"
        for name in ATTRIBUTES
        if legal[name] != now[name]
    ]
    return f"The nearest fix: {listed(changes)}."


def _list_problems(entries: tuple[str, ...], wanted: int, plural: str) -> Iterator[str]:
    if spare := len(entries) - wanted:
        fix = f"remove {spare}" if spare > 0 else f"add {-spare}"
        yield f"A Crew Member has {wanted} {plural}, and this one has {len(entries)}: {fix}."
    for entry, count in Counter(map(name_key, entries)).items():
        if count > 1:
            yield f"The {plural} list '{entry}' more than once: make each one different."
