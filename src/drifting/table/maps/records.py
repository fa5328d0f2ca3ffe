"""What a table remembers of its maps. Bulky things that seldom change have records of their own."""

from dataclasses import dataclass, field
from typing import Literal

from drifting.maps.plan import Point, Polygon, Room, Trim
from drifting.maps.walls import Wall
from drifting.table.core.places import Map, Token, WeaponSpot
from drifting.table.core.records import Record

TerrainKind = Literal["climb", "swim"]

EVERYONE = ""  # in place of a character: what the Space Man has shown to all


@dataclass(frozen=True, kw_only=True)
class Floor(Record):
    """The look of a generated map, under the map's id."""

    part = "floors"
    hull: Polygon
    trim: tuple[Trim, ...]
    rooms: tuple[Room, ...]
    fittings: tuple[Polygon, ...] = ()


@dataclass(frozen=True, kw_only=True)
class WallBatch(Record):
    """Some of a map's walls, so that erasing one doesn't store them all again."""

    part = "walls"
    map: str
    walls: tuple[Wall, ...]


@dataclass(frozen=True, kw_only=True)
class SlowGround(Record):
    part = "terrain"
    map: str
    kind: TerrainKind
    outline: Polygon


@dataclass(frozen=True, kw_only=True)
class Doors(Record):
    """Under the map's id. A door starts shut, so it is open after an odd number of swings."""

    part = "doors"
    swings: dict[str, int] = field(default_factory=dict)
    locked: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class DoorsSeen(Record):
    """Each door's count of swings when a character last saw it. The highest count is the most recent."""

    part = "doors_seen"
    map: str
    who: str
    swings: dict[str, int]


@dataclass(frozen=True, kw_only=True)
class Explored(Record):
    part = "explored"
    map: str
    who: str
    patch: str
    area: str
    revision: str = ""  # the map's, when something was last drawn or erased here


@dataclass(frozen=True, kw_only=True)
class Cover(Record):
    """Under the map's id: the areas that the Space Man hides from everyone, and those that all may watch."""

    part = "cover"
    hidden: str = ""
    watched: str = ""


@dataclass(frozen=True, kw_only=True)
class Ping(Record):
    """A seat's latest ping, under the seat's id."""

    part = "pings"
    undoable = False
    map: str
    at: Point
    when: float


@dataclass(frozen=True, kw_only=True)
class Pin(Record):
    """A page of the binder, or else a note, whose text is an Annotation."""

    part = "pins"
    map: str
    at: Point
    page: str | None = None
    shown: bool = False  # to the players who have explored the spot; never a page's


RECORDS: tuple[type[Record], ...] = (
    Map,
    Floor,
    WallBatch,
    SlowGround,
    Doors,
    DoorsSeen,
    Explored,
    Cover,
    Token,
    WeaponSpot,
    Ping,
    Pin,
)
