"""Three players for measuring a story. Each sees a player's view, and chooses only from what it offers."""

from collections.abc import Callable, Mapping
from operator import itemgetter
from random import Random

from drifting.stories.effects.truths import fits
from drifting.table.story.shapes import Bet, Option, Prompt, Stake, StoryView, Way

Senses = Mapping[str, float]  # by option: what a reader of the story so far would make of it
Bot = Callable[[StoryView, Random, Senses], tuple[Option, Way]]

HEARSAY_ODDS = 1.5  # how much likelier a suspect is for fitting somebody's word
LAST_CHANCE = 0.2  # of the clock: from here on, a guess is better than nothing

# A scene doesn't show what there is to gain, so these stand in.
SUCCESS_WORTH = 4
NO_ROLL_WORTH = 2
RIGHT_BET_WORTH = 10
TASTE = 1  # the most that a whim adds or takes away

_WEIGHT = itemgetter("weight")


def at_random(view: StoryView, rng: Random, senses: Senses | None = None) -> tuple[Option, Way]:
    assert view["prompt"]
    option = rng.choice(view["prompt"]["options"])
    return option, rng.choice(option["ways"])


def greedy(view: StoryView, rng: Random, senses: Senses | None = None) -> tuple[Option, Way]:
    """Goes by the chances and stakes that are shown, and reads nothing."""
    return _best({**view, "cases": [{**each, "clues": []} for each in view["cases"]]}, rng, {})


def careful(view: StoryView, rng: Random, senses: Senses | None = None) -> tuple[Option, Way]:
    """Also uses what it has been told, and acts on a theory only with evidence."""
    return _best(view, rng, senses or {})


def _best(view: StoryView, rng: Random, senses: Senses) -> tuple[Option, Way]:
    prompt, clock = view["prompt"], view["clock"]
    assert prompt
    best, best_value = (prompt["options"][0], prompt["options"][0]["ways"][0]), float("-inf")
    for option in prompt["options"]:
        certain, success, failure = _sum(option["certain"]), _sum(option["success"]), _sum(option["failure"])
        if "scene" in prompt and success <= 0:
            certain += senses.get(option["id"], 0) + rng.uniform(-TASTE, TASTE)
            success += _unshown_gain(prompt, option)
        if bet := option["bet"]:
            belief = _belief(view, bet)
            trust = belief if clock["left"] <= LAST_CHANCE * clock["size"] else belief**4
            if "scene" in prompt:
                certain += RIGHT_BET_WORTH * (belief - 0.5)
            else:
                success = trust * success + (1 - trust) * _sum(bet["wrong"])
        for way in option["ways"]:
            chance = 1 if way["chance"] is None else way["chance"]
            value = certain + chance * success + (1 - chance) * failure - way["time"] * clock["price"]
            if value > best_value:
                best, best_value = (option, way), value
    return best


def _unshown_gain(prompt: Prompt, option: Option) -> float:
    if option["ways"][0]["chance"] is not None:
        return SUCCESS_WORTH
    return 0 if prompt["kind"] == "reroll" else NO_ROLL_WORTH


def _sum(stakes: list[Stake]) -> float:
    return sum(map(_WEIGHT, stakes)) if stakes else 0


def _belief(view: StoryView, bet: Bet) -> float:
    """The chance that a bet is right, on the evidence in the case-book."""
    case = next((each for each in view["cases"] if each["id"] == bet["case"]), None)
    if case is None:
        return 0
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


BOTS: dict[str, Bot] = {"random": at_random, "greedy": greedy, "careful": careful}
