"""The stories that come with the program, and those from people's own files."""

import tomllib
from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from pydantic import BaseModel

import drifting.stories.effects  # noqa: F401 - fills the compiler's registries
from drifting.errors import BadInput
from drifting.files.kinds import refuse_other_kind
from drifting.files.parsing import read_bytes
from drifting.late_files import needed
from drifting.rules.input_model import fixed_word
from drifting.stories.language.compiler import compile_story
from drifting.stories.language.folders import Origins, joined, parse_story, placed, read_folder
from drifting.stories.language.packing import packed, unpacked
from drifting.stories.language.story import SHARED, SHARED_SCENES, VOYAGE, Story

MOST_MIXED = 3

_TALES = Path(__file__).parent / "tales"
_EPISODES = _TALES / "episodes"
_SHELF = _TALES / "shelf.toml"


class Blurb(BaseModel):
    id: str
    title: str
    blurb: str
    endings: int


@cache
def shelf() -> list[Blurb]:
    """The shipped stories, in order. It has a file of its own, since all seven take a second to read."""
    listed = tomllib.loads(_SHELF.read_text(encoding="utf-8"))
    return [Blurb(id=story_id, **each) for story_id, each in listed.items()]


def story_ids() -> list[str]:
    return [each.id for each in shelf()]


@cache
def playable_ids() -> list[str]:
    """The shelf's, and then the short episodes that only a voyage offers."""
    return [*story_ids(), *sorted(each.name for each in _EPISODES.glob("*") if each.is_dir())]


def ship_names() -> list[str]:
    return shipped(SHARED).file.words["ship_name"]


@lru_cache(maxsize=24)
def compiled(copy: str, shared: str | None) -> Story:
    """From a packed story that has been checked, and the packed shared pool that it draws on."""
    return _compiled(copy, shared, trusted=True)


def _compiled(copy: str, shared: str | None, trusted: bool) -> Story:
    story = compile_story(unpacked(copy), compiled(shared, None) if shared else None, trusted)
    story.copy = copy
    return story


def _checked(copy: str, shared: str | None, source: str, origins: Origins | None = None) -> Story:
    try:
        story = _compiled(copy, shared, trusted=False)
        problems = story.problems
    except BadInput as error:
        problems = str(error).splitlines()
    if problems:
        raise BadInput("\n".join(placed(each, origins or {}, source) for each in problems))
    return story


@cache
def _copy_of(folder: Path) -> tuple[str, Origins]:
    data, origins = joined(read_folder(needed(folder)))
    return packed(data), origins


def shipped(story_id: str, check: bool = False) -> Story:
    """The tests `check` each, so that play needn't."""
    if story_id not in (SHARED, SHARED_SCENES, VOYAGE, *playable_ids()):
        raise BadInput(
            f"There is no story called {story_id[:60]!r}. Use a file, or one of: {', '.join(story_ids())}."
        )
    copy, origins = _copy_of(folder if (folder := _EPISODES / story_id).is_dir() else _TALES / story_id)
    shared = None if story_id == SHARED else shipped(SHARED).copy
    return _checked(copy, shared, story_id, origins) if check else compiled(copy, shared)


def from_data(data: Any, source: str, origins: Origins | None = None) -> Story:
    refuse_other_kind(data, "a story", source)
    if isinstance(data, dict) and not {"format", "opening", "endings"} & set(map(fixed_word, data)):
        raise BadInput(
            f"{source}: this is not a story, which begins 'format: drift-story/2'; choose another file."
        )
    story = _checked(packed(data), shipped(SHARED).copy, source, origins)
    if story.id in (SHARED, SHARED_SCENES):
        raise BadInput(f"{source}: id: '{story.id}' is taken; choose another.")
    return story


def named(id_or_path: str, check: bool = False) -> Story:
    """For the command line, which may read any file. A server uses `shipped`."""
    data: object
    if id_or_path.lower() not in (VOYAGE, *playable_ids()) and Path(id_or_path).is_dir():
        data, origins = joined(read_folder(Path(id_or_path)))
        return from_data(data, id_or_path, origins)
    if Path(id_or_path).suffix.lower() in (".yaml", ".yml", ".json", ".zip") or Path(id_or_path).is_file():
        data, origins = parse_story(read_bytes(id_or_path), id_or_path)
        return from_data(data, id_or_path, origins)
    return shipped(id_or_path.lower(), check)


def mix(wanted: Sequence[str | Story]) -> list[Story]:
    """In a fixed order, so that a seed means the same however the mix is asked for."""
    stories = [shipped(each) if isinstance(each, str) else each for each in wanted]
    ids = {each.id for each in stories}
    if ids & {SHARED, SHARED_SCENES} or len(ids) < len(stories) or not 1 <= len(stories) <= MOST_MIXED:
        raise BadInput(f"Name from one to {MOST_MIXED} different stories, such as hunt, or hunt air.")
    if voyage := next((each for each in stories if each.file.gates), None):
        raise BadInput(f"{voyage.id}: this is a voyage; play it with 'drift voyage play'.")
    return sorted(stories, key=lambda each: (*story_ids(), each.id).index(each.id))
