import random

import pytest

from drifting.characters import FLAWS, SPECIALTIES, random_baddie, random_crew
from drifting.rules.creation import crew_problems
from drifting.rules.house import HouseRules


@pytest.mark.parametrize("duplicates", ["twice", "one_pair"])
def test_random_crew_are_legal_armed_and_varied(duplicates):
    house = HouseRules(duplicates=duplicates)
    crew = [random_crew(random.Random(seed), house) for seed in range(300)]
    for member in crew:
        assert crew_problems(member, house) == []
        assert member.weapons and member.looks and member.background and member.portrait is not None
    assert len({member.name for member in crew}) > 250
    assert 75 < sum("first aid kit" in member.gear for member in crew) < 125


@pytest.mark.parametrize(
    ("tier", "allowance"),
    [("amateur", (35, 1, 3)), ("average", (40, 2, 3)), ("skilled", (45, 3, 3)), ("master", (55, 4, 2))],
)
def test_a_baddie_has_the_allowance_of_its_tier(tier, allowance):
    for seed in range(100):
        baddie = random_baddie(tier, random.Random(seed))
        points = sum(baddie.attributes.model_dump().values())
        assert (points, len(baddie.specialties), len(baddie.flaws)) == allowance
        assert baddie.kind == "baddie" and baddie.weapons


def test_no_suggestion_is_listed_twice():
    assert len({*SPECIALTIES, *FLAWS}) == len(SPECIALTIES) + len(FLAWS)
