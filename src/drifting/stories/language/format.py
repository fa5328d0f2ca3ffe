"""A story file as people write it. Steps, formulas and prose are left for the compiler.

One set of models reads both formats. A field marked `FIRST_ONLY` or `SCENES_ONLY` belongs to one of them.
"""

import re
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field, StringConstraints, WithJsonSchema

from drifting.rules.character import Attributes, FaceKind, Weapon
from drifting.rules.input_model import AnyCase, InputModel, PairInput

NAME_PATTERN = "[a-z][a-z0-9_]{0,39}"


def as_list(given: Any) -> Any:
    return given if isinstance(given, list) else [given]


def _plain_name(name: str) -> str:
    if not re.fullmatch(NAME_PATTERN, name):
        raise ValueError(f"{name!r:.60} can't be a name; use small letters, digits and _, as in sick_bay")
    return name


LONGEST_TEXT = 20_000  # characters

# `schema.py` puts the definition of this name in place of each "x-is".
Key = Annotated[str, AfterValidator(_plain_name), WithJsonSchema({"type": "string", "x-is": "name"})]
Label = Annotated[str, StringConstraints(min_length=1, max_length=120)]
Formula = Annotated[Any, WithJsonSchema({"x-is": "formula"})]
Wording = Annotated[list[str], BeforeValidator(as_list), Field(min_length=1)]  # one text, or alternatives
Steps = Annotated[list[Any], BeforeValidator(as_list), WithJsonSchema({"x-is": "steps"})]
Labels = Annotated[list[Label], BeforeValidator(as_list)]
Keys = Annotated[list[Key], BeforeValidator(as_list)]

Formulas = Annotated[list[Formula], BeforeValidator(as_list)]
ThingKind = Literal[
    "machine", "door", "opening", "container", "food", "drink", "paper", "light", "cloth", "furniture",
    "weapon", "plant", "creature", "remains", "heavy", "small", "flammable", "fragile", "dangerous",
]  # fmt: skip

FIRST_ONLY = "drift-story/1"
SCENES_ONLY = "drift-story/2"
INTERLUDES = 3
USUAL_PACE = 3
UNFINISHED = "unfinished"  # a plot that another's ending cut short

EVIDENCE = ("clues", "denials", "rumours")  # a truth's tables of words


class ClockFile(InputModel):
    name: Label
    size: int = Field(ge=10, le=10_000)
    unit: Label = "min"
    worth: float = Field(default=60, ge=0, le=1000)


class RoomFile(InputModel):
    name: Label
    called: Label | None = None
    text: Annotated[Wording | None, FIRST_ONLY] = None


class AwayFile(InputModel):
    name: Wording
    style: Annotated[Literal["ship", "station", "site"], AnyCase] = "ship"
    crossing: Annotated[int, FIRST_ONLY] = Field(default=5, ge=0, le=1000)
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
    slows: Annotated[int, FIRST_ONLY] = Field(default=0, ge=0, le=1000)


class PersonFile(InputModel):
    name: Wording | None = None
    called: Annotated[Labels | None, SCENES_ONLY] = None
    pronoun: Literal["she", "he", "it"] | None = None
    role: Wording
    wants: Wording | None = None
    at: Formula = None
    trust: int = 0
    met: Annotated[bool, FIRST_ONLY] = True
    face: Annotated[FaceKind | None, SCENES_ONLY] = None
    listed: Annotated[bool, SCENES_ONLY] = True
    regular: Annotated[Key | None, SCENES_ONLY] = None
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
    at: Annotated[Formula, FIRST_ONLY] = None
    once: bool = False
    time: Formula = None
    roll: PairInput | None = None
    modifier: Formula = None
    tags: Keys = Field(default_factory=list)
    alone: Annotated[bool, FIRST_ONLY] = False
    like: Annotated[list[str], BeforeValidator(as_list), SCENES_ONLY] = Field(default=[])
    by: Annotated[Formula, SCENES_ONLY] = None
    needs: Annotated[Keys, SCENES_ONLY] = Field(default=[])
    ways: Annotated[list[Literal["careful", "team"]], BeforeValidator(as_list), SCENES_ONLY] = Field(
        default=[]
    )
    risk: Annotated[str | None, SCENES_ONLY] = None
    stay: Annotated[bool, SCENES_ONLY] = False
    sense: Annotated[Formula, SCENES_ONLY] = None
    bet: str | None = None
    do: Steps = Field(default_factory=list)
    success: Steps = Field(default_factory=list)
    fail: Steps = Field(default_factory=list)
    super: Steps = Field(default_factory=list)
    booboo: Steps = Field(default_factory=list)
    wrong: Steps = Field(default_factory=list)


