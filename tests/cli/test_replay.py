import json
from pathlib import Path

import pytest

from tests.cli.run_drift import drift
from tests.table.playing import CAST

ATTACK = {"do": "attack", "who": "vex", "target": "grub", "weapon": "pistol", "dice": [12, 20]}


def scene_file(tmp_path, *steps, name="scene.json", **more):
    path = tmp_path / name
    path.write_text(
        json.dumps({"format": "drift-scene/1", "cast": [CAST["vex"], CAST["grub"]], "steps": steps, **more})
    )
    return path


def test_each_scene_prints_one_line_of_json(tmp_path):
    ran = drift("replay", scene_file(tmp_path, ATTACK), scene_file(tmp_path, name="EMPTY.JSON"), "--json")
    first, second = map(json.loads, ran.out.splitlines())
    assert (first["cast"]["grub"]["health"], first["outcomes"], second["rolls"]) == (1, ["vex"], [])


def test_people_get_each_roll_explained_with_its_rule(tmp_path):
    assert (
        "R3  Vex: Fingers 8 + Eyes 7 = 15. Rolled 12: Super Success"
        in drift("replay", scene_file(tmp_path, ATTACK)).out
    )


def test_a_warning_goes_to_standard_error_and_stops_nothing(tmp_path):
    ran = drift("replay", scene_file(tmp_path, {"do": "start"}, ATTACK, {**ATTACK, "dice": [20]}), "--json")
    assert len(ran.json["outcomes"]) == 2
    assert "step 3: Vex has already used this turn's action." in ran.err
    assert "step 3: It brought too few dice" in ran.err


def test_keys_and_fixed_words_match_in_any_letter_case(tmp_path):
    step = {"Do": "TASK", "Who": "Vex", "Attributes": ["Brain", "Eyes and Ears"], "DICE": ["12"]}
    ran = drift("replay", scene_file(tmp_path, step, format="Drift-Scene/1"), "--json")
    assert ran.json["rolls"] == [{"who": "vex", "die": 12, "total": 16, "level": "super"}]


@pytest.mark.parametrize(
    ("step", "complaint"),
    [
        ({"do": "atack"}, "The nearest is 'attack'"),
        ({**ATTACK, "target": "gub"}, "'gub'"),
        ({**ATTACK, "dice": [21, 1]}, "dice"),
        ({**ATTACK, "dice": [True, 1]}, "dice"),
        ({**ATTACK, "wepon": "pistol"}, "'weapon'"),
        ("attack", "A command is an object"),
    ],
)
def test_a_bad_step_is_named_with_its_file_and_its_number(tmp_path, step, complaint):
    ran = drift("replay", scene_file(tmp_path, ATTACK, step), "--json")
    assert (ran.status, ran.out) == (2, "")
    assert "scene.json: step 2" in ran.err and complaint in ran.err


def test_the_scene_in_the_manual_plays_without_a_warning(tmp_path):
    manual = (Path(__file__).parents[2] / "docs" / "scenes.md").read_text(encoding="utf-8")
    (tmp_path / "manual.yaml").write_text(manual.split("```yaml")[1].split("```")[0])
    ran = drift("replay", tmp_path / "manual.yaml", "--json")
    assert (ran.err, ran.json["cast"]["grub"]["state"]) == ("", "knocked_out")
