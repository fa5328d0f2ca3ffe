import json

import pytest

from tests.cli.run_drift import drift
from tests.stories.small_stories import EXAMPLE, PICNIC, sheet


@pytest.fixture
def leak(tmp_path):
    path = tmp_path / "leak.yaml"
    path.write_text(EXAMPLE, encoding="utf-8")
    return path


def test_the_list_names_the_stories():
    assert "hunt" in [each["id"] for each in drift("story", "list", "--json").json]


def test_a_bot_plays_consecutive_seeds_and_a_seed_always_gives_the_same_run():
    ran = drift("story", "play", "hunt", "--bot", "careful", "--seed", 4, "--runs", 2, "--json")
    runs = [json.loads(line) for line in ran.out.splitlines()]
    assert [list(each) for each in runs] == [["seed", "won", "ending", "choices", "text", "beats"]] * 2
    assert runs[1] == drift("story", "play", "HUNT", "--bot", "careful", "--seed", 5, "--json").json
    assert runs[0]["text"] != runs[1]["text"]


def test_the_guides_example_is_sound_however_it_is_saved(leak):
    clean = drift("story", "play", leak, "--bot", "careful", "--seed", 1, "--json").json
    leak.write_bytes(EXAMPLE.replace("\n", "\r\n").encode("utf-16"))
    assert drift("story", "check", leak).out.endswith("is sound: one situation and two endings.\n")
    assert drift("story", "play", leak, "--bot", "careful", "--seed", 1, "--json").json == clean


def test_check_names_the_file_and_the_place(leak):
    leak.write_text(EXAMPLE.replace("next: hole", "next: whole"), encoding="utf-8")
    ran = drift("story", "check", leak)
    assert ran.status == 2
    assert (
        f"{leak}: actions.look.do #2.next: there is no situation called 'whole'; did you mean 'hole'?"
        in ran.err
    )


def test_check_scores_a_design(leak):
    assert "MISS 30 to 80 choices at the median" in drift("story", "check", leak, "--runs", 3).out


@pytest.mark.parametrize(
    "arguments", [["nothing"], ["hunt", "hunt"], ["shared"], ["no.yaml"], ["hunt", "--json"]]
)
def test_a_bad_request_gets_a_sentence(arguments):
    ran = drift("story", "play", *arguments)
    assert (ran.status, ran.out) == (2, "")
    assert ran.err.strip().endswith(".")


def test_a_person_plays_in_the_terminal_saves_the_log_and_carries_on(leak, tmp_path, monkeypatch):
    crew, log = tmp_path / "vex.json", tmp_path / "log.txt"
    crew.write_text(json.dumps(sheet("Vex")), encoding="utf-8")
    opening = "r,1,3,what,1,m,p,k,o,Is it wet?,2,t,Sulk,k,b,t,Hum,1,1,3".split(",")  # noqa: SIM905
    afterwards = [str(log), str(leak)]

    def typed(prompt):
        if prompt.startswith(("To save", "Carry on")):
            return afterwards.pop(0)
        return opening.pop(0) if opening else "1" if afterwards else "q"

    monkeypatch.setattr("builtins.input", typed)
    printed = drift("story", "play", leak, "--seed", 2, "--crew", crew).out
    assert "Specialty: hacking (piloting and finding the way)" in printed
    assert "Wants to be paid first." in printed
    assert "The oracle is asked: Is it wet?" in printed
    assert "Sulk" not in printed
    assert "Type a number from" not in printed
    assert "Vex: Brain 9 + Fingers 8 = 17." in printed
    assert log.read_text(encoding="utf-8").startswith("Captain's log: The ")
    assert "Vex: Health 3/3" in printed.split("Captain's log")[1]


def at_the_picnic(monkeypatch, *typed, crew=()):
    lines = iter([*typed, "q"])
    monkeypatch.setattr(
        "builtins.input", lambda prompt: "" if prompt.startswith(("To save", "Carry")) else next(lines)
    )
    return drift("story", "play", PICNIC, "--seed", 1, *crew).out


def test_a_typed_idea_is_read_back_before_it_is_tried(monkeypatch):
    idea = "Cut the hamper open with a saw"
    doubted = at_the_picnic(monkeypatch, "aaaa", idea, "b")
    assert doubted.count("You mean…") == 1
    assert " 1. Saw the lid off\n    3 min" in doubted
    assert "It comes off." not in doubted
    assert "It comes off." in at_the_picnic(monkeypatch, idea, "")


def test_the_terminal_shows_a_scenes_notebook_things_and_roles(monkeypatch):
    printed = at_the_picnic(monkeypatch, "k", "l")
    assert "The menu\n  It is short.\n  Dish  Price\n  Egg   two" in printed
    assert "Beryl.\nTo hand: the hamper." in printed
    assert printed.count(" wants ") == 3


def test_the_terminal_asks_for_a_missing_tag_which_can_be_given_after_the_first_choice(monkeypatch, tmp_path):
    (tmp_path / "vex.json").write_text(
        json.dumps({**sheet("Vex"), "specialties": ["qqzx", "pistols", "climbing"]})
    )
    printed = at_the_picnic(monkeypatch, "2", "r", "1", "c", crew=("--crew", tmp_path / "vex.json"))
    assert printed.count("When does “qqzx” count? Type r") == 1
    assert "Specialty: qqzx (machines" in printed
