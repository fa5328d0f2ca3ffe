"""What a player is shown of a story. The bots see this, and nothing else."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from drifting.rules.character import FaceKind

PromptKind = Literal["opening", "hub", "situation", "fight", "reroll", "rescue", "waiting"]
LegKind = Literal["port", "episode", "finale"]
Point = tuple[float, float]


class Stake(TypedDict):
    text: str
    weight: float
    """How much it matters: above 0 is good. Up to 2 is a little, up to 6 a lot, and more is decisive."""


class Way(TypedDict):
    """Who does it, and how."""

    id: str
    kind: Literal["alone", "careful", "team", "plain"]
    """`plain` is the only way of an option that needs no roll."""
    who: list[str]
    label: str
    chance: float | None
    time: int
    """Off the clock, with the walk."""
    note: str
    """The Specialty, Flaws and wounds that count, such as "hacking +2"."""


class Bet(TypedDict):
    """The option works only if the truth of this case is one of these suspects."""

    case: str
    suspects: list[str]
    wrong: list[Stake]


class OptionRoll(TypedDict):
    attributes: list[str]
    modifiers: list[tuple[str, int]]
    """Each with its name, such as ["hard", -2]."""


class Proposal(TypedDict):
    seat: str
    text: str
    """As it was typed."""


class Option(TypedDict):
    id: str
    label: str
    group: str
    """In a mix, a short name for the plot that it belongs to; otherwise empty."""
    room: str | None
    """Where the crew go to do it."""
    test: str
    """Such as "Brain + Fingers, hard −2"; empty with no roll."""
    roll: NotRequired[OptionRoll]
    """What `test` says. Absent with no roll, and from a prompt that 1.0.0 opened."""
    ways: list[Way]
    further: int
    """If it opens a situation, about how long that will take as well; otherwise 0."""
    certain: list[Stake]
    success: list[Stake]
    failure: list[Stake]
    bet: Bet | None
    needs: NotRequired[str]
    """The Specialty that opens it, in its player's words."""
    stays: NotRequired[bool]
    """The scene is offered again afterwards."""
    gate: NotRequired[str]
    """In a voyage's port, where the route that it concerns leads."""
    proposal: NotRequired[Proposal]
    """It is a typed idea, which friends can back."""


class Face(TypedDict):
    name: str
    portrait: int
    face: FaceKind | None
    picture: str | None


class Voice(Face):
    """Who said a line of a story."""

    words: str
    manner: str
    """`radio`, `off`, `recording`, or empty for someone who is here."""


class SceneView(TypedDict):
    title: str
    place: str
    backdrop: str | None
    cast: list[Face]
    """Apart from the crew."""
    crew: list[str]
    """The ids of those who are here."""
    busy: str | None
    """Whoever made the last roll, and so leaves this one to the others."""
    star: str | None
    """The Crew Member whose scene it is."""
    things: list[str]
    """What an idea might be tried on."""


class Foe(TypedDict):
    id: str
    name: str
    health: int
    skin: int
    intent: str


class Prompt(TypedDict):
    id: str
    kind: PromptKind
    question: str
    options: list[Option]
    foes: list[Foe]
    deciders: list[str]
    """The seats whose choice it is. Any other player may choose for them, which counts after a wait."""
    improvise: int | None
    """The modifier for "Try something else" with an aim; null where it and the oracle aren't offered."""
    pace: int
    """What "Try something else" takes off the clock, with no aim."""
    number: NotRequired[int]
    """How many choices have been made before it."""
    scene: NotRequired[SceneView]
    """Only in a story in scenes, whose stakes are not to be rated on screen."""
    apart: NotRequired[Literal["party", "private"]]
    """Only `seats` see it, and everyone else has their own prompt or is waiting."""
    seats: NotRequired[list[str]]


class StoryClock(TypedDict):
    name: str
    left: int
    size: int
    unit: str
    price: float
    """The weight of one unit, on the scale of a Stake's."""
    started: NotRequired[bool]
    """False until the story has need of its clock."""


class Meter(TypedDict):
    id: str
    name: str
    value: int
    most: int | None
    """Null for a plain figure, such as a line of a sum."""
    unit: str
    good: Literal["high", "low", "neither"]
    note: str


class Item(TypedDict):
    name: str
    count: int
    note: str


