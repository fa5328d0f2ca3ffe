"""Steps: a line of prose, or effects from the mechanisms' registry."""

from operator import itemgetter
from typing import Any

from drifting.stories.language.english import counted
from drifting.stories.language.prose import sentence
from drifting.stories.language.run import Run
from drifting.stories.language.scope import EFFECTS, Scope
from drifting.stories.language.story import Step
from drifting.table.story.shapes import Stake

NOTHING = Step(lambda run: None)

_A_CROWD = 3
_TEXT = itemgetter("text")
_STOPS = tuple(".!?…>”’\"')")


def steps(scope: Scope, source: Any) -> Step:
    if source is None:
        return NOTHING
    if isinstance(source, str):
        text = sentence(scope, source)
        if source.strip() and not source.rstrip().endswith(_STOPS):
            scope.problem(
                f"{source[-40:]!r} stops short; finish it, or quote prose that holds a comma or a #."
            )
        return Step(lambda run: run.say(text(run)))
    parts = []
    if isinstance(source, list):
        for index, each in enumerate(source):
            with scope.at(index):
                parts.append(steps(scope, each))
    elif isinstance(source, dict):
        parts = _effects(scope, source)
    else:
        scope.problem("this is neither prose nor an effect; put quotes around it.")
    return parts[0] if len(parts) == 1 else in_order(parts)


def _effects(scope: Scope, source: dict[Any, Any]) -> list[Step]:
    companions = {each for key in source if key in EFFECTS for each in EFFECTS[key].companions}
    parts = []
    for key, value in source.items():
        if key in companions:
            continue
        if " " in str(key):
            scope.problem(f"prose that holds a colon needs quotes around it: {str(key)[:60]!r}.")
        elif scope.knows(key, EFFECTS, "effect"):
            with scope.at(key):
                known = EFFECTS[key]
                parts.append(known.compile(scope, value, *map(source.get, known.companions)))
    return parts


def in_order(parts: list[Step]) -> Step:
    doings = [part.do for part in parts if part.do is not NOTHING.do]
    sights = [part.foresee for part in parts if part.foresee]

    def do(run: Run) -> None:
        run.toil(len(doings))
        for each in doings:
            each(run)

    def foresee(run: Run, stakes: list[Stake]) -> None:
        run.toil(len(sights))
        for each in sights:
            each(run, stakes)

    ends = any(part.ends for part in parts)
    return Step(do, foresee if len(sights) > 1 else next(iter(sights), None), ends)


def foreseen(run: Run, step: Step) -> list[Stake]:
    """What a player is told that `step` will do."""
    if step.foresee is None:
        return []
    stakes: list[Stake] = []
    step.foresee(run, stakes)
    run.toil(len(stakes))
    if len(stakes) < 2 or "'s trust " not in "".join(map(_TEXT, stakes)):
        return stakes
    lost = {each["text"].removesuffix(" is lost") for each in stakes if each["text"].endswith(" is lost")}
    return _with_crowds_as_one(
        [each for each in stakes if each["text"].partition("'s trust ")[0] not in lost]
    )


def _with_crowds_as_one(stakes: list[Stake]) -> list[Stake]:
    """The same change in several people's trust is one stake."""
    alike: dict[str, list[Stake]] = {}
    for number, stake in enumerate(stakes):
        _, trust, change = stake["text"].partition("'s trust ")
        sure = trust and not stake["text"].startswith("perhaps ")
        alike.setdefault(trust + change if sure else str(number), []).append(stake)
    merged: list[Stake] = []
    for ending, each in alike.items():
        crowd = Stake(text=counted(len(each), "person") + ending, weight=sum(one["weight"] for one in each))
        merged += [crowd] if len(each) >= _A_CROWD else each
    return merged


def perhaps(run: Run, branches: list[Step], stakes: list[Stake]) -> None:
    """One of `branches` will happen, and the player can't know which."""
    shares: dict[str, list[float]] = {}
    run.toil(len(branches))
    for branch in branches:
        for stake in foreseen(run, branch):
            shares.setdefault(stake["text"], []).append(stake["weight"])
    for text, weights in shares.items():
        sure = len(weights) >= len(branches) or text.startswith("perhaps ")
        stakes.append({"text": text if sure else f"perhaps {text}", "weight": sum(weights) / len(branches)})
