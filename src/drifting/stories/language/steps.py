"""Steps: a line of prose, or effects from the registry that effects/ fills."""

from typing import Any

from drifting.stories.language.continuity import line
from drifting.stories.language.run import Run
from drifting.stories.language.scope import EFFECTS, Scope
from drifting.stories.language.speech import is_speaker, speech
from drifting.stories.language.stakes import Change, tidied
from drifting.stories.language.story import Step
from drifting.table.story.shapes import Stake

NOTHING = Step(lambda run: None)

_STOPS = tuple(".!?…—:>”’\"')")


def steps(scope: Scope, source: Any) -> Step:
    if source is None:
        return NOTHING
    if isinstance(source, str):
        text = line(scope, source, here_only=True)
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
        if is_speaker(scope, key):
            parts.append(speech(scope, key, value))
        elif " " in str(key):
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

    def foresee(run: Run, stakes: list[Change]) -> None:
        run.toil(len(sights))
        for each in sights:
            each(run, stakes)

    ends = any(part.ends for part in parts)
    return Step(do, foresee if len(sights) > 1 else next(iter(sights), None), ends)


def foreseen(run: Run, step: Step) -> list[Stake]:
    """What a player is told that `step` will do. In a story in scenes, only what it physically costs."""
    if step.foresee is None:
        return []
    recalled, changes = len(run.memory.recalls), _changes(run, step)
    del run.memory.recalls[recalled:]
    if run.story.in_scenes:
        changes = [each for each in dict.fromkeys(changes) if each.physical and each.weight < 0]
    return [each.as_stake() for each in changes]


def _changes(run: Run, step: Step) -> list[Change]:
    if step.foresee is None:
        return []
    changes: list[Change] = []
    step.foresee(run, changes)
    run.toil(len(changes))
    return tidied(changes)


def perhaps(run: Run, branches: list[Step], stakes: list[Change]) -> None:
    """One of `branches` will happen, and the player can't know which."""
    alike: dict[str, list[Change]] = {}
    run.toil(len(branches))
    for branch in branches:
        for change in _changes(run, branch):
            alike.setdefault(change.text, []).append(change)
    for same in alike.values():
        weight = sum(each.weight for each in same) / len(branches)
        stakes.append(same[0]._replace(weight=weight, sure=same[0].sure and len(same) >= len(branches)))
