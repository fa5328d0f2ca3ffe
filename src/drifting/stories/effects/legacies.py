"""What one episode of a voyage leaves to the next."""

from typing import Any

from drifting.stories.language.run import Run
from drifting.stories.language.scope import Scope, effect, function
from drifting.stories.language.story import Step


def _recalled(run: Run, fact: str) -> bool:
    if fact not in run.memory.recalls:
        run.memory.recalls.append(fact)
    return True


@function("past")
def past(run: Run, legacy: str) -> bool:
    return legacy in run.stage.past.legacies and _recalled(run, legacy)


@function("familiar")
def familiar(run: Run, person: str) -> bool:
    regular = run.get(person, "regular")
    return regular in run.stage.past.familiar and _recalled(run, f"met_{regular}")


def leave_behind(run: Run, legacy: str) -> None:
    if legacy not in run.memory.legacies:
        run.memory.legacies.append(legacy)


@effect("leave")
def leave(scope: Scope, name: Any) -> Step:
    scope.knows(name, scope.file.legacies, "legacy")
    return Step(lambda run: leave_behind(run, name))