class IdeaFile(OptionFile):
    aim: Literal["thing", "person"] | None = None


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
    meets: Annotated[Key | None, FIRST_ONLY] = None
    when: Formula = None
    weight: int = Field(default=1, ge=1, le=1000)
    repeat: bool = False
    text: Steps = Field(default_factory=list)
    question: Wording | None = None
    options: list[OptionFile] = Field(default_factory=list, max_length=12)
    fight: FightFile | None = None
    at: Annotated[Formula, SCENES_ONLY] = None
    backdrop: Annotated[Key | None, SCENES_ONLY] = None
    cast: Annotated[Formulas, SCENES_ONLY] = Field(default=[])
    company: Annotated[Formula, SCENES_ONLY] = Field(default=None, validation_alias="with")
    star: Annotated[Formula, SCENES_ONLY] = Field(default=None, validation_alias="for")
    things: Annotated[dict[Label, Annotated[list[ThingKind], BeforeValidator(as_list)]], SCENES_ONLY] = Field(
        default={}, max_length=12
    )
    ideas: Annotated[list[IdeaFile], SCENES_ONLY] = Field(default=[], max_length=24)
    hub: Annotated[bool, SCENES_ONLY] = False
    then: Annotated[Steps, SCENES_ONLY] = Field(default=[])


class EventFile(InputModel):
    when: Formula = None
    every: int | None = Field(default=None, ge=1)
    repeat: Annotated[bool, FIRST_ONLY] = False
    do: Steps


class EndingFile(InputModel):
    title: Label
    won: bool
    when: Formula = None
    final: Annotated[bool, FIRST_ONLY] = False
    leaves: Annotated[Keys, SCENES_ONLY] = Field(default=[])
    fatal: Formula = False
    worth: Formula = None
    text: Steps


class TieFile(InputModel):
    to: Key
    text: Wording


class EvidenceFile(InputModel):
    title: Wording
    group: str = ""
    text: Wording | None = None
    rows: list[Annotated[list[str], Field(max_length=8)]] = Field(default=[], max_length=30)


class SubplotFile(InputModel):
    parts: list[Key] = Field(min_length=INTERLUDES, max_length=INTERLUDES)
    outcomes: dict[Key, Steps]


class LegacyFile(InputModel):
    kind: Literal["person", "object", "problem"]
    text: Label
    room: Key | None = None
    helps: Keys = Field(default_factory=list)
    hinders: Keys = Field(default_factory=list)
    person: Key | None = None
    lodger: Key | None = None


class GateFile(InputModel):
    name: Label
    note: str = ""
    at: tuple[float, float]
    to: Keys = Field(default_factory=list)
    marks: dict[Key, int] = Field(default_factory=dict)


class EpisodeFile(InputModel):
    cargo: Wording
    risk: Wording
    fee: Formula = 0
    when: Formula = None
    title: Label | None = None  # these three are a finale's
    scene: Key | None = None
    endings: Keys = Field(default_factory=list)


class SystemFile(InputModel):
    name: Label
    room: Key
    hinders: Keys = Field(default_factory=list)


class RegularFile(InputModel):
    name: Label
    called: Labels | None = None
    pronoun: Literal["she", "he", "it"]
    face: FaceKind
    role: Label


