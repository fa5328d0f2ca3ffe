"""The two scores of docs/matching.md: `python -m benchmarks.matching [traits] [ideas]`.

The sets are blind, so this prints nothing of what is in them.
"""

import re
import sys
from collections.abc import Iterator
from functools import cache
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from drifting.stories import library
from drifting.stories.bots.rehearsal import explore
from drifting.stories.language.memory import Attempt
from drifting.stories.language.packing import unpacked
from drifting.stories.language.run import Run
from drifting.stories.language.story import Approach, Story
from drifting.stories.language.tags import guessed_tags
from drifting.stories.runtime import ideas, parties
from drifting.stories.runtime.space_man import resumed
from drifting.stories.runtime.stored_copies import stories_at
from drifting.table.story.shapes import Option, Prompt

SETS = Path(__file__).with_suffix("")
TARGETS = {"traits": 85, "ideas": 80}
MOST_CHOICES = 6000  # in one story, in search of its scenes

Case = dict[str, Any]

_source = cache(unpacked)


class IdeasScore(NamedTuple):
    first: int  # how many fit on the first reading
    offered: int  # how many have a fitting reading among those offered


def is_fitting(found: list[list[str]], fitting: list[str]) -> bool:
    """Only the first guess counts, by any of its names. Where nothing fits, there must be none."""
    return not set(found[0]).isdisjoint(fitting) if found else not fitting


def has_fitting(found: list[list[str]], fitting: list[str]) -> bool:
    """Any of the guesses counts."""
    return is_fitting(found, fitting) or any(is_fitting([each], fitting) for each in found)


def traits_score(cases: list[Case]) -> int:
    return sum(is_fitting([[tag] for tag in guessed_tags(each["text"])], each["fitting"]) for each in cases)


def ideas_score(cases: list[Case]) -> IdeasScore:
    stories = sorted({each["story"] for each in cases})
    verdicts = [
        verdict
        for story in stories
        for verdict in _verdicts(story, [each for each in cases if each["story"] == story])
    ]
    if unreached := len(cases) - len(verdicts):
        print(f"{unreached} count as misses, since no run offered a fit in their scene.", file=sys.stderr)
    return IdeasScore(sum(first for first, _ in verdicts), sum(offered for _, offered in verdicts))


def _verdicts(story: str, waiting: list[Case]) -> Iterator[tuple[bool, bool]]:
    """Each is typed the first time that its scene is open with something that fits on offer."""
    for table in islice(explore([library.shipped(story)], 1), MOST_CHOICES):
        prompt = table.view["prompt"]
        if not (prompt and "scene" in prompt):
            continue
        run = resumed(table.state, stories_at(table.state))
        parties.visit(run, prompt)
        scene = run.memory.scene
        here = [each for each in waiting if scene and each["scene"] == scene.situation]
        if not here:
            continue
        labels = _labels(run, prompt)
        for case in here:
            if not case["fits"] or set(case["fits"]) & set().union(*labels.values()):
                waiting.remove(case)
                found = [labels[each["id"]] for each in ideas.meanings(run, prompt, case["typed"])]
                yield is_fitting(found, case["fits"]), has_fitting(found, case["fits"])
        if not waiting:
            return


def _labels(run: Run, prompt: Prompt) -> dict[str, list[str]]:
    """Of everything that can be meant, by its option's id, with the blanks unfilled."""
    run.looking = True
    labels = {each.id: _written(each.story, each.approach) for each in ideas.open_ideas(run, prompt)}
    return labels | {each["id"]: _listed(run, each) for each in prompt["options"]}


def _listed(run: Run, option: Option) -> list[str]:
    plan = run.memory.offered[option["id"]]
    if not isinstance(plan, Attempt):
        return [option["label"]]
    story = run.stories[plan.story]
    return _written(story, story.approaches[plan.approach])


def _written(story: Story, approach: Approach) -> list[str]:
    """A label may have several wordings."""
    found = _source(story.copy)
    for key in re.split(r"\.| #", approach.place):  # such as "scenes.tuba_ask.options #1"
        found = found[int(key) - 1 if isinstance(found, list) else key]
    return found["label"] if isinstance(found["label"], list) else [found["label"]]


def main(names: list[str]) -> None:
    for name in names or TARGETS:
        path = SETS / f"{name}.yaml"
        if not path.exists():
            sys.exit(f"There is no set at {path}.")
        cases = yaml.safe_load(path.read_text(encoding="utf-8"))
        out_of = f"of {len(cases)} (the target is {TARGETS[name]} of 100)"
        if name == "traits":
            print(f"traits: {traits_score(cases)} {out_of}")
        else:
            first, offered = ideas_score(cases)
            print(f"ideas, on the first reading: {first} {out_of}")
            print(f"ideas, among the readings offered: {offered} of {len(cases)}")


if __name__ == "__main__":
    main(sys.argv[1:])
