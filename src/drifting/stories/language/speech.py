"""A step such as `cook: Not in my galley.`, which is told with the speaker's face."""

import re
from typing import Any

from drifting.stories.language.continuity import check_presence, line
from drifting.stories.language.english import capitalised
from drifting.stories.language.formulas import formula
from drifting.stories.language.limits import CHARACTERS_A_TOIL
from drifting.stories.language.prose import spoken
from drifting.stories.language.run import CREW, Run
from drifting.stories.language.scope import EFFECTS, FUNCTIONS, Scope
from drifting.stories.language.story import Step
from drifting.table.core.secrecy import likeness_by_name
from drifting.table.story.commands import Spoken
from drifting.table.story.shapes import Face

_SPEAKER = re.compile(r"(?P<who>(?P<name>\w+)(?:\(\S.*?\))?(?:\.\w+)*)(?: \((?P<manner>[\w ]+)\))?")
MANNERS = ("radio", "off", "recording")
_QUOTED = re.compile(r"“([^“”]*)”")


def is_speaker(scope: Scope, key: object) -> bool:
    found = scope.story.in_scenes and key not in EFFECTS and _SPEAKER.fullmatch(str(key))
    return bool(found and (found["name"] in scope.names or found["name"] in FUNCTIONS))


def face_of(run: Run, key: str, in_full: bool = False) -> Face:
    name = capitalised(spoken(run, key))
    if key.startswith(CREW) and key[2:] in run.state.cast:
        sheet = run.state.sheet(key[2:])
        return Face(name=name, portrait=sheet.portrait or 0, face=sheet.face, picture=sheet.picture)
    full_name = capitalised(run.stage.fixed.get(f"{key}.name") or name)
    likeness = likeness_by_name(full_name)
    portrait, face = run.get(key, "portrait") or likeness.portrait, run.get(key, "face") or likeness.face
    return Face(name=full_name if in_full else name, portrait=portrait, face=face, picture=None)


def speech(scope: Scope, key: str, source: Any) -> Step:
    found = _SPEAKER.fullmatch(key)
    assert found
    manner, wordings = found["manner"] or "", source if isinstance(source, list) else [source]
    with scope.at(found["who"]):
        if manner:
            scope.knows(manner, MANNERS, "way of being heard")
        if not wordings or not all(isinstance(each, str) for each in wordings):
            scope.problem("this speech is not plain words; put quotes around it.")
            wordings = [""]
        unquoted = [whole[1] if (whole := _QUOTED.fullmatch(each)) else each for each in wordings]
        speaker, text, place = formula(scope, found["who"]), line(scope, unquoted), scope.place

    def do(run: Run) -> None:
        who = speaker(run)
        if not isinstance(who, str) or not who or not (words := text(run)):
            return
        if manner != "recording":
            check_presence(run, who, place, must_be_here=not manner)
        member = who[2:] if who.startswith(CREW) and who[2:] in run.state.cast else None
        run.told.append(Spoken({**face_of(run, who), "words": words, "manner": manner}, member))
        run.toil(4 + len(words) // CHARACTERS_A_TOIL)

    return Step(do)
