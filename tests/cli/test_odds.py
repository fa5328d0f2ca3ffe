import json
from fractions import Fraction
from itertools import count

import pytest
import yaml

from tests.cli.run_drift import drift
from tests.odds import oracle
from tests.odds.characters import baddie, scene, sheet

HERO, THUG = sheet("hero", "medium melee", arms=7), baddie("thug", "small melee", "small ranged", eyes=9)


@pytest.fixture
def saved(tmp_path):
    numbers = count()

    def save(data):
        path = tmp_path / f"file{next(numbers)}.json"
        path.write_text(json.dumps(data) if isinstance(data, dict) else data.model_dump_json())
        return path

    return save


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ("12", {"super": "1/20", "success": "11/20", "fail": "2/5", "booboo": "0"}),
        ("-3", {"super": "0", "success": "0", "fail": "11/20", "booboo": "9/20"}),
        ("10 --biscuit", {"super": "0", "success": "3/4", "fail": "1/4", "booboo": "0"}),
        ("10 --versus 10", {"win": "19/40", "lose": "19/40", "nobody": "1/20"}),
        ("10 --versus 10 --tie reroll", {"win": "1/2", "lose": "1/2", "nobody": "0"}),
        ("10 --versus 10 --both-fail NOBODY", {"win": "29/80", "lose": "29/80", "nobody": "11/40"}),
        ("8 --team 8", {"super": "0", "success": "3/4", "fail": "1/4", "booboo": "0"}),
        ("8 --team 8 --need all", {"super": "0", "success": "1/4", "fail": "3/4", "booboo": "0"}),
        ("7 --unaware", {"hit": "9/10", "miss": "1/10"}),
        ("7 --undefended roll", {"hit": "7/20", "miss": "13/20"}),
        (
            "13 --unaware --weapon medium --armor 1",
            {"hit": "1", "miss": "0", "damage": {"2": "9/10", "3": "1/10"}},
        ),
    ],
)
def test_odds_are_fractions_in_text(arguments, expected):
    assert drift("odds", *arguments.split(), "--json").json == expected


def test_odds_for_people_are_a_table_with_bars():
    out = drift("odds", 12, "--versus", 9, "--weapon", "small").out
    assert all(each in out for each in ("Win", "66.0%", "33/50", "█", "Health lost"))


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        ("9 --versus 9 --team 9", "--versus and --team"),
        ("9 --need all", "Add --team"),
        ("9 --weapon small", "Add --versus"),
        ("9 --versus 9 --armour 1", "Add --weapon"),
        ("9" + " --team 9" * 100, "at most 100"),
        ("nine", "TOTAL"),
    ],
)
def test_flags_that_make_no_sense_together_are_refused(arguments, says):
    ran = drift("odds", *arguments.split())
    assert (ran.status, ran.out) == (2, "")
    assert says.lower() in ran.err.lower()


def test_a_duel_is_exact(saved):
    win, lose = oracle.duel(HERO, THUG)
    assert drift("duel", saved(HERO), saved(THUG), "--json").json == {
        "win": str(win),
        "lose": str(lose),
        "endless": False,
    }
    assert f"{float(win):.1%}" in drift("duel", saved(HERO), saved(THUG)).out


def test_a_duel_follows_a_house_rule(saved):
    ran = drift("duel", saved(HERO), saved(THUG), "--both-fail", "reroll", "--json")
    assert Fraction(ran.json["win"]) == oracle.duel(HERO, THUG, "reroll")[0]


def test_a_duel_and_a_simulation_follow_the_house_rule_on_wounds(saved):
    exact = [
        Fraction(drift("duel", saved(HERO), saved(THUG), "--wounds", each, "--json").json["win"])
        for each in ("left", "lost")
    ]
    assert exact[0] == oracle.duel(HERO, THUG)[0] != exact[1]
    flags = "--fights", 1_000_000, "--seed", 1, "--tactic", "brawl", "--wounds", "lost", "--json"
    simulated = drift("simulate", saved(scene(HERO, THUG)), *flags).json["crew_win"]
    assert abs(simulated - exact[1]) < abs(simulated - exact[0])


def test_a_duel_in_which_nobody_can_be_hurt_says_so(saved):
    tank = saved(sheet("tank", armour=2))
    ran = drift("duel", tank, tank, "--json")
    assert ran.json["win"] == "0"
    assert "Nobody can be hurt" in ran.err
    assert "Nobody can be hurt" in drift("duel", tank, tank).out


def test_a_simulation_ignores_the_steps_and_repeats_with_a_seed(saved, tmp_path):
    data = scene(HERO, THUG) | {"steps": [{"do": "juggle"}]}
    as_yaml = tmp_path / "fight.YML"
    as_yaml.write_text(yaml.safe_dump(data))
    first, second = (
        drift("simulate", path, "--fights", 2000, "--seed", 3, "--tactic", "brawl", "--json").json
        for path in (saved(data), as_yaml)
    )
    assert first["fights"] == 2000
    assert first["crew_win"] == pytest.approx(oracle.duel(HERO, THUG)[0], abs=0.03)
    assert first.pop("seconds") > 0 < second.pop("seconds")
    assert first == second


def test_a_simulation_takes_house_rules_from_the_scene_or_from_flags(saved):
    def rounds(data, *flags):
        return drift("simulate", saved(data), "--fights", 500, "--seed", 1, "--json", *flags).json["rounds"]

    plain = scene(HERO, THUG, THUG)
    assert (
        rounds(scene(HERO, THUG, THUG, pile_on="any")) == rounds(plain, "--pile-on", "any") != rounds(plain)
    )


def test_a_simulation_for_people_has_a_verdict_risks_rounds_and_what_it_leaves_out(saved):
    marked_up = HERO.model_copy(update={"name": "[red]Hero[/red]"})
    out = drift("simulate", saved(scene(marked_up, THUG)), "--fights", 500).out
    for each in ("the crew win", "95% interval", "[red]Hero[/red]", "Goes down", "Ends in round", "Left out"):
        assert each in out


def test_a_fight_that_can_never_end_says_so_at_once(saved):
    path = saved(scene(sheet("a", armour=9), baddie("b", armour=9)))
    ran = drift("simulate", path, "--fights", 100_000_000, "--json")
    assert (ran.json["crew_win"], ran.json["unfinished"]) == (0, 1)
    assert "never ends" in ran.err
    assert "Stalemate" in drift("simulate", path).out


@pytest.mark.parametrize(
    ("data", "fights", "says"),
    [
        (HERO, 10, "a character, not a scene, which lists its characters under 'cast'"),
        (scene(HERO), 10, "file0.json: cast: There is no baddie"),
        (scene(HERO, THUG), 10**9, "--fights is 1,000,000,000"),
    ],
)
def test_a_simulation_that_cannot_be_run_names_the_cause(saved, data, fights, says):
    ran = drift("simulate", saved(data), "--fights", fights)
    assert (ran.status, ran.out) == (2, "")
    assert says in ran.err


def test_a_long_run_shows_progress_on_standard_error(saved, monkeypatch):
    monkeypatch.setattr("drifting.cli.charts.QUIET_SECONDS", 0)
    ran = drift("simulate", saved(scene(HERO, THUG)), "--fights", 2000, "--json")
    assert ran.json["fights"] == 2000
    assert "2,000 of 2,000 fights" in ran.err
