import numpy as np

from drifting.lab.dice_fairness import plot


def test_a_few_dice_are_not_judged():
    assert plot([0] * 19 + [39]).words.startswith("Too few")
    assert plot([0] * 20).dice == 0


def test_a_loaded_die_is_suspicious_and_its_face_leaves_the_band():
    loaded = plot([10] * 19 + [40])
    assert loaded.words.startswith("Suspicious")
    assert loaded.low <= 10 <= loaded.high < 40


def test_the_opinion_turns_where_the_table_of_chi_squared_says():
    # With 19 degrees of freedom, 5% of fair dice exceed 30.1. These come to 25.9 and 35.3.
    assert plot([136, 64] + [100] * 18).words.startswith("Nothing odd")
    assert plot([142, 58] + [100] * 18).words.startswith("A little odd")


def test_fair_dice_seldom_look_odd():
    tables = np.random.default_rng(1).multinomial(100, [0.05] * 20, 40).tolist()
    assert sum(plot(counts).words.startswith("Nothing odd") for counts in tables) >= 35
