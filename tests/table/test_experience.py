"""C5: Experience is part of the sheet, and C2 and C3 judge the sheet without it."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from drifting.rules.attributes import ATTRIBUTES
from drifting.rules.character import Character
from drifting.rules.creation import crew_problems, nearest_legal, unrecorded_experience
from drifting.table.core.refusal import Forbidden, Refused
from tests.table.playing import ANA, BO, CAST, Table

VEX = CAST["vex"]


def vex_with(experience=None, **raised):
    recorded = {} if experience is None else {"experience": experience}
    return VEX | {"attributes": VEX["attributes"] | raised} | recorded


def sheet_at(table):
    return table.state.sheet("vex").model_dump(mode="json")


def test_a_sheet_with_experience_is_legal_at_another_table_and_its_claim_is_announced():
    table = (
        Table("vex").send("experience", "vex", attribute="skin").send("experience", "vex", specialty="tea")
    )
    other = Table().send("add", character=sheet_at(table), by=ANA)
    assert other.lines() == ["Vex turns up.", "Vex's sheet claims Experience: +1 Skin, +1 Specialty."]
    assert (other["vex"].approval, other["vex"].health) == ("pending", 4)


def test_a_player_mends_a_sheet_with_experience_and_only_more_of_it_is_announced():
    table = Table("vex").send("experience", "vex", attribute="skin").send("send_back", "vex")
    table.send("edit", "vex", character=vex_with(["skin"], skin=4, brain=8, fingers=9), by=ANA)
    assert table.lines() == ["Vex's sheet changes."]
    table.send("edit", "vex", character=vex_with(["skin", "arms"], skin=4, arms=3), by=ANA)
    assert table.lines(BO)[-1] == "Vex's sheet claims Experience: +1 Arms."


@pytest.mark.parametrize("looks", ["", "Singed"])
def test_an_approved_sheet_gains_no_experience_from_its_player(looks):
    with pytest.raises(Forbidden):
        Table("vex").send("edit", "vex", character=vex_with(["skin"], skin=4) | {"looks": looks}, by=ANA)


def test_an_edit_that_says_nothing_of_experience_keeps_the_record_of_what_it_leaves_alone():
    table = Table("vex").send("experience", "vex", attribute="skin")
    table.send("edit", "vex", character=vex_with(skin=4) | {"looks": "Singed"}, by=ANA)
    assert sheet_at(table)["experience"] == ["skin"]
    assert (table.send("edit", "vex", character=VEX).warnings, sheet_at(table)["experience"]) == ((), [])


def test_a_sheet_with_no_record_of_its_experience_can_be_mended_but_not_raised():
    veteran = vex_with(skin=4) | {"specialties": [*VEX["specialties"], "tea"]}
    table = Table().send("add", character=veteran, owner=ANA.id).send("send_back", "vex")
    table.send("edit", "vex", character=veteran | {"flaws": ["greed", "cats"]}, by=ANA)
    assert (sheet_at(table)["flaws"], sheet_at(table)["attributes"]["skin"]) == (["greed", "cats"], 4)
    with pytest.raises(Refused, match="47 points"):
        table.send("edit", "vex", character=vex_with(skin=4, arms=3), by=ANA)


@pytest.mark.parametrize(
    ("sheet", "problem"),
    [
        (vex_with(["mouth"], mouth=7), None),
        (vex_with(["skin", "skin"], skin=5), None),  # three 5s
        (vex_with(["brain", "brain"], brain=11), "go above 10 (Brain 11)"),
        (vex_with(["skin"]), "add up to 44"),
        (vex_with(["arms", "arms"], skin=5), "go below 1 (Arms 0)"),
        (vex_with(["specialty"]), "has 4 Specialties"),
        (vex_with(["arms"] * 200), "No legal sheet holds that much Experience"),
    ],
)
def test_the_cap_stays_and_the_limit_on_repeats_lapses(sheet, problem):
    problems = crew_problems(Character(**sheet))
    assert problem in " ".join(problems) if problem else problems == []


@settings(derandomize=True, max_examples=60, deadline=None)
@given(
    st.lists(st.integers(1, 12), min_size=8, max_size=8), st.lists(st.sampled_from(ATTRIBUTES), max_size=6)
)
def test_the_nearest_fix_is_legal_with_its_experience_kept(values, experience):
    sheet = Character(**vex_with(experience, **dict(zip(ATTRIBUTES, values, strict=True))))
    nearest = nearest_legal(sheet.attributes, experience=sheet.experience)
    assert crew_problems(sheet.model_copy(update={"attributes": nearest})) == []


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(st.sampled_from(["skin", "arms", "legs", "mouth", "heart"]), max_size=4))
def test_experience_with_no_record_can_always_be_accounted_for(gains):
    raised = {name: VEX["attributes"][name] + gains.count(name) for name in gains}
    found = unrecorded_experience(Character(**vex_with(**raised)))
    assert len(found) == len(gains)
    assert crew_problems(Character(**vex_with(found, **raised))) == []