class StoryFile(InputModel):
    format: Literal["drift-story/1", "drift-story/2"]
    id: Annotated[Key, AnyCase]
    title: Label
    blurb: str
    goal: Wording
    clock: ClockFile
    pace: int = Field(default=USUAL_PACE, ge=1, le=1000)
    modifier: Formula = 0
    walk: Annotated[int, FIRST_ONLY] = Field(default=1, ge=0, le=1000)
    interruptions: Annotated[int, FIRST_ONLY] = Field(default=25, ge=0, le=100)
    rooms: dict[Key, RoomFile] = Field(default_factory=dict, max_length=14)
    away: AwayFile | None = None
    words: dict[Key, Wording] = Field(default_factory=dict)
    phrases: dict[Key, Wording] = Field(default_factory=dict, description="The shared pool's alone.")
    vars: dict[Key, Formula] = Field(default_factory=dict)
    secrets: dict[Key, Formula] = Field(default_factory=dict)
    meters: dict[Key, MeterFile] = Field(default_factory=dict)
    items: dict[Key, ItemFile] = Field(default_factory=dict)
    marks: dict[Key, MarkFile] = Field(default_factory=dict)
    people: dict[Key, PersonFile] = Field(default_factory=dict, max_length=80)
    truths: dict[Key, TruthFile] = Field(default_factory=dict)
    baddies: dict[Key, BaddieFile] = Field(default_factory=dict)
    routines: dict[Key, Steps] = Field(default_factory=dict)
    opening: Steps
    status: Annotated[Steps, FIRST_ONLY] = Field(default=[])
    question: Annotated[Wording, FIRST_ONLY] = Field(default=["What now?"])
    actions: Annotated[dict[Key, OptionFile], FIRST_ONLY] = Field(default={})
    events: dict[Key, EventFile] = Field(default_factory=dict)
    situations: Annotated[dict[Key, SituationFile], FIRST_ONLY] = Field(default={})
    scenes: Annotated[dict[Key, SituationFile], SCENES_ONLY] = Field(default={})
    flourish: Steps = Field(default_factory=list)
    mishap: Steps = Field(default_factory=list)
    timeout: Steps
    wipeout: Steps
    endings: dict[Key, EndingFile]
    epilogue: Steps = Field(default_factory=list)
    briefing: Steps = Field(default_factory=list)
    twists: list[str] = Field(default_factory=list)
    trouble: Annotated[Wording, SCENES_ONLY] = Field(default=["all this"])
    grounded: Annotated[bool, SCENES_ONLY] = False
    formulas: Annotated[dict[Key, Formula], SCENES_ONLY] = Field(default={})
    ties: Annotated[dict[Key, TieFile], SCENES_ONLY] = Field(default={})
    evidence: Annotated[dict[Key, EvidenceFile], SCENES_ONLY] = Field(default={})
    ideas: Annotated[list[IdeaFile], SCENES_ONLY] = Field(default=[], max_length=200)
    subplot: Annotated[SubplotFile | None, SCENES_ONLY] = None
    legacies: Annotated[dict[Key, LegacyFile], SCENES_ONLY] = Field(default={})
    wants: Annotated[dict[Key, Wording], SCENES_ONLY] = Field(
        default={}, description="The shared scenes' alone."
    )
    regulars: Annotated[dict[Key, RegularFile], SCENES_ONLY] = Field(default={}, description="Likewise.")
    lull: Annotated[Steps, SCENES_ONLY] = Field(default=[], description="Likewise: played at each interlude.")
    gates: Annotated[dict[Key, GateFile], SCENES_ONLY] = Field(
        default={}, max_length=60, description="A story that has these is a voyage."
    )
    episodes: Annotated[dict[Key, EpisodeFile], SCENES_ONLY] = Field(default={})
    systems: Annotated[dict[Key, SystemFile], SCENES_ONLY] = Field(default={}, max_length=20)

    @property
    def in_scenes(self) -> bool:
        return self.format == SCENES_ONLY

    @property
    def all_situations(self) -> dict[str, SituationFile]:
        """Under whichever name this format has for them."""
        return self.scenes if self.in_scenes else self.situations
