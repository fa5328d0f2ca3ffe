"""What a table remembers. Records are stored in events, so a new field needs a default."""

from dataclasses import dataclass, field
from typing import Annotated, Any, ClassVar, Literal

from drifting.rules.attributes import Pair
from drifting.rules.character import Character, Side, Weapon
from drifting.rules.custom_actions import CustomAction
from drifting.rules.house import HouseRules
from drifting.rules.input_model import Composed
from drifting.rules.movement import MOVE_METRES, ROUND_SECONDS
from drifting.rules.rolls import Level, Need

Role = Literal["space_man", "player", "watcher"]
Status = Literal["ok", "dying", "waking", "knocked_out", "dead"]
Approval = Literal["pending", "approved", "returned"]
ClockKind = Literal["story", "rounds", "real"]
Text = Annotated[str, Composed]  # a name that is compared, whichever way a release stored its accents
Part = tuple[str, int]  # one term of a total: its label and its value

# The seats that may know something, beside the Space Man's. None is everyone.
Audience = tuple[str, ...] | None
SPACE_MAN_ONLY: Audience = ()

THE_ONE = "the"  # the id of a record of which a table has at most one


@dataclass(frozen=True, kw_only=True)
class Record:
    part: ClassVar[str]
    undoable: ClassVar[bool] = True
    bulky: ClassVar[bool] = False  # fetched by a route and never in a view, so read only when first needed
    public: ClassVar[bool] = False  # of a bulky part: every seat may know when it changes
    id: str

    def applied_to(self, earlier: Any) -> "Record":
        """What stands once this is stored over `earlier`. A large record may hold only its changes."""
        return self


