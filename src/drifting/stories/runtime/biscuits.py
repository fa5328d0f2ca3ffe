"""A biscuit buys a new die."""

from typing import Any

from drifting.rules.rolls import LEVEL_NAMES, level, succeeded
from drifting.stories.effects.people import BISCUIT_WORTH
from drifting.stories.language.run import Run
from drifting.stories.runtime.offering import ask, stock_option
from drifting.stories.runtime.rollers import plain_way
from drifting.table.core.records import Actor
from drifting.table.story.shapes import Option, Stake, Way


def offer_reroll(run: Run, payer: Actor, option: Option, way: Way, news: str, **plan: Any) -> None:
    price: Stake = {"text": "biscuit −1", "weight": -BISCUIT_WORTH}
    again: Option = {
        **option,
        "label": "Spend a biscuit: roll again",
        "group": "",
        "room": None,
        "certain": [price],
        "ways": [{**way, "time": 0}],
    }
    accept = stock_option("Live with it", [plain_way(0)], certain=option["failure"])
    offers = [(again, {"kind": "reroll", "payer": payer.id, **plan}), (accept, {"kind": "accept", **plan})]
    ask(run, "reroll", f"{news}{run.short_name(payer.id)} has a biscuit.", offers, decider=payer.owner)


def roll_with_second_thoughts(
    run: Run, option: Option, way: Way, total: int, throws: int, command: dict[str, Any]
) -> None:
    """Harm lands with its dice, so a bad die is shown first, while a biscuit can still change it."""
    actor, dice = run.state.cast[command["who"]], run.dice(throws)
    result = level(dice[0], total)
    if succeeded(result) or not actor.biscuits:
        run.send(**command, dice=dice)
    else:
        news = f"The die shows {dice[0]}, against {total}: {LEVEL_NAMES[result]}. "
        offer_reroll(run, actor, option, way, news, held={**command, "dice": dice})


def release(run: Run, held: dict[str, Any], afresh: bool) -> None:
    dice = [*run.dice(1), *held["dice"][1:]] if afresh else held["dice"]
    run.send(**{**held, "dice": dice})
