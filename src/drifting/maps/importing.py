"""Reads a map file in a process of its own, so that a huge one neither stalls a server nor swells it.

Run with a folder that holds `upload` and `order.json`. It writes the tiles there, and prints lines of
JSON: progress, and then either the map or an error.
"""

import io
import json
import os
import sys
from pathlib import Path
from typing import BinaryIO

from drifting.errors import BadInput
from drifting.maps import pictures, tiling
from drifting.maps.layout import Layout
from drifting.maps.uvtt import read_uvtt
from drifting.maps.walls import WallKind

UNSCALED_METRES = 30  # a bare picture's longer side, until its scale is set
_UVTT_ENDINGS = (".dd2vtt", ".df2vtt", ".uvtt", ".json")


def _say(**line: object) -> None:
    print(json.dumps(line), flush=True)


def _read(folder: Path, name: str, square_metres: float, open_portals: WallKind) -> dict[str, object]:
    upload = folder / "upload"
    if not name.lower().endswith(_UVTT_ENDINGS):
        with upload.open("rb") as file:
            pixels = _cut(folder, file, name)
        scale = UNSCALED_METRES / max(pixels.values())
        return {"picture": pixels, **{side: max(1, round(each * scale, 3)) for side, each in pixels.items()}}
    found = read_uvtt(upload.read_bytes(), name, square_metres, open_portals)
    _say(stage="Joining the walls", done=0.2)
    Layout(found.width, found.height, found.walls)  # refuses a heap of walls here, and not at the table
    return {
        "width": found.width,
        "height": found.height,
        "walls": found.walls,
        "opened": found.opened,
        "picture": _cut(folder, io.BytesIO(found.picture), f"{name}: image") if found.picture else None,
    }


def _cut(folder: Path, file: BinaryIO, name: str) -> dict[str, int]:
    _say(stage="Opening the picture", done=0.25)
    picture = pictures.opened(file, name)
    _say(stage="Scaling the picture", done=0.55)
    picture = pictures.scaled_down(picture)
    count = len(tiling.grid(*picture.size))
    for number, tile in enumerate(pictures.tiles(picture)):
        (folder / tiling.file_name(*tile[:3])).write_bytes(tile.jpeg)
        if number % 16 == 0:
            _say(stage="Cutting tiles", done=round(0.7 + 0.2 * number / count, 2))
    return {"width": picture.width, "height": picture.height}


if __name__ == "__main__":
    if sys.platform != "win32":
        os.nice(10)  # the tables come first
    try:
        _say(map=_read(Path(sys.argv[1]), **json.loads(Path(sys.argv[1], "order.json").read_bytes())))
    except BadInput as error:
        _say(error=str(error))
