"""One choice of a bot's run, with what was read before it."""

from typing_extensions import TypedDict

from drifting.stories.language.run import crew_names
from drifting.table.core.state import State
from drifting.table.story.shapes import Option, Prompt, Way
from drifting.table.view.shapes import Line

_PROSE = ("story_prose", "story_speech", "story_clue")


class Beat(TypedDict):
    prose: list[str]
    speakers: list[str]
    hub: bool
    options: list[str]
    picked: str
    rolled: list[str]
    fight: bool
    private: bool


def beat_of(state: State, lines: list[Line], prompt: Prompt, option: Option, way: Way) -> Beat:
    return Beat(
        prose=[each["text"] for each in lines if each["what"] in _PROSE],
        speakers=list(dict.fromkeys(each["voice"]["name"] for each in lines if "voice" in each)),
        hub=prompt["kind"] == "hub",
        options=[each["label"] for each in prompt["options"]],
        picked=option["label"],
        rolled=[] if way["chance"] is None else [crew_names(state)[who] for who in way["who"]],
        fight=state.situation is not None,
        private=prompt.get("apart") == "private",
    )
