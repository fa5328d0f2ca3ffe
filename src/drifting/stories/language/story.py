"""A story once it is compiled: its formulas, prose and steps have become functions of a run."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple

from drifting.errors import BadInput
from drifting.rules.attributes import Pair
from drifting.stories.language.format import StoryFile
from drifting.stories.language.stakes import Change

if TYPE_CHECKING:
    from drifting.stories.language.run import Run

SHARED = "shared"  # the id of the pool that every story draws on
SHARED_SCENES = "shared_scenes"  # and of the crew's own scenes and the stock of ideas
VOYAGE = "voyage"  # the id of the voyage that comes with the program

Formula = Callable[["Run"], Any]
Text = Callable[["Run"], str]
Foresight = Callable[["Run", list[Change]], None]


class StoryFault(BadInput):
    """A mistake in a story that shows only in play."""


class Step(NamedTuple):
    """`foresee` adds what a player is told is at stake, and changes nothing."""

    do: Callable[["Run"], object]
    foresee: Foresight | None = None
    ends: bool = False  # whatever happens


@dataclass(frozen=True, slots=True)
class Wager:
    truth: str
    holds: Formula


@dataclass(frozen=True, slots=True)
class Approach:
    id: str  # it stays the same when the options round it change
    place: str
    label: Text
    when: Formula | None
    each: Formula | None
    at: Formula | None
    once: bool
    time: Formula
    roll: Pair | None
    modifier: Formula
    tags: tuple[str, ...]
    alone: bool
    bet: Wager | None
    do: Step
    success: Step
    fail: Step
    super: Step | None
    booboo: Step | None
    wrong: Step
    like: tuple[Text, ...]
    by: Formula | None
    needs: tuple[str, ...]
    careful: bool
    risk: Text | None
    stay: bool
    sense: Formula | None
    aim: str | None


@dataclass(frozen=True, slots=True)
class Fight:
    foes: dict[str, Formula]
    outcomes: dict[str, Step]


@dataclass(frozen=True, slots=True)
class Setting:
    """What a scene has that a situation of the first format lacks."""

    at: Formula | None
    backdrop: str | None
    cast: tuple[Formula, ...]
    company: Formula | None
    star: Formula | None
    things: tuple[tuple[Text, list[str]], ...]  # with their kinds
    ideas: tuple[Approach, ...]
    hub: bool
    then: Step


@dataclass(frozen=True, slots=True)
class Situation:
    id: str
    title: Text | None
    pools: tuple[str, ...]
    meets: str | None
    when: Formula | None
    weight: int
    repeat: bool
    text: Step
    question: Text | None
    options: tuple[Approach, ...]
    fight: Fight | None
    setting: Setting


@dataclass(frozen=True, slots=True)
class Happening:
    key: str
    when: Formula | None
    every: int | None
    repeat: bool
    do: Step


@dataclass(frozen=True, slots=True)
class Finish:
    id: str
    title: str
    won: bool
    when: Formula | None
    final: bool
    fatal: Formula
    worth: Formula
    text: Step


@dataclass(frozen=True, slots=True)
class Gauge:
    """A meter or an item: a number that players see. A meter with a `value` is worked out, never set."""

    key: str
    name: Text
    note: Text
    worth: Formula
    most: int | None = None
    value: Formula | None = None
    when: Formula | None = None


@dataclass(slots=True)
class Story:
    file: StoryFile
    shared: "Story | None"  # the pool that it draws on; None for that pool itself
    id: str = field(init=False)
    in_scenes: bool = field(init=False)
    rooms: dict[str, str] = field(default_factory=dict)  # a room's id in the file, and its key in a run
    texts: dict[str, Text] = field(default_factory=dict)  # by place, as are `formulas` and `steps`
    formulas: dict[str, Formula] = field(default_factory=dict)
    steps: dict[str, Step] = field(default_factory=dict)
    words: dict[str, Text] = field(default_factory=dict)
    meters: dict[str, Gauge] = field(default_factory=dict)
    items: dict[str, Gauge] = field(default_factory=dict)
    actions: list[Approach] = field(default_factory=list)
    ideas: list[Approach] = field(default_factory=list)
    approaches: dict[str, Approach] = field(default_factory=dict)  # every one, by id
    events: list[Happening] = field(default_factory=list)
    situations: dict[str, Situation] = field(default_factory=dict)
    pools: dict[str, list[Situation]] = field(default_factory=dict)
    endings: dict[str, Finish] = field(default_factory=dict)
    leads: list[tuple[str, str]] = field(default_factory=list)  # between parts, such as "scenes.hole"
    problems: list[str] = field(default_factory=list)  # each with its place; a story with any is not begun
    copy: str = ""  # its data, packed for a table to keep

    def __post_init__(self) -> None:
        self.id, self.in_scenes = self.file.id, self.file.in_scenes

    @property
    def title(self) -> str:
        return self.file.title

    @property
    def blurb(self) -> str:
        return self.file.blurb

    def entity(self, name: str) -> str:
        """The key in a run of one of this story's people or truths."""
        return f"@{self.file.id}.{name}"
