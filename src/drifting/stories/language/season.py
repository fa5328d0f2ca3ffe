"""What a voyage remembers from one run to the next. It is stored, so a new field needs a default."""

from msgspec import Struct, convert, field

from drifting.stories.language.memory import Value
from drifting.table.core.state import State
from drifting.table.story.records import panel
from drifting.table.story.voyage_shapes import Veteran


class Route(Struct):
    """A job on offer, or one that has been taken."""

    episode: str
    to: str  # a gate's id
    cargo: str
    risk: str
    fee: int
    ending: str = ""
    won: bool = False


class Legacy(Struct):
    kind: str
    text: str
    room: str | None = None
    helps: list[str] = []
    hinders: list[str] = []
    added: bool = False  # left by an episode from a file, which the voyage's writers never saw


class Carried(Struct):
    """The parts of a run's memory and stage that belong to the voyage."""

    values: dict[str, Value] = {}
    fixed: dict[str, Value] = {}
    seen: dict[str, int] = {}
    wordings: dict[str, int] = {}
    events: dict[str, int] = {}
    taken: list[str] = []
    draws: int = 0


class Season(Struct):
    voyage: str  # the id of its own story
    seed: int
    path: list[str]  # the gates reached so far
    version: int = 1
    legs: int = 0  # that have begun
    open: bool = False  # a leg has begun, and has not come to a proper end
    bound: Route | None = None  # picked, and not yet played
    sailed: list[Route] = []
    unsettled: int = 0  # how many of the last of those no port has seen yet
    broken: list[str] = []  # episodes that had a mistake in them
    added: dict[str, str] = {}  # the blurb of each episode that came from a file
    legacies: dict[str, Legacy] = {}
    fresh: list[str] = []
    mourned: list[str] = []  # the keys of the crew's dead
    veterans: list[Veteran] = []
    carried: Carried = field(default_factory=Carried)
    taken_over: bool = False  # the campaign began with a person in the chair
    returned: bool = False  # a person has been in the chair since the last port
    chaired: Route | None = None  # the episode that the person in the chair has been given
    bequests: list[tuple[str, str]] = []  # its id with each legacy that it left, until the next leg
    conclusion: str | None = None  # the ending of a finale that a person ran


def season_at(state: State) -> Season | None:
    stored = panel(state, "season")
    return convert(stored, Season) if stored else None
