import random

import pytest

from drifting.characters import random_crew
from drifting.errors import BadInput
from drifting.lab.fights import unhurt
from drifting.lab.matchmaker import AIMS, make_fight
from drifting.odds.simulate import simulate
from tests.odds.sheets import DEFAULT, fight, sheet


@pytest.mark.parametrize("aim", AIMS)
@pytest.mark.parametrize("size", [1, 4])
def test_a_fresh_simulation_lands_within_five_points_of_the_aim(aim, size):
    rng = random.Random(size)
    crew = [random_crew(rng) for _ in range(size)]
    made = make_fight([unhurt(each) for each in crew], DEFAULT, aim, seed=1)
    fresh = simulate(fight(*crew, *made.baddies), 10_000, seed=99)
    assert made.on_target
    assert fresh.crew_win == pytest.approx(AIMS[aim], abs=0.05)
    assert len({each.name for each in made.baddies}) == len(made.baddies)
    assert aim != "walkover" or fresh.someone_dies < 0.15


def test_a_seed_repeats_the_baddies():
    crew = [unhurt(sheet("hero", "medium melee"))]
    first, again, other = (make_fight(crew, DEFAULT, "fair", seed).baddies for seed in (1, 1, 2))
    assert first == again != other


def test_a_crew_that_cannot_lose_gets_the_nearest_fight_and_is_told():
    made = make_fight([unhurt(sheet("tank", "heavy melee", armour=9))], DEFAULT, "last_stand", seed=1)
    assert not made.on_target
    assert made.verdict.outlook.crew_win > 0.9


@pytest.mark.parametrize(("size", "says"), [(0, "no Crew Member"), (40, "no room for baddies")])
def test_no_crew_or_too_many_is_refused(size, says):
    with pytest.raises(BadInput, match=says):
        make_fight([unhurt(sheet("hero"))] * size, DEFAULT, "fair", seed=1)
