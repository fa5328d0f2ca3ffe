import tracemalloc
from dataclasses import replace

import numpy as np
import pytest

from drifting.errors import BadInput
from drifting.odds.duel import duel_odds
from drifting.odds.fight import MOST_FIGHTERS, MOST_FIGHTS, Fight, Fighter
from drifting.odds.sampling import ByteSampler, Sampler
from drifting.odds.sensible_tactic import SensiblePlan
from drifting.odds.simulate import MOST_ENDLESS_FIGHTS, simulate, wilson_interval
from tests.odds.characters import DEFAULT, baddie, fight, sheet

HERO = sheet("hero", "medium melee", skin=7, arms=7)
THUG = baddie("thug", "small melee", skin=8, legs=8, armour=1)
both_tactics = pytest.mark.parametrize("tactic", ["brawl", "sensible"])


@pytest.mark.parametrize("kind", [Sampler, ByteSampler])
@pytest.mark.parametrize("rows", [2, 40_000])
def test_a_lottery_keeps_chances_finer_than_a_256th(kind, rows):
    weights = np.tile([[1, 0, 2, 997], [500, 500, 0, 0]], (rows // 2, 1))
    sampler = kind(weights, np.tile([[0, 1, 2, 3], [4, 5, 6, 7]], (rows // 2, 1)))
    rng = np.random.default_rng(1)
    drawn = np.bincount(sampler.draw(rng.integers(rows, size=1_000_000), rng), minlength=8)
    expected = weights[:2].ravel() * 500
    assert (abs(drawn - expected) <= 4 * np.sqrt(expected)).all()


def test_a_brawl_of_two_lands_on_the_exact_duel():
    low, high = simulate(fight(HERO, THUG), 1_000_000, tactic="brawl", seed=1).interval
    assert low < duel_odds(HERO, THUG, DEFAULT).win < high
    assert high - low < 0.002


def test_a_brawl_of_giants_lands_on_the_exact_duel():
    one, other = sheet("a", "heavy melee", skin=99, arms=6), baddie("b", "heavy melee", skin=90, legs=7)
    low, high = simulate(fight(one, other), 20_000, tactic="brawl", seed=1).interval
    assert low < duel_odds(one, other, DEFAULT).win < high


@both_tactics
def test_a_seed_repeats_a_result_and_another_seed_does_not(tactic):
    first, again, other = (
        replace(simulate(fight(HERO, THUG), 3000, tactic=tactic, seed=seed), seconds=0, seed=0)
        for seed in (7, 7, -7)
    )
    assert first == again != other


def test_a_run_without_a_seed_reports_one_that_repeats_it():
    first = simulate(fight(HERO, THUG), 1000)
    assert simulate(fight(HERO, THUG), 1000, seed=first.seed).rounds == first.rounds


@both_tactics
def test_the_shares_add_up(tactic):
    outlook = simulate(fight(HERO, sheet("pal", skin=2), THUG, THUG), 5000, tactic=tactic, seed=1)
    assert outlook.crew_win + outlook.baddies_win == pytest.approx(1)
    assert sum(outlook.rounds.values()) == pytest.approx(1)
    for risk in outlook.crew:
        assert outlook.baddies_win <= risk.dies <= risk.down <= outlook.someone_down
        assert risk.dies <= outlook.someone_dies


def test_a_sensible_gunner_shoots_where_a_brawler_punches():
    gunner = fight(sheet("gunner", "heavy ranged", arms=1, fingers=8, eyes=9), THUG)
    assert simulate(gunner, 2000, tactic="brawl", seed=1).crew_win < 0.05
    assert simulate(gunner, 2000, seed=1).crew_win > 0.5


def test_once_the_last_baddie_runs_the_deadline_lapses_and_the_dying_get_their_try():
    cast = (
        Fighter(THUG, health=1),
        Fighter(baddie("shot"), health=-5, state="dead"),
        Fighter(sheet("patient"), health=0, state="dying", due=1),
        Fighter(sheet("medic", brain=7, fingers=8), health=5, kit=True),
    )
    outlook = simulate(Fight(cast, DEFAULT, order=(0, 1, 2, 3)), 10_000, seed=1)
    assert (outlook.crew_win, outlook.rounds) == (1, {1: 1})
    assert outlook.crew[0].dies == pytest.approx(5 / 20, abs=0.015)


@both_tactics
def test_a_fight_in_which_nobody_can_be_hurt_is_given_up_within_a_few_rounds(tactic):
    rounds = []
    tanks = fight(sheet("a", armour=9), baddie("b", armour=9))
    outlook = simulate(tanks, MOST_FIGHTS, tactic=tactic, progress=rounds.append)
    assert (outlook.unfinished, outlook.crew_win, outlook.rounds) == (1, 0, {})
    assert outlook.fights == MOST_ENDLESS_FIGHTS
    assert len(rounds) < 10


@both_tactics
def test_a_stalemate_that_sets_in_once_the_frail_have_fallen_is_noticed(tactic):
    rounds = []
    cast = sheet("frail", skin=1), sheet("tank", armour=9), baddie("mook", skin=1), baddie("robot", armour=9)
    outlook = simulate(fight(*cast), 1000, tactic=tactic, seed=1, progress=rounds.append)
    assert (outlook.unfinished, outlook.crew[0].dies, outlook.crew[1].down) == (1, 1, 0)
    assert len(rounds) < 200


@both_tactics
def test_armour_that_only_a_pile_on_can_breach_is_no_stalemate(tactic):
    # A fist needs a Boo-Boo to get through, and a defence of 10 has one only at -2.
    mob = [sheet(name, armour=9) for name in "abc"]
    assert simulate(fight(*mob, baddie("robot", skin=1, armour=1)), 300, tactic=tactic, seed=1).crew_win == 1
    assert simulate(fight(*mob[:2], baddie("robot", skin=1, armour=1)), 300, tactic=tactic).unfinished == 1


@both_tactics
def test_fights_that_outlast_the_limit_on_rounds_count_as_unfinished(tactic):
    outlook = simulate(fight(HERO, THUG), 1000, tactic=tactic, seed=1, most_rounds=5)
    assert max(outlook.rounds) == 5
    assert 0 < outlook.unfinished == pytest.approx(1 - sum(outlook.rounds.values()))


@both_tactics
def test_the_largest_cast_is_played(tactic):
    cast = [sheet(f"c{each}", "heavy melee", skin=2) for each in range(MOST_FIGHTERS - 1)]
    assert simulate(fight(*cast, THUG), 200, tactic=tactic, seed=1).crew_win == 1


@pytest.mark.parametrize(
    ("cast", "says"),
    [
        ([HERO], "no baddie"),
        ([THUG], "no Crew Member"),
        ([], "no Crew Member"),
        ([HERO] + [THUG] * MOST_FIGHTERS, "41 characters, and the limit is 40"),
        ([HERO] + [baddie("giant", skin=99)] * 6, "adds up to 601"),
    ],
)
def test_an_empty_side_or_too_large_a_cast_is_refused(cast, says):
    with pytest.raises(BadInput, match=says):
        fight(*cast)


@pytest.mark.parametrize("fights", [0, -1, MOST_FIGHTS + 1])
def test_a_count_out_of_bounds_is_refused(fights):
    with pytest.raises(BadInput, match="Ask for 1 to 100,000,000"):
        simulate(fight(HERO, THUG), fights)


def test_memory_stays_flat_as_fights_grow():
    def peak(fights):
        tracemalloc.start()
        simulate(fight(HERO, THUG), fights, seed=1)
        _, most = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        return most

    assert peak(10 * SensiblePlan.BATCH) < 1.2 * peak(SensiblePlan.BATCH)


def test_progress_climbs_to_the_count_and_can_stop_a_run():
    seen = []
    simulate(fight(HERO, THUG), 20_000, seed=1, progress=seen.append)
    assert seen == sorted(seen)
    assert seen[-1] == 20_000
    with pytest.raises(ZeroDivisionError):
        simulate(fight(HERO, THUG), MOST_FIGHTS, progress=lambda _: 1 / 0)


def test_the_interval_is_wilson_s():
    assert wilson_interval(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert wilson_interval(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)
