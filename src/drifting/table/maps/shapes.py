"""What a seat is told of the maps. Lengths are metres from the top left corner, and y grows downwards."""

from typing import Literal

from typing_extensions import TypedDict

from drifting.maps.plan import Point, Style
from drifting.maps.walls import WallKind
from drifting.table.core.things import AnnotationView
from drifting.table.maps.records import TerrainKind

Rings = list[list[Point]]  # outlines and holes, filled by the even-odd rule
FloorKind = Literal[
    "fin", "pod", "nozzle", "flame", "rock", "hull", "room", "corridor", "airlock", "path", "fitting"
]


class TokenView(TypedDict):
    who: str
    """The id of a card in the cast."""
    at: Point
    seen: bool
    """For the Space Man: whether any Crew Member can see it. Always true for a player."""


class WeaponSpotView(TypedDict):
    id: str
    """The id of a dropped weapon."""
    at: Point


class PingView(TypedDict):
    seat: str
    at: Point
    when: float
    """The server's time. Show a ping when this is new."""


class PinView(TypedDict):
    id: str
    at: Point
    page: str | None
    """For the Space Man: the page of the binder that it opens."""
    note: AnnotationView
    shown: bool


class RoomView(TypedDict):
    id: str
    name: str
    at: Point


class PictureView(TypedDict):
    """It is stretched over the whole map. A tile of level n covers `tile` × 2ⁿ of its pixels each way."""

    width: int
    height: int
    tile: int
    levels: int


class MapView(TypedDict):
    id: str
    name: str
    secret_name: bool
    """For the Space Man: the name is still its file's, and players are sent another."""
    width: float
    height: float
    style: Style | None
    fog: bool
    in_space: bool
    picture: PictureView | None
    ground: dict[str, str]
    """The version of each patch of ground that this seat knows. Fetch those that are new."""
    sight: list[Rings] | None
    """What each of this seat's characters sees now; null where nothing is fogged."""
    tokens: list[TokenView]
    weapons: list[WeaponSpotView]
    open_doors: list[str]
    """As this seat last saw them."""
    locked_doors: list[str]
    """For the Space Man."""
    vacuum: Rings
    hidden: Rings
    """For the Space Man: what is hidden by hand."""
    watched: Rings
    """For the Space Man: where the crew see everything, wherever they stand."""
    entrance: Point | None
    """For the Space Man: a spot at the way in, if the map has a door."""
    pings: list[PingView]
    pins: list[PinView]
    rooms: list[RoomView]
    """For the Space Man: those of a generated map."""


class WallView(TypedDict):
    id: str | None
    """Null for a piece of wall that a player has seen. A door may be in two patches."""
    kind: WallKind
    line: tuple[float, float, float, float]
    drop: float
    """From a ledge, whose low side is on the right as one goes from the line's first end."""


class FloorView(TypedDict):
    kind: FloorKind
    rings: Rings


class LabelView(TypedDict):
    name: str
    at: Point
    room: tuple[float, float]
    """The width and height that the name may take."""


class TerrainView(TypedDict):
    id: str | None
    kind: TerrainKind
    rings: Rings


class GroundPatch(TypedDict):
    """Patches abut, so fill the rings of one kind from all of them as one path."""

    version: str
    bounds: tuple[float, float, float, float]
    """Left, top, right, bottom: when the patch changes, so do the picture's tiles here."""
    explored: Rings
    floor: list[FloorView]
    """From the bottom layer up."""
    labels: list[LabelView]
    terrain: list[TerrainView]
    walls: list[WallView]


class MovePreview(TypedDict):
    path: list[Point]
    """Empty where no way is known."""
    metres: float
    """With slow ground counted."""
    metres_left: float | None
    """Before this move; null outside a Dramatic Situation."""
    furthest: Point | None
    """Where the metres run out, if they do."""
    provokes: list[str]
    """Who would get a free attack."""
    why_not: str | None
    """A player would be refused. The Space Man may go ahead, and is warned."""


class ImportProgress(TypedDict):
    """One line of an import's reply. The last has `map` or `error`."""

    stage: str
    done: float
    map: str | None
    error: str | None
