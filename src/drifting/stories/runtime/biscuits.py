"""A biscuit buys a new die."""

from drifting.rules import rolls
from drifting.rules.rolls import Level
from drifting.stories.effects.people import BISCUIT_WORTH
from drifting.stories.language.memory import CommandData, SecondThoughts
from drifting.stories.language.run import Run
from drifting.stories.language.stakes import Change
from drifting.stories.runtime.offering import Offer, ask, new_option
from drifting.stories.runtime.previews import preview
from drifting.stories.runtime.rollers import plain_way
from drifting.table.catalogue import parse_command
from drifting.table.combat.action import RollingAction
from drifting.table.core.command import Command
from drifting.table.core.records import Actor
from drifting.table.story.shapes import Option, Stake, Way


def offer_reroll(
    run: Run,
    payer: Actor,
    option: Option,
    news: str = "",
    level: Level | None = None,
    held: CommandData | None = None,
) -> None:
    """`option` has only the way that was taken."""
    again = new_option(
        "Spend a biscuit: roll again",
        [{**option["ways"][0], "time": 0}],
        certain=[Change("biscuit", -BISCUIT_WORTH, -1).as_stake()],
        success=option["success"],
        failure=option["failure"],
    )
    again["test"], again["further"], again["bet"] = option["test"], option["further"], option["bet"]
    if "roll" in option:
        again["roll"] = option["roll"]
    # A scene shows only what is physically at risk, which may be nothing.
    failed = [Stake(text="the roll fails", weight=0)] if run.story.in_scenes else []
    accept = new_option("Live with it", [plain_way(0)], certain=[*failed, *option["failure"]])
    offers: list[Offer] = [
        (again, SecondThoughts(payer.id, level, held)),
        (accept, SecondThoughts(None, level, held)),
    ]
    ask(run, "reroll", f"{news}{run.short_name(payer.id)} has a biscuit.", offers, decider=payer.owner)


def roll_with_second_thoughts(run: Run, option: Option, way: Way, action: RollingAction) -> None:
    """Harm lands with its dice, so a bad die is shown first, while a biscuit can still change it."""
    actor, roll = run.state.cast[way["who"][0]], preview(run.state, action)
    action = action.model_copy(update={"dice": run.dice(roll.throws)})
    result = rolls.level(action.dice[0], roll.total)
    if rolls.succeeded(result) or not actor.biscuits:
        run.send(action)
    else:
        news = f"The die shows {action.dice[0]}, against {roll.total}: {rolls.LEVEL_NAMES[result]}. "
        offer_reroll(run, actor, {**option, "ways": [way]}, news, held=as_data(action))


def as_data(command: Command) -> CommandData:
    return command.model_dump(mode="json", exclude_defaults=True)


def release(run: Run, held: CommandData, afresh: bool) -> None:
    command = parse_command(held)
    run.send(command.model_copy(update={"dice": (*run.dice(1), *command.dice[1:])}) if afresh else command)
