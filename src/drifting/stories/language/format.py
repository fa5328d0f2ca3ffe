"""A story file as people write it. Steps, formulas and prose are left for the compiler."""

import re
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field, StringConstraints

from drifting.rules.character import Attributes, Weapon
from drifting.rules.input_model import AnyCase, InputModel, PairInput


def _as_list(given: Any) -> Any:
    return given if isinstance(given, list) else [given]


def _plain_name(name: str) -> str:
    if not re.fullmatch("[a-z][a-z0-9_]{0,39}", name):
        raise ValueError(f"{name!r:.60} can't be a name; use small letters, digits and _, as in sick_bay")
    return name


LONGEST_TEXT = 20_000  # characters

Key = Annotated[str, AfterValidator(_plain_name)]
Label = Annotated[str, StringConstraints(min_length=1, max_length=120)]
Formula = Any
Wording = Annotated[list[str], BeforeValidator(_as_list), Field(min_length=1)]  # one text, or alternatives
Steps = Annotated[list[Any], BeforeValidator(_as_list)]
Keys = Annotated[list[Key], BeforeValidator(_as_list)]


EVIDENCE = ("clues", "denials", "rumours")  # a truth's tables of words


class ClockFile(InputModel):
    name: Label
    size: int = Field(ge=10, le=10_000)
    unit: Label = "min"
    worth: float = Field(default=60, ge=0, le=1000)


class RoomFile(InputModel):
    name: Label
    called: Label | None = None
    text: Wording | None = None


class AwayFile(InputModel):
    name: Wording
    style: Annotated[Literal["ship", "station", "site"], AnyCase] = "ship"
    crossing: int = Field(default=5, ge=0, le=1000)
    rooms: dict[Key, RoomFile] = Field(min_length=4, max_length=20)


class MeterFile(InputModel):
    name: Label
    start: Formula = 0
    value: Formula = None
    most: int | None = Field(default=None, ge=1)
    unit: str = ""
    worth: Formula = 0
    good: Literal["high", "low", "neither"] = "high"
    when: Formula = None
    note: str = ""


class ItemFile(InputModel):
    name: Label
    start: Formula = 0
    worth: Formula = 2
    note: str = ""


class MarkFile(InputModel):
    label: Label | None = None
    worth: Formula = 0
    slows: int = Field(default=0, ge=0, le=1000)


class PersonFile(InputModel):
    name: Wording | None = None
    pronoun: Literal["she", "he", "it"] | None = None
    role: Wording
    wants: Wording | None = None
    at: Formula = None
    trust: int = 0
    met: bool = True
    foe: bool = False
    unseen: bool = False
    worth: float = 6
    marks: dict[Key, Formula] = Field(default_factory=dict)


class SuspectFile(InputModel):
    name: Wording
    note: Wording | None = None
    traits: dict[Key, Annotated[str, StringConstraints(max_length=LONGEST_TEXT)]]
    facts: dict[Key, Wording] = Field(default_factory=dict)


class TruthFile(InputModel):
    question: Wording
    shown: int | None = Field(default=None, ge=2)
    worth: float = 4
    shuffled: Keys = Field(default_factory=list)
    suspects: dict[Key, SuspectFile] = Field(min_length=2, max_length=30)
    clues: dict[Key, dict[str, Wording]]
    denials: dict[Key, dict[str, Wording]] = Field(default_factory=dict)
    rumours: dict[Key, dict[str, Wording]] = Field(default_factory=dict)


class BaddieFile(InputModel):
    name: Wording
    attributes: Attributes
    weapon: Weapon | None = None
    armour: int = Field(default=0, ge=0, le=9)
    tactic: Literal["weakest", "strongest", "anyone"] = "anyone"
    tricks: list[Literal["trip", "manoeuvre"]] = Field(default_factory=list)
    nerve: int = Field(default=0, ge=0)


class OptionFile(InputModel):
    label: Wording
    when: Formula = None
    each: Formula = None
    at: Formula = None
    once: bool = False
    time: Formula = None
    roll: PairInput | None = None
    modifier: Formula = None
    tags: Keys = Field(default_factory=list)
    alone: bool = False
    bet: str | None = None
    do: Steps = Field(default_factory=list)
    success: Steps = Field(default_factory=list)
    fail: Steps = Field(default_factory=list)
    super: Steps = Field(default_factory=list)
    booboo: Steps = Field(default_factory=list)
    wrong: Steps = Field(default_factory=list)


class FightFile(InputModel):
    foes: dict[Key, Formula] = Field(min_length=1)
    won: Steps
    fled: Steps
    routed: Steps | None = None
    lost: Steps | None = None
    talked: Steps | None = None
    tricked: Steps | None = None


class SituationFile(InputModel):
    title: Wording | None = None
    pool: Keys = Field(default_factory=list)
    meets: Key | None = None
    when: Formula = None
    weight: int = Field(default=1, ge=1, le=1000)
    repeat: bool = False
    text: Steps
    question: Wording | None = None
    options: list[OptionFile] = Field(default_factory=list, max_length=12)
    fight: FightFile | None = None


class EventFile(InputModel):
    when: Formula = None
    every: int | None = Field(default=None, ge=1)
    repeat: bool = False
    do: Steps


class EndingFile(InputModel):
    title: Label
    won: bool
    when: Formula = None
    final: bool = False
    fatal: Formula = False
    worth: Formula = None
    text: Steps


class StoryFile(InputModel):
    format: Literal["drift-story/1"]
    id: Annotated[Key, AnyCase]
    title: Label
    blurb: str
    goal: Wording
    clock: ClockFile
    pace: int = Field(default=3, ge=1, le=1000)
    modifier: Formula = 0
    walk: int = Field(default=1, ge=0, le=1000)
    interruptions: int = Field(default=25, ge=0, le=100)
    rooms: dict[Key, RoomFile] = Field(default_factory=dict, max_length=14)
    away: AwayFile | None = None
    words: dict[Key, Wording] = Field(default_factory=dict)
    phrases: dict[Key, Wording] = Field(default_factory=dict, description="The shared pool's alone.")
    vars: dict[Key, Formula] = Field(default_factory=dict)
    secrets: dict[Key, Formula] = Field(default_factory=dict)
    meters: dict[Key, MeterFile] = Field(default_factory=dict)
    items: dict[Key, ItemFile] = Field(default_factory=dict)
    marks: dict[Key, MarkFile] = Field(default_factory=dict)
    people: dict[Key, PersonFile] = Field(default_factory=dict, max_length=40)
    truths: dict[Key, TruthFile] = Field(default_factory=dict)
    baddies: dict[Key, BaddieFile] = Field(default_factory=dict)
    routines: dict[Key, Steps] = Field(default_factory=dict)
    opening: Steps
    status: Steps = Field(default_factory=list)
    question: Wording = Field(default_factory=lambda: ["What now?"])
    actions: dict[Key, OptionFile] = Field(default_factory=dict)
    events: dict[Key, EventFile] = Field(default_factory=dict)
    situations: dict[Key, SituationFile] = Field(default_factory=dict)
    flourish: Steps = Field(default_factory=list)
    mishap: Steps = Field(default_factory=list)
    timeout: Steps
    wipeout: Steps
    endings: dict[Key, EndingFile]
    epilogue: Steps = Field(default_factory=list)
    briefing: Steps = Field(default_factory=list)
    twists: list[str] = Field(default_factory=list)
