"""The shapes of a seat's view. The client's types are generated from these."""

from typing import NotRequired

from typing_extensions import TypedDict

from drifting.rules.attributes import Pair
from drifting.rules.character import Character, FaceKind, Kind, Side, Weapon
from drifting.rules.house import HouseRules
from drifting.rules.rolls import Level
from drifting.table.combat.chances import LevelOdds
from drifting.table.combat.menu import Offer
from drifting.table.core.records import Approval, ClockKind, Part, Role, Status
from drifting.table.core.wording import Moment, Tone
from drifting.table.story.shapes import FoundPage, Voice


class TableInfo(TypedDict):
    name: str
    house: HouseRules
    real_dice: bool
    round_seconds: int
    dying_seconds: int
    """H2: how long the dying last outside a Dramatic Situation."""
    zones: list[str]
    """Those that the Space Man has named for everyone."""
    unnamed_zone: str
    """What to call the zone whose name is empty, in which everyone starts."""
    tasks: dict[str, Pair]
    difficulties: dict[str, int]


class SeatView(TypedDict):
    id: str
    name: str
    role: Role
    owner: bool
    automatic: bool
    throws_own_defence: bool
    away: bool
    autopilot: bool
    stands_in_for: list[str]
    """Seats that are away."""


class Badge(TypedDict):
    kind: str
    text: str
    rule: str


class CounterView(TypedDict):
    name: str
    value: int
    most: int | None


class Numbers(TypedDict):
    sheet: Character
    health: int
    wound_penalty: int
    wounds_at: list[int]
    """The penalty at each Health from 1 up to Skin."""
    biscuits: int
    injuries: int
    totals: dict[str, int]
    counters: list[CounterView]


class Backstage(TypedDict):
    """For the Space Man alone."""

    person: str | None
    """Their id in the roster."""
    hidden: bool
    alias: str | None
    secret_numbers: bool
    bound: bool
    pile_on: int
    manoeuvred: int
    in_vacuum: bool
    held_by: str | None
    dies_at: str | None
    successes: dict[str, int]
    experience_due: list[str]


class Card(TypedDict):
    id: str
    name: str
    kind: Kind
    side: Side
    portrait: int
    face: FaceKind | None
    picture: str | None
    role: str
    """What the roster says they are, such as "The purser"."""
    owner: str | None
    mine: bool
    """This seat owns them, or stands in for their owner, or is the Space Man's and no player does."""
    approval: Approval
    approval_word: str
    state: Status
    on_floor: bool
    zone: str
    melee: list[str]
    badges: list[Badge]
    dies_in: int | None
    """Turns until the deadline, for the dying in a Dramatic Situation."""
    may_be_spared: bool
    """To their player: they are dead, but whoever did it can still choose the knock-out."""
    revision: str | None
    """Of the sheet, for whoever may `edit` it."""
    numbers: Numbers | None
    backstage: Backstage | None


class SituationView(TypedDict):
    round: int
    order: list[str]
    turn: str | None
    """Null while the table waits for the Space Man."""
    stalled: bool
    """Nobody that this seat can see is able to act."""
    turn_token: str | None
    """For whoever controls the turn: send it as `during`."""


class Prospect(TypedDict):
    """A throw's chances if a Specialty, or none, and so many Flaws are added to it."""

    specialty: bool
    flaws: int
    total: int
    odds: LevelOdds
    chance: float | None
    """That the whole roll goes this thrower's way; null against secret numbers."""


class ThrowView(TypedDict):
    who: str
    name: str
    waiting: bool
    mine: bool
    """This seat may answer it."""
    claim: str | None
    """A Specialty that waits for the Space Man's `allow`."""
    die: int | None
    sum: str | None
    specialties: list[str]
    flaws: list[str]
    prospects: list[Prospect]


class RollView(TypedDict):
    id: str
    kind: str
    """The `do` of the command that opened it."""
    title: str
    labelled: bool
    """Whether the title holds the caller's own words."""
    rule: str
    blind: bool
    may_cancel: bool
    throws: list[ThrowView]


class Offers(TypedDict):
    who: str
    their_turn: bool
    acted: bool
    metres_left: float | None
    offers: list[Offer]


class ClockView(TypedDict):
    id: str
    name: str
    kind: ClockKind
    size: float
    value: float
    """Seconds or rounds left. A real-time clock had this value at `since`, and loses `rate` a second."""
    rate: float
    usual_rate: float
    """The rate to go back to after a pause."""
    since: float
    secret: bool


class NoteView(TypedDict):
    id: str
    title: str
    text: str
    shared: bool
    author: str
    mine: bool
    may_remove: bool
    revision: str


class DroppedView(TypedDict):
    id: str
    weapon: Weapon
    zone: str


class History(TypedDict):
    undo: str | None
    undo_entry: str | None
    redo: str | None
    redo_entry: str | None


class DieView(TypedDict):
    """Against secret numbers, only the level is given."""

    level: Level
    result: str
    """The words with which the line's text ends, which a screen may pick out."""
    die: int | None
    total: int | None
    parts: list[Part]
    typed: bool


class Amendable(TypedDict):
    index: int
    attributes: Pair
    specialty: str | None
    flaws: list[str]
    modifier: int


class Corrects(TypedDict):
    entry: str
    words: str


class Line(TypedDict):
    what: str
    text: str
    tone: Tone
    rule: str | None
    moment: Moment | None
    who: str | None
    speaker: str | None
    """Who said a line of chat; `text` is then their words alone."""
    reply_to: str | None
    """For a whisper, the seat that an answer should go to."""
    roll: DieView | None
    amendable: Amendable | None
    secret: bool
    """Tells the Space Man that no player reads this line."""
    voice: NotRequired[Voice]
    emote: NotRequired[str]
    """For something done and not said, the words that were typed, with which `text` ends."""
    corrected: NotRequired[bool]
    corrects: NotRequired[Corrects]
    """An earlier post, and what it says now. A page of the log has the correction made already."""
    page: NotRequired[FoundPage]
    private: NotRequired[bool]
    """It was told to some players and not to the whole table."""


class LogEntry(TypedDict):
    id: str
    at: float
    lines: list[Line]
    undoes: str | None
    redoes: str | None
    echo: bool
    """An amendment takes this back or repeats it, so it is no news."""
