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
    return legacy in run.stage.past.legacies and legacy not in run.memory.cleared and _recalled(run, legacy)


@function("fresh")
def fresh(run: Run, legacy: str) -> bool:
    return legacy in run.stage.past.fresh and past(run, legacy)


@function("has")
def has(run: Run, legacy: str) -> bool:
    return past(run, legacy) or legacy in run.memory.legacies


@function("played")
def played(run: Run, episode: str) -> str:
    ending = run.stage.past.played.get(episode, "")
    return ending if ending and _recalled(run, f"played_{episode}") else ""


@function("regular")
def is_regular(run: Run, person: str) -> bool:
    """False for a stand-in."""
    return bool(run.get(person, "regular"))


@function("familiar")
def familiar(run: Run, person: str) -> bool:
    regular = run.get(person, "regular")
    return regular in run.stage.past.familiar and _recalled(run, f"met_{regular}")


def leave_behind(run: Run, legacy: str) -> None:
    memory = run.memory
    memory.cleared = [each for each in memory.cleared if each != legacy]
    if legacy not in memory.legacies:
        memory.legacies.append(legacy)


@effect("leave")
def leave(scope: Scope, name: Any) -> Step:
    scope.knows(name, scope.file.legacies, "legacy")
    return Step(lambda run: leave_behind(run, name))


@effect("clear")
def clear(scope: Scope, name: Any) -> Step:
    scope.has_scenes()
    legacy = str(name)

    def do(run: Run) -> None:
        memory = run.memory
        memory.legacies = [each for each in memory.legacies if each != legacy]
        if legacy not in memory.cleared:
            memory.cleared.append(legacy)

    return Step(do)
