"""Universal VTT files: .dd2vtt, .df2vtt and .uvtt."""

import base64
import binascii
import json
from dataclasses import dataclass
from itertools import pairwise
from typing import Annotated, Any

import shapely
from pydantic import BaseModel, ConfigDict, Field, model_validator

from drifting.errors import BadInput
from drifting.files import validated
from drifting.maps.plan import Point
from drifting.maps.tangles import refuse_tangle
from drifting.maps.walls import MOST_METRES, MOST_WALLS, Wall, WallKind, has_length, wall

_MOST_VALUES = 3_000_000  # lists, objects and commas: bounds the memory that parsing takes


class _Part(BaseModel):
    """Exporters add keys of their own, and write null for what they leave out."""

    model_config = ConfigDict(allow_inf_nan=False)

    @model_validator(mode="before")
    @classmethod
    def _without_nulls(cls, given: Any) -> Any:
        if not isinstance(given, dict):
            return given
        return {key.strip().lower(): value for key, value in given.items() if value is not None}


class _Spot(_Part):
    x: Annotated[float, Field(ge=-1e6, le=1e6)]
    y: Annotated[float, Field(ge=-1e6, le=1e6)]


class _Size(_Part):
    x: Annotated[float, Field(gt=0)]
    y: Annotated[float, Field(gt=0)]


class _Resolution(_Part):
    map_origin: _Spot = _Spot(x=0, y=0)
    map_size: _Size


class _Portal(_Part):
    bounds: tuple[_Spot, _Spot]
    closed: bool = True


class _File(_Part):
    resolution: _Resolution
    line_of_sight: list[list[_Spot]] = []
    objects_line_of_sight: list[list[_Spot]] = []
    portals: list[_Portal] = []
    image: str = ""


@dataclass(frozen=True)
class Imported:
    """In metres from the picture's top left corner, without whatever lies beyond the picture."""

    width: float
    height: float
    squares: tuple[float, float]
    walls: list[Wall]
    opened: list[str]  # the ids of the doors that stand open
    picture: bytes


def read_uvtt(data: bytes, name: str, square_metres: float, open_portals: WallKind = "window") -> Imported:
    """The format doesn't tell a window from an open door: `open_portals` says which they are."""
    file = validated(_File, _parsed(data, name), name)
    origin, size = file.resolution.map_origin, file.resolution.map_size
    width, height = size.x * square_metres, size.y * square_metres
    if max(width, height) > MOST_METRES or min(width, height) < 1:
        raise BadInput(
            f"{name}: resolution.map_size makes it {width:g} by {height:g} m, and sides are from 1 to "
            f"{MOST_METRES:,} m; check that, and the length of a square."
        )

    def inside(spots: list[_Spot]) -> list[tuple[Point, Point]]:
        points = [
            ((each.x - origin.x) * square_metres, (each.y - origin.y) * square_metres) for each in spots
        ]
        if len(points) < 2:
            return []
        line = shapely.LineString(points).simplify(0.005, preserve_topology=False)
        if not all(0 <= x <= width and 0 <= y <= height for x, y in points):
            return [
                (piece.coords[0], piece.coords[-1])  # type: ignore[misc]
                for ends in pairwise(line.coords)
                if (piece := shapely.LineString(ends).intersection(shapely.box(0, 0, width, height))).length
            ]
        return list(pairwise(line.coords))  # type: ignore[arg-type]

    lines = [*file.line_of_sight, *file.objects_line_of_sight]
    walls = {each.id: each for line in lines for ends in inside(line) for each in [wall("wall", *ends)]}
    opened = []
    for portal in file.portals:
        for ends in inside(list(portal.bounds)):
            door = wall("door" if portal.closed else open_portals, *ends)
            walls[door.id] = door
            if door.opens and not portal.closed:
                opened.append(door.id)
    kept = list(filter(has_length, walls.values()))
    if len(kept) > MOST_WALLS:
        raise BadInput(f"{name}: line_of_sight has over {MOST_WALLS:,} walls; export it in smaller parts.")
    refuse_tangle([each.ends for each in kept], f"{name}: its walls", "export it in smaller parts")
    return Imported(width, height, (size.x, size.y), kept, opened, _picture(file.image, name))


def _parsed(data: bytes, name: str) -> object:
    if sum(map(data.count, (b"[", b"{", b","))) > _MOST_VALUES:
        raise BadInput(f"{name}: it holds far more than {MOST_WALLS:,} walls; export it in smaller parts.")
    try:
        return json.loads(data)
    except json.JSONDecodeError as error:
        problem = (
            f"line {error.lineno}, column {error.colno} is not valid JSON" if error.doc else "it is empty"
        )
    except UnicodeDecodeError:
        problem = "it is not UTF-8 or UTF-16 text"
    except (RecursionError, ValueError):
        problem = "it is nested too deeply, or holds a number with thousands of digits"
    raise BadInput(f"{name}: {problem}, so it is not a whole Universal VTT file; export it again.")


def _picture(image: str, name: str) -> bytes:
    try:
        # Some exporters write a data: address.
        return base64.b64decode(image[image.find(",", 0, 100) + 1 :])
    except (binascii.Error, ValueError):
        raise BadInput(f"{name}: image is not base64, or is cut short; export the map again.") from None
