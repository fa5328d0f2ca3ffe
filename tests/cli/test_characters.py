import json
from pathlib import Path

import pytest

from tests.cli.run_drift import drift
from tests.files.samples import VEX, vex_with


@pytest.fixture
def saved(tmp_path):
    def saved(sheet):
        (tmp_path / "vex.json").write_text(json.dumps(sheet))
        return tmp_path / "vex.json"

    return saved


def test_a_check_prints_the_sheet_with_health_and_totals(saved):
    checked = drift("crew", "check", saved(VEX), "--json").json
    assert {key: checked[key] for key in VEX} == VEX
    assert checked["health"] == 3
    assert (checked["totals"]["ranged"], checked["totals"]["melee_defence"]) == (15, 10)


def test_a_check_prints_the_tags_guessed_for_each_specialty_and_flaw(saved):
    sheet = VEX | {"specialties": ["Hacking", "pistols", "qwerty"], "flaws": ["heights", "zero-g"]}
    assert drift("crew", "check", saved(sheet), "--json").json["tags"] == {
        "Hacking": ["computers"],
        "pistols": ["shooting"],
        "qwerty": [],
        "heights": ["climbing"],
        "zero-g": ["vacuum"],
    }


@pytest.mark.parametrize("command", [["crew", "random"], ["baddie", "Master"]])
def test_what_is_printed_reads_back_unchanged(saved, command):
    made = drift(*command, "--seed", 7, "--json").json
    assert made == drift(*command, "--seed", 7, "--json").json != drift(*command, "--seed", 8, "--json").json
    checked = drift("crew", "check", saved(made), "--json").json
    assert made.items() < checked.items()
    assert drift("crew", "check", saved(checked), "--json").json == checked


def test_an_illegal_crew_member_gets_status_2_and_the_nearest_fix(saved):
    ran = drift("crew", "check", saved(vex_with(mouth=5)), "--json")
    assert (ran.status, ran.out) == (2, "")
    assert "vex.json" in ran.err and "raise Heart from 5 to 6" in ran.err


def test_any_baddie_is_allowed(saved):
    assert (
        drift("crew", "check", saved(vex_with(skin=40) | {"kind": "baddie"}), "--json").json["health"] == 40
    )


def test_the_house_rule_for_repeats_can_be_chosen(saved):
    two_pairs = saved(vex_with(brain=8, arms=3))
    assert drift("crew", "check", two_pairs).status == 0
    assert drift("crew", "check", two_pairs, "--duplicates", "one_pair").status == 2


def test_markup_in_a_sheet_stays_text_in_the_terminal(saved):
    ran = drift("crew", "check", saved(VEX | {"name": "[/bold] :cat:", "gear": ["[red]rope"]}))
    assert "[/bold] :cat:" in ran.out and "[red]rope" in ran.out


def test_an_unknown_tier_lists_the_tiers():
    ran = drift("baddie", "boss")
    assert ran.status == 2 and "amateur" in ran.err


def test_a_sheet_is_printed_even_if_illegal_but_with_a_warning(saved, tmp_path):
    ran = drift(
        "sheet", saved(vex_with(mouth=5)), "--out", tmp_path / "vex.pdf", "--paper", "Letter", "--json"
    )
    assert "44 points" in ran.err and "44 points" in ran.json["warnings"][0]
    assert (tmp_path / "vex.pdf").read_bytes().startswith(b"%PDF")


def test_a_sheet_never_overwrites_the_character(saved):
    file = saved(VEX)
    assert drift("sheet", file, "--out", file).status == 2
    assert json.loads(file.read_text()) == VEX


def test_a_sheet_that_cannot_be_written_gets_status_2(tmp_path):
    ran = drift("sheet", "--blank", "--out", tmp_path / "absent" / "blank.pdf")
    assert ran.status == 2 and "can't be written" in ran.err


def test_the_example_in_the_manual_is_legal(tmp_path):
    manual = (Path(__file__).parents[2] / "docs" / "characters.md").read_text(encoding="utf-8")
    (tmp_path / "vex.yaml").write_text(manual.split("```yaml")[1].split("```")[0], encoding="utf-8")
    assert drift("crew", "check", tmp_path / "vex.yaml").out.endswith("This Crew Member is legal.\n")


def test_experience_is_legal_once_it_is_listed_and_the_refusal_says_how(saved):
    veteran = vex_with(skin=4)
    ran = drift("crew", "check", saved(veteran))
    assert ran.status == 2
    assert "as in experience: [" in ran.err
    listed = veteran | {"Experience": ["SKIN"], "tags": {"hacking": ["computers"]}}
    assert drift("crew", "check", saved(listed), "--json").json["experience"] == ["skin"]
