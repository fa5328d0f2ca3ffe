"""In a story in scenes: who is on stage, what has been revealed, and the order of play."""

from typing import Any

from drifting.stories.effects.flow import as_list, insist_together, next_situation
from drifting.stories.effects.truths import open_case
from drifting.stories.language.continuity import check_presence, is_here
from drifting.stories.language.format import INTERLUDES
from drifting.stories.language.formulas import formula
from drifting.stories.language.prose import sentence
from drifting.stories.language.run import CREW, Run
from drifting.stories.language.scope import Scope, built_in, effect, function
from drifting.stories.language.steps import NOTHING
from drifting.stories.language.story import Step


def bring_on(run: Run, people: Any, place: str) -> None:
    """Whom a private scene brings on stays unknown to the other seats."""
    memory = run.memory
    for person in as_list(people):
        check_presence(run, person, place, must_be_here=False)
        if person.startswith(CREW) or person in (memory.cast or ()):
            continue
        memory.cast = [*(memory.cast or ()), person]
        if not run.in_private:
            run.values[f"{person}.met"], run.values[f"{person}.at"] = 1, memory.here


@function("present")
def present(run: Run, person: str) -> bool:
    return bool(person) and is_here(run, person)


@function("kind")
def kind(run: Run, thing: str, *kinds: str) -> bool:
    found = run.memory.things.get(thing)
    if found is None:
        side = "crew" if thing.startswith(CREW) else "foe" if run.get(thing, "foe") else ""
        found = ["person", side, run.get(thing, "face")]
    return not set(found).isdisjoint(kinds)


@effect("enter")
def enter(scope: Scope, source: Any) -> Step:
    scope.has_scenes()
    people, place = formula(scope, source), scope.place
    return Step(lambda run: bring_on(run, people(run), place))


@effect("exit")
def leave_the_stage(scope: Scope, source: Any) -> Step:
    scope.has_scenes()
    people = formula(scope, source)

    def do(run: Run) -> None:
        leaving = as_list(people(run))
        run.memory.cast = run.memory.cast and [each for each in run.memory.cast if each not in leaving]
        for person in () if run.in_private else leaving:
            run.values[f"{person}.at"] = ""

    return Step(do)


@effect("reveal")
def reveal(scope: Scope, name: Any) -> Step:
    story, file = scope.story, scope.file
    if not (
        scope.has_scenes() and scope.knows(name, ("clock", *file.meters, *file.truths), "meter or truth")
    ):
        return NOTHING

    def do(run: Run) -> None:
        if name in file.truths:
            open_case(run, story.entity(name))
        elif name in file.meters:
            run.values[f"{story.meters[name].key}.shown"] = 1
        elif run.memory.timing == "waiting" and story is run.main:
            run.memory.timing = "running"

    return Step(do)


@effect("goal")
def goal(scope: Scope, source: Any) -> Step:
    scope.has_scenes()
    text = sentence(scope, str(source))

    def do(run: Run) -> None:
        if not run.in_private:
            run.panels.billing = {**run.panels.billing, "goals": [text(run)]}

    return Step(do)


@effect("cut")
def cut(scope: Scope, name: Any) -> Step:
    scope.has_scenes()
    onward, place = next_situation(scope, name), scope.place

    def do(run: Run) -> None:
        insist_together(run, place)
        memory = run.memory
        memory.agenda, memory.queued, memory.scene, memory.in_interlude = [], 0, None, False
        onward.do(run)

    return Step(do, onward.foresee)


@effect("interlude")
def interlude(scope: Scope, number: Any) -> Step:
    scope.has_scenes()
    if number not in range(1, INTERLUDES + 1):
        scope.problem(f"write the interlude's number, from 1 to {INTERLUDES}.")
    story, place = scope.story.id, scope.place

    def do(run: Run) -> None:
        insist_together(run, place)
        run.queue(story, str(number), "interlude")

    return Step(do)


@effect("split")
def split(scope: Scope, names: Any) -> Step:
    if not scope.has_scenes() or not isinstance(names, list) or not 2 <= len(names) <= 6:
        scope.problem("write a list of two to six scenes here.")
        return NOTHING
    for name in names:
        next_situation(scope, name)
    story, place = scope.story.id, scope.place

    def do(run: Run) -> None:
        insist_together(run, place)
        run.queue(story, "", "split", names)

    return Step(do)


@effect("privately")
def privately(scope: Scope, pool: Any) -> Step:
    if not (scope.has_scenes() and scope.knows(pool, scope.pools, "pool")):
        return NOTHING
    scope.leads_to(f"pool.{pool}")
    story, place = scope.story.id, scope.place

    def do(run: Run) -> None:
        insist_together(run, place)
        run.queue(story, pool, "privately")

    return Step(do)


@built_in("main", scenes_only=True)
def main(run: Run) -> str:
    return run.main.id


@built_in("grounded", scenes_only=True)
def grounded(run: Run) -> bool:
    return run.main.file.grounded


@built_in("trouble", scenes_only=True)
def trouble(run: Run) -> str:
    return run.main.texts["trouble"](run)


@function("outcome")
def outcome(run: Run, subplot: str) -> str:
    return run.memory.settled.get(subplot, "")


@effect("settle")
def settle(scope: Scope, name: Any) -> Step:
    story = scope.story
    scope.knows(name, story.file.subplot.outcomes if story.file.subplot else (), "outcome of a subplot")
    return Step(lambda run: run.memory.settled.update({story.id: name}))
