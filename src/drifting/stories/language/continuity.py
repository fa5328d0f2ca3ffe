"""A line of a story in scenes knows whom it names. One that names somebody who can't be there is a slip."""

from drifting.stories.language.prose import ABSENT, LATE, sentence
from drifting.stories.language.run import CREW, Run
from drifting.stories.language.scope import Scope
from drifting.stories.language.story import Text


def line(scope: Scope, source: str | list[str], here_only: bool = False) -> Text:
    """It may name anyone alive or, `here_only`, anyone here. It is empty if the crew are too few."""
    text, place = sentence(scope, source), scope.place
    if not scope.story.in_scenes or "<" not in "".join(source):
        return text

    def checked(run: Run) -> str:
        run.named, run.lacking = [], False
        words = text(run)
        if run.lacking:
            return ""
        for key, form in run.named:
            if form != LATE:
                check_presence(run, key, place, here_only and form != ABSENT)
        return words

    return checked


def is_here(run: Run, key: str) -> bool:
    if key.startswith(CREW):
        return any(CREW + each.id == key for each in run.present)
    return key in (run.memory.cast or ()) and bool(run.get(key, "alive"))


def check_presence(run: Run, key: str, place: str, must_be_here: bool) -> None:
    if not key.startswith(CREW) and f"{key}.they" not in run.stage.fixed:
        return  # a room, or a truth
    whom = "a Crew Member" if key.startswith(CREW) else repr(run.get(key, "id"))
    if not run.get(key, "alive"):
        run.slip(place, f"it names {whom}, who is dead.")
    elif must_be_here and run.memory.cast is not None and not is_here(run, key):
        run.slip(place, f"it names {whom}, who is not here.")
