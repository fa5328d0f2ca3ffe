"""`drift map check`."""

import io
import math
from collections import Counter
from pathlib import Path
from typing import Annotated

import typer

from drifting.cli.output import AsJson, harmless, print_json
from drifting.errors import BadInput

app = typer.Typer()
maps = typer.Typer(no_args_is_help=True, help="Look into map files.")
app.add_typer(maps, name="map")


@maps.command()
def check(
    file: Annotated[Path, typer.Argument(help="A Universal VTT file: .dd2vtt, .df2vtt or .uvtt.")],
    sight: Annotated[
        str | None,
        typer.Option(
            metavar="X1,Y1,X2,Y2",
            help="Say whether one point sees the other. Points are in squares from the top left corner.",
        ),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Check that a map can be imported, and say what is in it."""
    from drifting.maps import pictures
    from drifting.maps.layout import Layout
    from drifting.maps.uvtt import read_uvtt
    from drifting.maps.walls import MOST_MEGABYTES, SQUARE_METRES

    ends = None if sight is None else _numbers(sight)
    try:
        if file.stat().st_size > MOST_MEGABYTES * 2**20:
            raise BadInput(f"{file}: it is larger than {MOST_MEGABYTES} MB; export it with fewer pixels.")
        found = read_uvtt(file.read_bytes(), str(file), SQUARE_METRES)
    except OSError as error:
        raise BadInput(f"{file}: it can't be read ({error.strerror}); check the file's name.") from None
    pixels = pictures.opened(io.BytesIO(found.picture), f"{file}: image").size if found.picture else None
    width, height = (int(side) if side.is_integer() else side for side in found.squares)
    kinds = Counter(each.kind for each in found.walls)
    counts = {"walls": kinds["wall"], "doors": kinds["door"], "windows": kinds["window"]}
    report = {"width": width, "height": height, **counts, "picture": pixels}
    lines = [
        f"{file.name}: {width} × {height} squares.",
        "Wall segments: {walls}. Shut doors: {doors}. Windows or open doors: {windows}.".format(**counts),
        f"Picture: {pixels[0]} × {pixels[1]} pixels." if pixels else "No picture.",
    ]
    layout = Layout(found.width, found.height, found.walls)
    if ends:
        x1, y1, x2, y2 = (each * SQUARE_METRES for each in ends)
        if not (layout.holds((x1, y1)) and layout.holds((x2, y2))):
            raise BadInput(
                f"{file}: --sight leaves the map; keep X from 0 to {width} and Y from 0 to {height}."
            )
        report["visible"] = layout.in_sight(
            layout.off_the_edge((x1, y1)), layout.off_the_edge((x2, y2)), frozenset()
        )
        lines.append(
            "The points see each other." if report["visible"] else "A wall or a shut door is in the way."
        )
    if as_json:
        print_json(report)
    else:
        print(harmless("\n".join(lines)))


def _numbers(sight: str) -> list[float]:
    try:
        numbers = [float(each) for each in sight.split(",")]
    except ValueError:
        numbers = []
    if len(numbers) != 4 or not all(map(math.isfinite, numbers)):
        raise BadInput(
            f"--sight is {sight[:60]!r}; give four numbers with commas between, such as 1,1,4.5,2."
        )
    return numbers
