"""Two players for measuring a story. Each sees a player's view, and chooses only from what it offers."""

from collections.abc import Callable
from operator import itemgetter
from random import Random

from drifting.stories.effects.truths import fits
from drifting.table.story.shapes import Bet, Option, Stake, StoryView, Way

Bot = Callable[[StoryView, Random], tuple[Option, Way]]

HEARSAY_ODDS = 1.5  # how much likelier a suspect is for fitting somebody's word
LAST_CHANCE = 0.2  # of the clock: from here on, a guess is better than nothing

_WEIGHT = itemgetter("weight")


def at_random(view: StoryView, rng: Random) -> tuple[Option, Way]:
    assert view["prompt"]
    option = rng.choice(view["prompt"]["options"])
    return option, rng.choice(option["ways"])


def careful(view: StoryView, rng: Random) -> tuple[Option, Way]:
    """Weighs what is at stake by its chance, less the time, and acts on a theory only with evidence."""
    assert view["prompt"]
    clock, options = view["clock"], view["prompt"]["options"]
    best, best_value = (options[0], options[0]["ways"][0]), float("-inf")
    for option in options:
        certain, success, failure = _sum(option["certain"]), _sum(option["success"]), _sum(option["failure"])
        if bet := option["bet"]:
            belief = _belief(view, bet)
            trust = belief if clock["left"] <= LAST_CHANCE * clock["size"] else belief**4
            success = trust * success + (1 - trust) * _sum(bet["wrong"])
        for way in option["ways"]:
            chance = 1 if way["chance"] is None else way["chance"]
            value = certain + chance * success + (1 - chance) * failure - way["time"] * clock["price"]
            if value > best_value:
                best, best_value = (option, way), value
    return best


def _sum(stakes: list[Stake]) -> float:
    return sum(map(_WEIGHT, stakes)) if stakes else 0


def _belief(view: StoryView, bet: Bet) -> float:
    """The chance that a bet is right, on the evidence in the case-book."""
    case = next(each for each in view["cases"] if each["id"] == bet["case"])
    odds = {}
    for suspect in case["suspects"]:
        likelihood = 1.0
        for clue in case["clues"]:
            if clue["source"]:
                likelihood *= HEARSAY_ODDS if fits(suspect, clue) else 1
            elif not fits(suspect, clue):
                likelihood = 0
        odds[suspect["id"]] = likelihood
    return sum([odds[each] for each in bet["suspects"]]) / (sum(odds.values()) or 1)


BOTS: dict[str, Bot] = {"random": at_random, "careful": careful}
