"""What a run's seed decided. It is stored as the run opens, never changes, and is shown to no seat."""

from msgspec import Struct, field

from drifting.stories.language.memory import Value
from drifting.table.story.shapes import LegKind

OWN_SHIP = ""  # the owner of the crew's deck; any other deck's is its story

_SECONDS = {"s": 1, "min": 60, "h": 3600}


class ClockFace(Struct):
    name: str
    size: int
    unit: str

    @property
    def tick_seconds(self) -> int:
        """A unit of the story's own counts as a minute."""
        return _SECONDS.get(self.unit, 60)


class Past(Struct):
    """What a voyage's earlier episodes have left."""

    legacies: list[str] = []
    familiar: dict[str, int] = {}  # the regulars who have been met, with their trust
    gone: list[str] = []  # the regulars whose parts others must take
    fresh: list[str] = []  # the legacies that no port has seen yet
    played: dict[str, str] = {}  # each episode's ending
    knacks: list[tuple[str, int, list[str]]] = []  # what the ship adds to rolls: its name, amount and tags


class Leg(Struct):
    """A run that is part of a voyage: a call at a port, an episode, or the finale."""

    voyage: str  # the id of the voyage's own story
    kind: LegKind
    title: str
    facts: dict[str, Value] = {}  # what the voyage's own names stand for, such as `gate`
    first_scene: str | None = None  # a finale's
    conclusion: str | None = None  # the ending of a finale that a person ran


class Stage(Struct):
    seed: int
    key: int  # what draws are made from
    stories: list[str]  # the plots, but no subplot
    clock: ClockFace
    price: float  # of a tick, as a stake's weight
    share: float  # of the clock, for what one plot would spend by itself
    slows: dict[str, int]  # the marks that slow a walk, and by how much
    ship: str = ""
    fixed: dict[str, Value] = {}  # "@entity.property", until a story sets another value
    rooms: dict[str, list[str]] = {}  # by the deck's owner
    doors: dict[str, list[str]] = {}  # each room's neighbours
    crossings: dict[str, list[tuple[str, int]]] = {}  # from a room to another deck's, with the time
    people: dict[str, list[str]] = {}  # by story
    subplots: list[str] = []
    billed: list[str] = []  # plots and subplots, in the shelf's order
    past: Past = field(default_factory=Past)
    leg: Leg | None = None
    suspects: dict[str, dict[str, dict[str, str]]] = {}  # by truth and by id: their properties
    answers: dict[str, dict[str, str]] = {}  # by truth: the true suspect's
    decoys: dict[str, str] = {}  # by truth: the suspect that lies point at
