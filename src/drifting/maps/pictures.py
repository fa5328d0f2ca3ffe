"""A map's picture: checked, scaled down, cut into tiles, and blacked out where it is unexplored."""

import io
from collections.abc import Iterator, Sequence
from typing import BinaryIO, NamedTuple

from PIL import Image, ImageChops, ImageDraw

from drifting.maps.plan import Point
from drifting.maps.tiling import TILE, grid
from drifting.pictures import decoded

LONGEST_SIDE = 8192  # a larger picture is scaled down to this
_KINDS = {"PNG": "PNG", "JPEG": "JPEG", "WEBP": "WebP"}
_QUALITY = 82
_BACKINGS = (0, 255, 128)  # black suits the screen best
_FAINT = 48  # a shade this close to the backing can't be made out


class Tile(NamedTuple):
    level: int
    column: int
    row: int
    jpeg: bytes


def opened(file: BinaryIO, name: str) -> Image.Image:
    """The whole picture, upright and in RGB."""
    picture = decoded(file, name, _KINDS).picture
    if picture.mode == "RGB":
        return picture
    backed = Image.new("RGB", picture.size, (_backing(picture),) * 3)
    backed.paste(picture, mask=picture)
    return backed


def _backing(picture: Image.Image) -> int:
    """The grey to lay under a transparent picture: the first against which little of it is lost."""
    shades = picture.convert("L").histogram(mask=picture.getchannel("A"))

    def lost(backing: int) -> int:
        return sum(count for shade, count in enumerate(shades) if abs(shade - backing) < _FAINT)

    return min(_BACKINGS, key=lambda backing: max(lost(backing), sum(shades) / 20))


def scaled_down(picture: Image.Image) -> Image.Image:
    picture.thumbnail((LONGEST_SIDE, LONGEST_SIDE), Image.Resampling.HAMMING)
    return picture


def tiles(picture: Image.Image) -> Iterator[Tile]:
    for level, column, row in grid(*picture.size):
        if level and not column and not row:
            picture = picture.reduce(2)
        left, top = column * TILE, row * TILE
        part = picture.crop((left, top, min(left + TILE, picture.width), min(top + TILE, picture.height)))
        yield Tile(level, column, row, _jpeg(part))


def masked(jpeg: bytes, rings: Sequence[Sequence[Point]]) -> bytes:
    """A tile that is black outside the rings, which are in its own pixels and filled even-odd."""
    tile = Image.open(io.BytesIO(jpeg), formats=["JPEG"])
    shown = Image.new("1", tile.size)
    for ring in rings:
        inside = Image.new("1", tile.size)
        ImageDraw.Draw(inside).polygon([(x - 0.5, y - 0.5) for x, y in ring], fill=1)
        shown = ImageChops.logical_xor(shown, inside)
    return _jpeg(Image.composite(tile, Image.new("RGB", tile.size), shown))


def _jpeg(picture: Image.Image) -> bytes:
    file = io.BytesIO()
    picture.save(file, "JPEG", quality=_QUALITY, comment=b"")
    return file.getvalue()
