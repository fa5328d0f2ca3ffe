"""The western: who the four accounts give away, and how the noon train is won or lost."""

from itertools import permutations

import pytest

from drifting.stories import library
from drifting.stories.language.packing import unpacked
from tests.stories.small_stories import Friends

FRIENDS = ("Dolly", "Parson Gale", "Mr Tibbs", "Miss Uddin")
ACCOUNTS = [
    {"run": "deal_accounts"},
    *({"find": page} for page in ("own_eyes", "dolly_says", "parson_says", "tibbs_says", "uddin_says")),
    {"find": "day_book"},
    "<absent grass>",
    {"next": "naming"},
]


def opening_with(*steps):
    written = unpacked(library.shipped("mercenaries").copy)
    starts = [*steps, ("From the top", written["opening"])]  # or most scenes could never be reached
    written["scenes"]["start"] = {
        "text": "Choose.",
        "options": [{"label": label, "do": do} for label, do in starts],
    }
    return library.from_data({**written, "id": "western", "opening": {"next": "start"}}, "western.yaml")


@pytest.fixture(scope="module")
def story():
    return opening_with(
        ("Listen", ACCOUNTS),
        ("Fumble well ahead", [{"set": "plan = 'train'; hand = 5; fumbled = 1"}, {"next": "the_tally"}]),
        ("Fall short", [{"set": "plan = 'train'; hand = 4; fumbled = 1"}, {"next": "the_tally"}]),
    )


def after(story, start, seed=1):
    friends = Friends(story, seed=seed)
    friends.choose(start)
    return friends


def pairs_in(lines):
    """Each page of the notebook, in the order found, as what came earlier and what came later."""
    pages = [line.partition("First ")[2] for line in lines if ". Later " in line]
    return [tuple(page.rstrip(".").split(". Later ")) for page in pages]


def can_all_be_true(pairs):
    happenings = {each for pair in pairs for each in pair}
    return any(
        all(order.index(earlier) < order.index(later) for earlier, later in pairs)
        for order in permutations(happenings)
    )


def test_leaving_out_the_grass_and_nobody_else_makes_the_accounts_agree(story):
    guilty = set()
    for seed in range(1, 21):
        lines = after(story, "Listen", seed).lines
        own_eyes, *accounts, day_book = pairs_in(lines)
        told = dict(zip(FRIENDS, accounts, strict=True))
        grass = next(line for line in lines if line in FRIENDS)
        answers = [
            left_out
            for left_out in FRIENDS
            if can_all_be_true([own_eyes, *(pair for name, pair in told.items() if name != left_out)])
        ]
        assert answers == [grass]
        assert not can_all_be_true([own_eyes, day_book, told[grass]])
        guilty.add(grass)
    assert guilty == set(FRIENDS)


def test_a_crew_far_enough_ahead_is_given_back_the_trunk_that_it_fumbled(story):
    lines = after(story, "Fumble well ahead").lines
    assert any("railwaymen" in line for line in lines)
    assert "The Trunk" in lines


def test_a_crew_one_short_faces_the_warrant_without_the_trunk(story):
    lines = after(story, "Fall short").lines
    assert not any("railwaymen" in line for line in lines)
    assert "The Warrant" in lines
