"""The Crash: a language that can be learnt from the notebook alone."""

from functools import cache
from itertools import permutations

import pytest

from drifting.stories.bots.players import careful
from drifting.stories.bots.solo_table import play_with
from drifting.stories.kit import kit

# What a reader makes of each page's occasion: who does what to whom.
OCCASIONS = {
    "child sings ship": ["serenade"],
    "ship carries child": ["passenger"],
    "child eats ship": ["nibble"],
    "bog eats child": ["gulp", "cry_bog"],
    "bog carries child": ["hummock"],
    "child sings bog": ["lullaby"],
    "child carries dead": ["piggyback", "hilltop"],
    "dead sings child": ["draught"],
    "dead eats bog": ["spoonful"],
    "bog carries ship": ["moved"],
    "ship sings bog": ["hooter"],
    "ship eats bog": ["intake"],
    "ship eats dead": ["grandmother"],
    "dead sings bog": ["concert"],
    "dead carries ship": ["pageant"],
    "bog sings child": ["old_days"],
    "bog eats dead": ["wife"],
    "ship eats child": ["cry_ship"],
    "bog carries dead": ["cry_flood"],
}
MEANINGS = {page: meaning.split() for meaning, pages in OCCASIONS.items() for page in pages}
LONGINGS = {"nursery": "ship sings child", "waiting_room": "ship carries dead", "sickbed": "bog eats ship"}
SEEDS = range(10)


def possible_offers(notebook):
    """The Offer under each order of words that fits everything heard."""
    pages = {each["id"].removeprefix("crash."): each for each in notebook}
    (longing,) = (LONGINGS[name].split() for name in pages if name in LONGINGS)
    offers = []
    for order in permutations(range(3)):
        glosses = {
            (MEANINGS[name][part], word)
            for name, page in pages.items()
            if page["group"] == "Heard"
            for part, word in zip(order, page["title"].strip("“”").lower().split(), strict=True)
        }
        words = dict(glosses)
        if len(glosses) == len(words) == len(set(words.values())):
            offers.append([words[longing[part]] for part in order])
    return offers


@cache
def read_and_offer(seed, backwards=False):
    """A run whose Offer comes from the notebook, and the Offers that the notebook allowed."""
    allowed = []

    def reader(view, rng, senses):
        question = view["prompt"]["question"]
        if not (question.startswith("What is the") and question.endswith("word?")):
            return careful(view, rng, senses)
        allowed[:] = possible_offers(view["evidence"])
        options = {each["label"].strip("“”").lower(): each for each in view["prompt"]["options"]}
        wanted = allowed[0][["first", "second", "last"].index(question.split()[3])]
        if backwards and len(options) == 4:
            wanted = next(word for word in allowed[0] if word != wanted and word in options)
        option = options.get(wanted) or next(options[word] for word in allowed[0] if word in options)
        return option, option["ways"][0]

    return play_with(reader, ("crash",), seed), allowed


@pytest.mark.parametrize("seed", SEEDS)
def test_the_notebook_allows_one_offer_and_the_village_accepts_it(seed):
    run, allowed = read_and_offer(seed)
    assert len(allowed) == 1
    assert "You have ordered" not in run.text
    assert "The words were" not in run.text


def test_the_offer_differs_between_seeds():
    assert len({tuple(read_and_offer(seed)[1][0]) for seed in SEEDS}) >= len(SEEDS) - 1


def test_the_right_words_in_the_wrong_order_are_taken_literally():
    run, _ = read_and_offer(1, backwards=True)
    assert "You have ordered that the dead should carry the ship" in run.text
    assert "They mean that the ship carries the dead" in run.text


def test_the_kit_gives_the_whole_language():
    secrets = " ".join(each.get("text", "") for each in kit(["crash"], 1))
    assert all(
        f"({meaning})" in secrets for meaning in ("ship", "bog", "child", "the dead", "eats", "carries")
    )
