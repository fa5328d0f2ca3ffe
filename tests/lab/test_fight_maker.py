import random

import pytest

from drifting.characters import random_crew
from drifting.errors import BadInput
from drifting.lab.fight_maker import AIMS, make_fight
from drifting.odds.simulate import simulate
from tests.odds.at_the_table import seated
from tests.odds.characters import fight, sheet


def made_for(crew, aim, seed=1):
    state = seated([each.model_copy(update={"id": f"crew{number}"}) for number, each in enumerate(crew)])
    return make_fight(state, list(state.cast), aim, seed)


@pytest.mark.parametrize("aim", AIMS)
@pytest.mark.parametrize("size", [1, 4])
def test_a_fresh_simulation_lands_within_five_points_of_the_aim(aim, size):
    rng = random.Random(size)
    crew = [random_crew(rng) for _ in range(size)]
    made = made_for(crew, aim)
    fresh = simulate(fight(*crew, *made.baddies), 10_000, seed=99)
    assert made.on_target
    assert fresh.crew_win == pytest.approx(AIMS[aim], abs=0.05)
    assert len({each.name for each in made.baddies}) == len(made.baddies)
    assert aim != "walkover" or fresh.someone_dies < 0.15


def test_a_seed_repeats_the_baddies():
    crew = [sheet("hero", "medium melee")]
    first, again, other = (made_for(crew, "fair", seed).baddies for seed in (1, 1, 2))
    assert first == again != other


def test_a_crew_that_cannot_lose_gets_the_nearest_fight_and_is_told():
    made = made_for([sheet("tank", "heavy melee", armour=9)], "last_stand")
    assert not made.on_target
    assert made.verdict.outlook.crew_win > 0.9


@pytest.mark.parametrize(("size", "says"), [(0, "no Crew Member"), (40, "no room for baddies")])
def test_no_crew_or_too_many_is_refused(size, says):
    with pytest.raises(BadInput, match=says):
        made_for([sheet("hero")] * size, "fair")