@dataclass(frozen=True, kw_only=True)
class Settings(Record):
    part = "settings"
    id: str = THE_ONE
    name: str = ""
    salt: str = ""  # keys every id that players see, so that ids give no order or count away
    house: HouseRules = field(default_factory=HouseRules)
    real_dice: bool = False
    round_seconds: int = ROUND_SECONDS
    zones: tuple[Text, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Seat(Record):
    part = "seats"
    undoable = False
    name: str
    role: Role
    owner: bool = False
    automatic: bool = False
    throws_own_defence: bool = False
    away: bool = False  # nobody waits for them, and they are dealt no Crew Member
    autopilot: bool = False  # it plays their characters while they are away
    minds: tuple[tuple[str, str], ...] = ()  # each owner who is away, and a character that they left to them

    @property
    def is_space_man(self) -> bool:
        return self.role == "space_man"


ONLOOKER = Seat(id="", name="", role="watcher")  # knows only what everyone may
ALL_SEEING = Seat(id="", name="", role="space_man")


@dataclass(frozen=True, kw_only=True)
class Pace(Record):
    """A table with a deadline is played by post."""

    part = "pace"
    undoable = False
    id: str = THE_ONE
    deadline_seconds: float | None = None
    not_before: float = 0  # no deadline falls earlier

    @property
    def slow(self) -> bool:
        return self.deadline_seconds is not None

    def ends(self, since: float) -> float | None:
        """The deadline of a wait that began then."""
        return self.deadline_seconds and max(since + self.deadline_seconds, self.not_before)


@dataclass(frozen=True, kw_only=True)
class Sheet(Record):
    """Apart from the Actor, as it is large and seldom changes."""

    part = "sheets"
    character: Character


@dataclass(frozen=True, kw_only=True)
class Counter:
    """Such as ammunition."""

    name: Text
    value: int
    most: int | None = None


@dataclass(frozen=True, kw_only=True)
class Actor(Record):
    """A Crew Member or a baddie, as they are now."""

    part = "cast"
    public_id: str  # what players call them
    joined: int
    health: int
    owner: str | None = None
    approval: Approval = "approved"
    approval_word: str = ""
    hidden: bool = False
    alias: Text | None = None  # shown to players in place of the true name
    secret_numbers: bool = False
    side: Side | None = None  # None is the usual one for their kind; read it with `State.side`
    status: Status = "ok"
    on_floor: bool = False
    bound: bool = False
    biscuits: int = 0
    injuries: int = 0
    pile_on: int = 0
    manoeuvred: int = 0  # rolls left at the A8 penalty
    zone: Text = ""
    melee: tuple[str, ...] = ()
    wielding: Text | None = None
    holding: str | None = None
    held_by: str | None = None
    fresh_hold: bool = False  # taken since their own turn began, so too soon to pin
    pinned: bool = False
    dies_at: str | None = None  # whose place in the order is their deadline
    downed_by: str | None = None  # who may still choose the knock-out
    aid_tried_by: tuple[str, ...] = ()
    dying_seconds: float = 0  # of story time, outside a Dramatic Situation
    out_minutes: int = 0
    wakes_at: float = 0  # in story seconds
    airless_seconds: float | None = None  # None while they have air
    successes: dict[Text, int] = field(default_factory=dict)
    allowed: tuple[tuple[str, str], ...] = ()  # R2: each Specialty and task that the Space Man said yes to
    counters: tuple[Counter, ...] = ()
    with_encounter: bool = False  # brought on by one, and so here only for the scene

    @property
    def down(self) -> bool:
        return self.status in ("dying", "dead")

    @property
    def defends(self) -> bool:
        """A2: the bound, dying, waking and knocked out do not."""
        return self.status == "ok" and not self.bound

    @property
    def grappling_with(self) -> str | None:
        return self.holding or self.held_by


@dataclass(frozen=True, kw_only=True)
class DramaticSituation(Record):
    part = "situation"
    id: str = THE_ONE
    order: tuple[str, ...]
    round: int = 1
    turn: str | None = None  # None when nobody can act
    turn_token: str = ""  # new for each turn, so that a button left over from another can be told apart
    turn_since: float = 0
    moved: bool = False
    acted: bool = False
    withdrawn: bool = False
    metres_left: float = MOVE_METRES
    swapped: tuple[str, ...] = ()  # this round
    vacuum_counted: tuple[str, ...] = ()  # this round
    already_out: tuple[str, ...] = ()  # in the order, but unfit to fight when it began


@dataclass(frozen=True, kw_only=True)
class StoryTime(Record):
    part = "time"
    id: str = THE_ONE
    seconds: float = 0


@dataclass(frozen=True, kw_only=True)
class Throw:
    """One person's side of a roll. `die` is None while they still owe it."""

    who: str
    attributes: Pair
    specialty: str | None = None
    flaws: tuple[str, ...] = ()
    modifier: int = 0
    bonuses: tuple[Part, ...] = ()  # from the circumstances when the roll was opened
    die: int | None = None
    typed: bool = False
    claimed: bool = False  # R2: the Specialty waits for the Space Man's yes

    @property
    def waiting(self) -> bool:
        return self.die is None or self.claimed


@dataclass(frozen=True, kw_only=True)
class Roll(Record):
    """A roll and what hangs on it. It is stored only while it waits for someone."""

    part = "rolls"
    kind: str  # the verb of the action
    throws: tuple[Throw, ...]
    label: str = ""  # the task, the weapon or the custom action
    targets: tuple[str, ...] = ()
    blind: bool = False
    asked: bool = False  # a player knows that this roll is being made
    proposed: bool = False  # by a player, as teamwork or a plain Versus
    place: str | None = None  # the deadline's place for anyone that it downs
    need: Need = "any"
    damage: int = 0
    metres: float | None = None  # of a fall, or of the ledge beside a trip or a shove
    take: bool = False
    custom: CustomAction | None = None
    since: float = 0  # when it began to wait


@dataclass(frozen=True, kw_only=True)
class Outcome(Record):
    """How the latest roll came out, for scenes and the automatic Space Man. No view shows it."""

    part = "outcome"
    id: str = THE_ONE
    event: str
    kind: str  # the verb of the action
    level: Level  # the team's, or else the first thrower's
    winner: str | None = None


@dataclass(frozen=True, kw_only=True)
class Clock(Record):
    """Counts down. A real-time clock holds the value that it had at `since`."""

    part = "clocks"
    name: str
    kind: ClockKind
    size: float
    value: float
    rate: float = 1
    usual_rate: float = 1  # the latest that wasn't a pause
    since: float = 0
    secret: bool = False

    def left(self, now: float) -> float:
        if self.kind != "real":
            return self.value
        return max(0, self.value - max(0, now - self.since) * self.rate)


@dataclass(frozen=True, kw_only=True)
class Note(Record):
    part = "notes"
    undoable = False
    seat: str
    title: str
    text: str
    shared: bool = False


@dataclass(frozen=True, kw_only=True)
class DroppedWeapon(Record):
    part = "dropped"
    weapon: Weapon
    zone: Text
    hidden: bool = False
    dropped_by: str | None = None  # it comes out of hiding with them


@dataclass(frozen=True, kw_only=True)
class OfferedAction(Record):
    """A custom action that everyone at this table may take. Its id is its name in lower case."""

    part = "actions"
    action: CustomAction


RECORDS: tuple[type[Record], ...] = (
    Settings,
    Seat,
    Pace,
    Sheet,
    Actor,
    DramaticSituation,
    StoryTime,
    Roll,
    Outcome,
    Clock,
    Note,
    DroppedWeapon,
    OfferedAction,
)
