"""Reads an uploaded map, and cuts its picture into tiles. A huge one takes seconds and a gigabyte."""

import io
from collections.abc import Callable
from pathlib import Path
from typing import BinaryIO

from drifting.maps import pictures, tiling
from drifting.maps.layout import Layout
from drifting.maps.uvtt import read_uvtt
from drifting.maps.walls import WallKind

Report = Callable[[tuple[str, float]], None]  # takes a stage, and the share that is done

UNSCALED_METRES = 30  # a bare picture's longer side, until its scale is set
_UVTT_ENDINGS = (".dd2vtt", ".df2vtt", ".uvtt", ".json")


def read_map(
    upload: Path, name: str, square_metres: float, open_portals: WallKind, report: Report
) -> dict[str, object]:
    """The map's size, walls and picture. The tiles are written beside the upload."""
    folder = upload.parent
    if not name.lower().endswith(_UVTT_ENDINGS):
        with upload.open("rb") as file:
            pixels = _cut(folder, file, name, report)
        scale = UNSCALED_METRES / max(pixels.values())
        return {"picture": pixels, **{side: max(1, round(each * scale, 3)) for side, each in pixels.items()}}
    found = read_uvtt(upload.read_bytes(), name, square_metres, open_portals)
    report(("Joining the walls", 0.2))
    Layout(found.width, found.height, found.walls)  # refuses a heap of walls here, and not at the table
    return {
        "width": found.width,
        "height": found.height,
        "walls": found.walls,
        "opened": found.opened,
        "picture": _cut(folder, io.BytesIO(found.picture), f"{name}: image", report)
        if found.picture
        else None,
    }


def _cut(folder: Path, file: BinaryIO, name: str, report: Report) -> dict[str, int]:
    report(("Opening the picture", 0.25))
    picture = pictures.opened(file, name)
    report(("Scaling the picture", 0.55))
    picture = pictures.scaled_down(picture)
    count = len(tiling.grid(*picture.size))
    for number, tile in enumerate(pictures.tiles(picture)):
        (folder / tiling.file_name(*tile[:3])).write_bytes(tile.jpeg)
        if number % 16 == 0:
            report(("Cutting tiles", round(0.7 + 0.2 * number / count, 2)))
    return {"width": picture.width, "height": picture.height}
