"""Who and what is on which map, and who has them in sight. Secrecy needs no more of maps than this."""

from dataclasses import dataclass

from drifting.maps.plan import Point, Style
from drifting.table.core.records import Record


@dataclass(frozen=True, kw_only=True)
class Picture:
    """Its size in pixels. Its tiles are stored beside the log."""

    width: int
    height: int


@dataclass(frozen=True, kw_only=True)
class Map(Record):
    part = "maps"
    name: str
    width: float
    height: float
    made: int  # orders the maps
    revision: str = ""  # a digest of its size, floor, walls and slow ground
    fog: bool = True
    in_space: bool = False
    style: Style | None = None
    picture: Picture | None = None
    secret_name: bool = False  # a file's name may give the plot away
    adventure: str = ""  # the id of the binder's folder that it belongs to


@dataclass(frozen=True, kw_only=True)
class Token(Record):
    """Under the character's id."""

    part = "tokens"
    map: str
    at: Point
    seen_by: tuple[str, ...] = ()  # the characters who have it in sight
    airless: bool = False


@dataclass(frozen=True, kw_only=True)
class WeaponSpot(Record):
    """Under the dropped weapon's id."""

    part = "weapon_spots"
    map: str
    at: Point
    seen_by: tuple[str, ...] = ()
