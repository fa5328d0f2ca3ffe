from drifting.lab.build import YARDSTICK, build_of
from drifting.rules.attributes import ATTRIBUTES
from drifting.rules.house import HouseRules
from tests.odds import oracle
from tests.odds.characters import DEFAULT, sheet


def chances(character, house=DEFAULT):
    build = build_of(character, house)
    return {each.label: each.chance for each in build.tasks + build.fighting}


def test_a_build_names_its_best_and_worst():
    hacker = sheet("vex", "small melee", brain=9, eyes=7, arms=1, skin=3)
    assert build_of(hacker, DEFAULT).words == "Best at hacking. Keep away from lifting."
    found = chances(hacker)
    assert (found["Hacking"], found["Lifting"]) == (0.8, 0.2)
    assert found["Shooting"] == float(oracle.clash(12, 10).marginals[0].probability(1))
    assert found["Dodging"] == float(1 - oracle.clash(10, 12).marginals[0].probability(1))
    assert found["Melee duel"] == float(oracle.duel(hacker, YARDSTICK)[0])


def test_a_point_in_any_attribute_moves_the_picture_upwards():
    before = chances(sheet("plain"))
    for attribute in ATTRIBUTES:
        after = chances(sheet("plain", **{attribute: 6}))
        assert after != before
        assert all(after[label] >= chance for label, chance in before.items())


def test_a_build_follows_the_house_rules():
    assert (
        chances(sheet("plain"), HouseRules(tie="reroll"))["Hitting"]
        == 0.5
        > chances(sheet("plain"))["Hitting"]
    )
