"""What a player is shown of a voyage, beside the run that is under way."""

from typing import Annotated

from pydantic import Field
from typing_extensions import TypedDict

from drifting.rules.character import FaceKind, Name, Seed
from drifting.table.story.shapes import Deck, Face, Item, JournalEntry, LegKind, Mark, Person


class Gate(TypedDict):
    id: str
    name: str
    note: str
    at: tuple[float, float]
    """On the chart."""
    to: list[str]


class Job(TypedDict):
    to: str
    """A gate's id."""
    cargo: str
    risk: str
    fee: int


class Relic(TypedDict):
    """Something that an episode has left."""

    text: str
    kind: str
    """`person`, `object` or `problem`."""
    fresh: bool
    """It was left since the last port."""


class Hand(TypedDict):
    """What the voyage has made of a Crew Member."""

    name: str
    likeness: Face
    alive: bool
    wants: str
    friend: str
    grudge: str
    """These two are names, or empty."""
    scars: list[str]
    remembers: list[str]


class Veteran(TypedDict):
    """A survivor, whom a later voyage may meet."""

    name: Name
    ship: Name
    portrait: Seed
    face: FaceKind | None
    fate: Annotated[str, Field(max_length=300)]
    """It follows their name."""


class Chapter(TypedDict):
    """An episode, with the port before it."""

    story: str
    title: str
    gate: str
    """The name of the one that it reached."""
    ending: str
    outcome: str
    """The ending's title."""
    won: bool
    log: list[JournalEntry]
    closing: list[str]
    """The ending's paragraphs. The finale's tell what became of everyone."""


class VoyageEnd(TypedDict):
    id: str
    title: str
    won: bool
    seed: int
    survivors: list[Veteran]


class VoyageView(TypedDict):
    """It is brought up to date as each port or episode begins and ends."""

    ship: str
    leg: int
    """How many ports and episodes have begun. `sail_on` names it."""
    next: LegKind | None
    """What `sail_on` begins. Null while a story runs, and after the last."""
    to_go: int
    """The fewest episodes that are left."""
    gates: list[Gate]
    path: list[str]
    """The gates reached so far."""
    offers: list[Job]
    """In port."""
    bound: Job | None
    previously: list[str]
    deck: Deck
    marks: dict[str, list[Mark]]
    """The ship's history, by the id of a room of `deck`."""
    relics: list[Relic]
    stores: list[Item]
    people: list[Person]
    crew: list[Hand]
    chapters: list[Chapter]
    port_log: list[JournalEntry]
    """Since the last chapter."""
    end: VoyageEnd | None
