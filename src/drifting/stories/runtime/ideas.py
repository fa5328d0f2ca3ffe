"""What a typed idea can mean in the open scene. Each meaning is an option, like those that are listed."""

from collections.abc import Iterator
from random import Random
from typing import Any, NamedTuple
from zlib import crc32

from drifting.meaning.ideas import Deed, Source, Target, readings
from drifting.stories.effects.flow import as_list
from drifting.stories.language.memory import Attempt
from drifting.stories.language.run import CREW, Run
from drifting.stories.language.story import SHARED, SHARED_SCENES, Approach, Story
from drifting.stories.runtime.offering import MOST_OF_ONE_KIND, Offer, is_open, offer_of
from drifting.table.story.shapes import Option, Prompt
from drifting.table.story.voting import IDEA


class Idea(NamedTuple):
    id: str
    story: Story
    approach: Approach
    it: Any


def _targets(run: Run) -> list[str]:
    people = [each for each in run.memory.cast or () if run.get(each, "alive")]
    return [*run.memory.things, *people, *(CREW + each.id for each in run.present)]


def _written(run: Run, prompt: Prompt) -> list[tuple[Story, Approach]]:
    """The scene's own, then its story's, then the stock."""
    scene = run.memory.scene
    if scene is None or "scene" not in prompt or prompt["improvise"] is None:
        return []
    own, story, shared = run.take_up(scene).setting.ideas, run.story, run.stories[SHARED_SCENES]
    everywhere = story.ideas if story is run.main else []
    return [*((story, each) for each in (*own, *everywhere)), *((shared, each) for each in shared.ideas)]


def open_ideas(run: Run, prompt: Prompt) -> Iterator[Idea]:
    """While it yields each, that is the running story and the current `it`."""
    written, targets, outer = _written(run, prompt), _targets(run), run.memory.it
    for number, (story, approach) in enumerate(written):
        run.story, run.memory.it = story, outer
        among = as_list(approach.each(run))[:MOST_OF_ONE_KIND] if approach.each else [outer]
        for index, it in enumerate(targets if approach.aim else among):
            run.memory.it = it
            fits = approach.aim is None or (approach.aim == "thing") == (it in run.memory.things)
            if fits and is_open(run, approach):
                yield Idea(f"{IDEA}{number}-{index}", story, approach, it)


def _offer(run: Run, idea: Idea) -> Offer | None:
    run.story, run.memory.it = idea.story, idea.it
    if offer := offer_of(run, idea.approach):
        offer[0]["id"] = idea.id
    return offer


def every_idea(run: Run, prompt: Prompt, stock_chance: float, rng: Random) -> list[Option]:
    """For trying a story out: its own ideas and, by that chance, one of the stock."""
    run.looking, own, stock = True, list[Idea](), list[Idea]()
    wants_stock = rng.random() < stock_chance
    for each in open_ideas(run, prompt):
        if each.story.id == SHARED_SCENES and not wants_stock:
            break
        (stock if each.story.id == SHARED_SCENES else own).append(each)
    offers = (_offer(run, each) for each in (*own, *rng.sample(stock, min(1, len(stock)))))
    return [offer[0] for offer in offers if offer]


def idea_called(run: Run, prompt: Prompt, wanted: str) -> Offer | None:
    run.looking = True
    idea = next((each for each in open_ideas(run, prompt) if each.id == wanted), None)
    offer = idea and _offer(run, idea)
    run.looking = False
    return offer


def _as_target(run: Run, key: str) -> Target:
    if key in run.memory.things:
        return Target((key,), "thing")
    names = (run.called(key), run.get(key, "role") or run.get(key, "name"))
    return Target(tuple(filter(None, names)), "crew" if key.startswith(CREW) else "person")


def _likes(run: Run, approach: Approach) -> list[str]:
    return [each(run) for each in approach.like]


def _source(idea: Idea) -> Source:
    if idea.story.id == SHARED_SCENES:
        return "stock"
    return "story" if any(each is idea.approach for each in idea.story.ideas) else "scene"


def meanings(run: Run, prompt: Prompt, text: str) -> list[Option]:
    """Best first. A listed option can be meant too."""
    run.looking, targets = True, _targets(run)
    deeds: list[Deed] = []
    meant: list[dict[int | None, Option | Idea]] = []  # for each deed, by its target
    for option in prompt["options"]:
        plan, likes = run.memory.offered.get(option["id"]), list[str]()
        if option["id"].startswith(IDEA):
            continue
        if isinstance(plan, Attempt):
            run.story, run.memory.it = run.stories[plan.story], plan.it
            likes = _likes(run, run.story.approaches[plan.approach])
        deeds.append(Deed((option["label"], *likes), None, "scene"))
        meant.append({None: option})
    aimed: dict[int, dict[int | None, Option | Idea]] = {}  # by the approach
    for idea in open_ideas(run, prompt):
        approach, source = idea.approach, _source(idea)
        if approach.aim is None:
            deeds.append(Deed((approach.label(run), *_likes(run, approach)), None, source))
            meant.append({None: idea})
            continue
        if id(approach) not in aimed:
            run.memory.it = "it" if approach.aim == "thing" else "them"
            deeds.append(Deed((approach.label(run), *_likes(run, approach)), (), source))
            meant.append(aimed.setdefault(id(approach), {}))
        meant[-1][targets.index(idea.it)] = idea
        deeds[-1] = deeds[-1]._replace(targets=(*(deeds[-1].targets or ()), targets.index(idea.it)))
    found = []
    for deed, target in readings(text, deeds, [_as_target(run, each) for each in targets]):
        meaning = meant[deed][target]
        if not isinstance(meaning, Idea):
            found.append(meaning)
        elif offer := _offer(run, meaning):
            found.append(offer[0])
    run.looking = False
    return found


def no_idea(run: Run, text: str) -> str:
    """The Space Man's answer to what fits nothing. The words choose it, so asking changes nothing."""
    shared = run.stories.get(SHARED_SCENES) or run.stories[SHARED]
    lines = shared.file.phrases.get("no_idea") or ["Nothing comes of that here."]
    return lines[crc32(text.encode()) % len(lines)]
