"""The simulator against the same fights played through the table's engine."""

import random
from collections import deque
from itertools import accumulate
from math import sqrt
from statistics import fmean

import numpy as np
import pytest

from drifting.lab.fights import fight_in_progress
from drifting.odds.duel import duel_odds
from drifting.odds.exact import bonus_counts, level_odds
from drifting.odds.lookup_tables import BONUSES
from drifting.odds.sampling import ByteSampler, Sampler
from drifting.odds.simulate import simulate
from drifting.rules.combat import hits_undefended
from drifting.rules.harm import bonus_damage
from drifting.rules.house import HouseRules
from drifting.rules.rolls import LEVELS, versus
from tests.odds.at_the_table import Played, duel_at_the_table, opening
from tests.odds.characters import DEFAULT, baddie, random_sheet, sheet

CAST = (
    sheet("doc", "small ranged", brain=8, fingers=7, skin=3, gear=["first aid kit"]),
    baddie("boss", "medium melee", skin=6, arms=7, brain=6),
    sheet("brick", "heavy melee", skin=4, arms=8),
    baddie("imp", "small melee", "small primitive", skin=2, eyes=8),
)
ENGINE_FIGHTS = 400


@pytest.mark.parametrize("tactic", ["brawl", "sensible"])
def test_the_simulator_agrees_with_the_engine_within_sampling_error(tactic):
    start, rng = opening(CAST, DEFAULT), random.Random(1)
    endings = [Played(start, rng).play(tactic) for _ in range(ENGINE_FIGHTS)]
    outlook = simulate(fight_in_progress(start), 50_000, tactic=tactic, seed=1)

    shares = {"crew win": (outlook.crew_win, [each.crew_win for each in endings])}
    for risk in outlook.crew:
        shares[f"{risk.id} down"] = risk.down, [risk.id in each.down for each in endings]
        shares[f"{risk.id} dies"] = risk.dies, [risk.id in each.dead for each in endings]
    for number in (2, 3, 4):
        shares[f"round {number}"] = outlook.rounds[number], [each.rounds == number for each in endings]
    for name, (simulated, played) in shares.items():
        error = sqrt(simulated * (1 - simulated) / ENGINE_FIGHTS)
        assert fmean(played) == pytest.approx(simulated, abs=3 * error), name


@pytest.mark.parametrize("armour", ["all", "weapons"])
@pytest.mark.parametrize("wounds", ["left", "lost"])
def test_a_duel_has_the_chances_that_the_engine_s_totals_and_damage_give(wounds, armour):
    house = HouseRules(wounds=wounds, armour=armour)
    one, other = sheet("a", "small melee", skin=7, arms=7), baddie("b", skin=5, armour=1, fingers=8)
    assert duel_odds(one, other, house).win == duel_at_the_table(one, other, house)


def as_a_draw(do, rolled, house):
    """One of the engine's rolls, as the chance of each outcome and the index of the one that came up."""
    own = rolled[-1]
    if do == "first_aid":
        return list(level_odds(own.total).values()), LEVELS.index(own.level)
    if len(rolled) == 1:
        counts, hit, other_level = (
            bonus_counts(own.total, None, house),
            hits_undefended(own.level, house),
            None,
        )
    else:
        own, other = rolled[-2:]  # after any rerolls
        counts, other_level = bonus_counts(own.total, other.total, house), other.level
        hit = versus(own.die, own.total, other.die, other.total, house) == "win"
    outcome = bonus_damage(own.level, other_level) if hit else None
    return [counts[each] / counts.total() for each in BONUSES], BONUSES.index(outcome)


def random_fight(rng):
    cast = [random_sheet(rng, f"crew{each}", most_skin=7) for each in range(rng.randint(1, 4))]
    cast += [random_sheet(rng, f"baddie{each}", "baddie", 7) for each in range(rng.randint(1, 4))]
    for index, each in enumerate(cast):
        extra = sheet("x", f"{rng.choice(['small', 'medium'])} {rng.choice(['ranged', 'primitive'])}").weapons
        changes = {
            "weapons": each.weapons + extra * rng.randint(0, 1),
            "armour": each.armour % 2,
            "gear": ("medkit",) * rng.randint(0, 1),
        }
        cast[index] = each.model_copy(update=changes)
    rng.shuffle(cast)
    house = HouseRules(
        both_fail=rng.choice(["highest", "reroll", "nobody"]),
        tie=rng.choice(["stands", "reroll"]),
        undefended=rng.choice(["hits", "roll"]),
        pile_on=rng.choice(["melee", "any"]),
        armour=rng.choice(["all", "weapons"]),
        wounds=rng.choice(["left", "lost"]),
    )
    return opening(cast, house)


@pytest.mark.parametrize(
    ("tactic", "head_start"),
    [("brawl", False), ("sensible", False), ("sensible", True), ("sensible", "anew")],
)
def test_given_the_engine_s_dice_every_roll_has_the_same_odds_and_the_fight_the_same_ending(
    tactic, head_start, monkeypatch
):
    """Far sharper than sampling: one total out by a point, in one roll, fails it."""
    script = deque()

    def scripted_draw(sampler, rows, _rng):
        (row,) = rows
        edges = sampler.edges[:, row]
        if edges[0] == 1:
            return sampler.results[[row], 0]
        chances, outcome = script.popleft()
        assert np.allclose(edges, [float(each) for each in accumulate(chances[:-1])])
        return sampler.results[[row], outcome]

    monkeypatch.setattr(Sampler, "draw", scripted_draw)
    monkeypatch.setattr(ByteSampler, "draw", scripted_draw)
    compared = 0
    for seed in range(60):
        rng = random.Random(seed)
        start = random_fight(rng)
        if head_start:
            before = Played(start, rng)
            if before.play(tactic, most_turns=rng.randint(2, 10)) or before.fled:
                continue
            if head_start == "anew":  # a second fight, with the first one's wounded and dying crew
                before.send("end")
                before.send("start", who=before.up(before.crew + before.baddies) + before.dying())
            start = before.state
        played = Played(start, rng)
        ending = played.play(tactic, most_turns=150)
        if ending is None:
            continue
        draws = (as_a_draw(do, rolled, played.house) for do, rolled in played.rolls)
        script.extend(draw for draw in draws if draw[0][0] < 1)

        outlook = simulate(fight_in_progress(start), 1, tactic=tactic)

        assert not script, seed
        assert outlook.crew_win == ending.crew_win, seed
        assert {risk.id for risk in outlook.crew if risk.down} == ending.down, seed
        assert {risk.id for risk in outlook.crew if risk.dies} == ending.dead, seed
        if not head_start:
            assert outlook.rounds == {ending.rounds: 1}, seed
        compared += 1
    assert compared >= 30
