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


Cue = Literal["open", "then", "again", "interlude", "resume", "split", "privately"]


class Scene(Struct, array_like=True):
    """A situation, with what `it` means there. On the agenda, `cue` says what is to be done.

    `situation` is an interlude's number, the room in which to resume after one, or a pool of private scenes.
    """

    story: str
    situation: str
    it: Value
    cue: Cue = "open"
    names: list[str] = []  # the options that have been used up or, for a split, its scenes
    lead: Value = ""  # `who`, as it was when a split or an interlude was called for


# What the Space Man must know about each option on offer, if it is chosen


class Attempt(Struct, tag="attempt", array_like=True):
    """One of a story's own options."""

    story: str
    approach: str
    it: Value
    modifier: int  # with the edge
    sense: float = 0  # what an attentive reader would make of it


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


class Party(Struct):
    """Some of the crew, while they are apart from the rest."""

    crew: list[str]
    seats: list[str]
    private: bool
    spent: int = 0
    hurried: bool = False  # the others would not wait for its players


class Thread(Struct, kw_only=True):
    """Where some of the crew are in the story. It is put by while others act."""

    here: str = "@bridge"
    who: Value = "@somebody"
    it: Value = ""
    agenda: list[Scene] = []
    scene: Scene | None = None
    offered: dict[str, Plan] = {}  # by the option's id
    pending: PendingRoll | Aftermath | None = None

    # In a story in scenes
    party: Party | None = None
    queued: int = 0  # how much of the agenda's start is new since the last scene or choice
    staged: str = ""  # the scene that the next four belong to, as "story:situation"
    cast: list[str] | None = None  # None where anyone alive may be named
    company: list[str] | None = None  # those of the crew whom the scene is limited to
    star: str = ""
    things: dict[str, list[str]] = {}  # with their kinds


class Memory(Thread, kw_only=True):
    """Its own `Thread` is the one that is being played."""

    step: int  # counts a table's beats, through all its stories
    version: int = 2

    # What formulas read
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
    fight: FightNotes | None = None
    ending: dict[str, str] = {}  # those that steps have called for, by plot

    # A story in scenes
    choices: int = 0
    busy: str = ""  # whoever made the last roll
    timing: Literal["waiting", "running", "over"] = "waiting"  # of its clock
    in_interlude: bool = False
    interludes: int = 0  # that a story of the first format has had
    logged_at: int = 0  # the time of the captain's last entry
    settled: dict[str, str] = {}  # each subplot's outcome
    legacies: list[str] = []  # what it leaves to later episodes
    recalls: list[str] = []  # what it has drawn on from earlier ones
    slips: list[str] = []  # of continuity, for its writer
    recast: bool = False  # somebody has joined the crew, or has a new Specialty or Flaw

    # A voyage's own scenes
    cleared: list[str] = []  # the legacies that are over
    sailing: str = ""  # the route that the crew have picked

    # While the crew are apart
    trunk: Thread | None = None  # where they will meet again
    unstarted: list[Thread] = []
    parked: dict[str, Thread] = {}  # by the id of the prompt that each waits on
    longest: int = 0  # of the parties' times, since they act at once