class Space(TypedDict):
    id: str
    name: str
    kind: str
    polygon: list[Point]
    centre: Point
    label: Point


class Trim(TypedDict):
    kind: str
    polygon: list[Point]


class Deck(TypedDict):
    name: str
    style: str
    width: float
    height: float
    hull: list[Point]
    trim: list[Trim]
    rooms: list[Space]
    corridors: list[Space]
    doors: list[tuple[Point, Point]]


class Mark(TypedDict):
    text: str
    tone: Literal["good", "bad", "plain"]


class Whereabouts(TypedDict):
    here: str
    visited: list[str]
    marks: dict[str, list[Mark]]
    """By room id, for rooms that have any."""


class Person(TypedDict):
    id: str
    name: str
    role: str
    wants: str
    alive: bool
    foe: bool
    room: str | None
    feeling: str
    marks: list[Mark]
    remembers: list[str]
    likeness: NotRequired[Face]


class Suspect(TypedDict):
    id: str
    name: str
    note: str
    traits: dict[str, str]


class Clue(TypedDict):
    text: str
    trait: str
    value: str
    holds: bool
    """False where the clue says that the trait is not this value."""
    source: str
    """Empty for what the crew saw themselves. Anyone else's word may be false."""


class Case(TypedDict):
    """A hidden truth: what it might be, and the evidence. Crossing off is left to the player."""

    id: str
    question: str
    short_question: NotRequired[str]
    """Without the hint that may follow it. Absent from a run that 1.0.0 began."""
    suspects: list[Suspect]
    clues: list[Clue]
    answer: str | None
    """The true suspect's id, once the story is over."""
    unopened: NotRequired[bool]
    """No view holds such a case."""


class FoundPage(TypedDict):
    """A page of the notebook, as it was when a line of the story showed it."""

    title: str
    text: str
    rows: list[list[str]]


class Evidence(TypedDict):
    """A page of the notebook."""

    id: str
    title: str
    group: str
    text: str
    rows: list[list[str]]
    """A table, whose first row is its heading."""
    seats: NotRequired[list[str]]
    """Only these have it."""


class Role(TypedDict):
    """A Crew Member's part in the story."""

    who: str
    wants: str
    """It follows the word "wants"."""
    tie: str
    """It follows their name."""
    away: str
    """What they are doing instead of being here."""


class Trait(TypedDict):
    """A Specialty or a Flaw, and when a story counts it."""

    who: str
    kind: Literal["specialty", "flaw"]
    text: str
    tags: list[str]


class JournalEntry(TypedDict):
    when: str
    text: str
    mood: NotRequired[Literal["best", "worst"]]


class FoundEnding(TypedDict):
    story: str
    ending: str
    title: str


class Ending(TypedDict):
    id: str
    title: str
    won: bool
    seed: int
    """0 part of the way through a voyage, whose seed is kept until its end."""
    survivors: list[str]
    captains_log: str
    """Plain text, ready to save."""
    best: NotRequired[str]
    worst: NotRequired[str]
    found: NotRequired[FoundEnding]
    """The main plot's own ending, in a story in scenes."""


class Billing(TypedDict):
    stories: list[str]
    title: str
    ship: str
    goals: list[str]
    tags: dict[str, str]
    """Every tag that a trait may have, with its label."""
    main: NotRequired[str]
    """The id of the main plot, in a story in scenes."""
    leg: NotRequired[LegKind]
    """Which part of a voyage it is."""


class Ballot(TypedDict):
    seat: str
    option: str
    way: str


class StoryView(TypedDict):
    billing: Billing
    clock: StoryClock
    meters: list[Meter]
    items: list[Item]
    decks: list[Deck]
    whereabouts: Whereabouts
    people: list[Person]
    cases: list[Case]
    evidence: list[Evidence]
    roles: list[Role]
    traits: list[Trait]
    journal: list[JournalEntry]
    prompt: Prompt | None
    """Null for a moment while the Space Man speaks, and after the end."""
    votes: list[Ballot]
    """On that prompt."""
    settles_at: float | None
    """When the votes so far will be counted without the rest."""
    ending: Ending | None
    help_bonus: int
    """The least that a successful "Try something else", with no aim, adds to the next roll."""
    oracle_time: int
