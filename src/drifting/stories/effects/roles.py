"""What sets each Crew Member apart in a story in scenes: a want, a tie, Specialties and Flaws."""

from collections.abc import Sequence
from typing import Literal

from drifting.stories.language.format import INTERLUDES
from drifting.stories.language.run import CREW, Run
from drifting.stories.language.scope import built_in, function
from drifting.table.story.shapes import Trait


@built_in("star", scenes_only=True)
def star(run: Run) -> str:
    return run.memory.star


@function("tied")
def tied(run: Run, tie: str) -> str:
    keys = (CREW + each.id for each in run.present)
    return next((each for each in keys if run.values.get(f"{each}.bond") == tie), "")


@function("due")
def due(run: Run, interlude: int) -> list[str]:
    """Those whose own scene falls in this interlude."""
    return [CREW + each.id for each in run.crew[interlude - 1 :: INTERLUDES] if each in run.standing]


def traits_here(run: Run, kind: Literal["specialty", "flaw"], tags: Sequence[str]) -> list[Trait]:
    fitting = [
        each
        for each in run.panels.traits
        if each["kind"] == kind and any(tag in tags for tag in each["tags"])
    ]
    run.toil(1 + len(run.panels.traits) // 4)
    if not fitting:
        return []
    here = {each.id for each in run.present}
    return [each for each in fitting if each["who"] in here]


def counts(run: Run, trait: Trait) -> str:
    """Makes it the one that prose means by `.specialty` or `.flaw`. Gives its bearer."""
    run.values[f"{CREW}{trait['who']}.{trait['kind']}"] = trait["text"]
    return CREW + trait["who"]


@function("expert")
def expert(run: Run, *tags: str) -> str:
    return next((counts(run, each) for each in traits_here(run, "specialty", tags)), "")


@function("flawed")
def flawed(run: Run, *tags: str) -> str:
    return next((counts(run, each) for each in traits_here(run, "flaw", tags)), "")
