"""What the automatic Space Man remembers from beat to beat, and no seat is shown.

This is a stored format, so a new field needs a default. `runtime/first_release.py` reads that of 1.0.0.
"""

from typing import Any, Literal

from msgspec import Struct

from drifting.rules.attributes import Pair
from drifting.rules.rolls import Level
from drifting.table.core.records import Part
from drifting.table.story.shapes import Option

Value = Any  # of a formula: a number, a text, the key of a room or a person, or a list of those
CommandData = dict[str, Any]  # an ordinary command, as JSON
TacticName = Literal["attack", "trick", "talk", "flee"]
FoeMove = Literal["attack", "trip", "manoeuvre", "run"]


class Scene(Struct, array_like=True):
    """A situation, with what `it` means there."""

    story: str
    situation: str
    it: Value


# What the Space Man must know about each option on offer, if it is chosen


class Attempt(Struct, tag="attempt", array_like=True):
    """One of a story's own options."""

    story: str
    approach: str
    it: Value
    modifier: int  # with the edge


class Aid(Struct, tag="aid", array_like=True):
    patient: str


class Tactic(Struct, tag="tactic", array_like=True):
    name: TacticName
    command: CommandData


class SecondThoughts(Struct, tag="second_thoughts", array_like=True):
    """About a failed roll: the `level` of one that the table has made, or a command that is `held` back."""

    payer: str | None  # of the biscuit; None is to live with it
    level: Level | None
    held: CommandData | None


class Idle(Struct, tag="idle", array_like=True):
    """It only spends its time."""


Plan = Attempt | Aid | Tactic | SecondThoughts | Idle


# What waits for the table to carry out the last beat's commands


class Roller(Struct, omit_defaults=True):
    who: str
    attributes: Pair
    specialty: str | None = None
    flaws: tuple[str, ...] = ()


class PendingRoll(Struct, tag="roll"):
    attempt: Attempt | None  # None for "Try something else" with no aim
    rollers: list[Roller]
    reasons: list[Part]
    improvised: bool
    retry: Option | None  # what a biscuit would buy again, with the one way that was taken


class Aftermath(Struct, tag="aftermath"):
    scene: Scene
    outcome: str


# Fights


class Intent(Struct, array_like=True):
    move: FoeMove
    target: str


class Turn(Struct):
    who: str
    tactic: TacticName | None = None


class FightNotes(Struct):
    scene: Scene
    foes: dict[str, str]  # each one's id at the table, and its kind in the story
    intents: dict[str, Intent] = {}
    talks: int = 0  # that worked
    tricks: int = 0  # that were tried
    routed: bool = False
    outcome: str | None = None
    last: Turn | None = None  # until its result has been read


class Memory(Struct):
    step: int  # counts a table's beats, through all its stories
    version: int = 2

    # What formulas read
    here: str = "@bridge"
    who: Value = "@somebody"
    it: Value = ""
    values: dict[str, Value] = {}  # the stories' own: "story.name", and "@entity.mark"

    # What has happened
    draws: int = 0
    wordings: dict[str, int] = {}  # how often each group of alternatives has been used
    seen: dict[str, int] = {}  # how often each situation has opened, by "story:situation"
    events: dict[str, int] = {}  # how often each has come round or, for one that repeats, its last turn
    taken: list[str] = []  # the options that are offered only once
    fallen: list[str] = []
    ended: dict[str, str] = {}  # each finished plot's ending
    improvised: int = 0  # how often it has worked
    edge: int = 0  # on the next roll

    # Pacing
    off_the_clock: int = 0  # time spent beyond what the table's Clock shows
    turns: int = 0  # the crew's own moves
    acted: str | None = None  # the plot of the last one, until it has had its chance of an interruption
    briefed: int | None = None  # the turn for which the plots' status was last told
    eventful: int = 0  # situations since the last turn
    overtime: int = 0  # situations since the clock ran out
    unasked: int = 0  # beats since the last choice
    toiled: int = 0  # work since the last choice
    absent: list[str] = []  # seats that let a choice pass

    # What comes next
    agenda: list[Scene] = []
    scene: Scene | None = None
    fight: FightNotes | None = None
    ending: dict[str, str] = {}  # those that steps have called for, by plot
    offered: dict[str, Plan] = {}  # by the option's id
    pending: PendingRoll | Aftermath | None = None
