"""A map's picture: checked, scaled down, cut into tiles, and blacked out where it is unexplored."""

import io
import warnings
from collections.abc import Iterator, Sequence
from typing import BinaryIO, NamedTuple

import numpy as np
from PIL import Image, ImageChops, ImageDraw, ImageOps, PngImagePlugin, UnidentifiedImageError

from drifting.errors import BadInput
from drifting.maps.plan import Point
from drifting.maps.tiling import TILE, grid

MOST_PIXELS = 160_000_000
LONGEST_SIDE = 8192  # a larger picture is scaled down to this
MOST_METADATA_MB = 64
_QUALITY = 82
_BACKINGS = (0, 255, 128)  # black suits the screen best
_FAINT = 48  # a shade this close to the backing can't be made out

# Drawing programs keep their history, or the whole drawing, in one chunk of text.
PngImagePlugin.MAX_TEXT_CHUNK = PngImagePlugin.MAX_TEXT_MEMORY = MOST_METADATA_MB * 2**20


class Tile(NamedTuple):
    level: int
    column: int
    row: int
    jpeg: bytes


def opened(file: BinaryIO, name: str) -> Image.Image:
    """The whole picture, upright and in RGB."""
    too_large = f"{name}: the picture has over {MOST_PIXELS // 10**6} million pixels; export it smaller."
    try:
        with warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning):
            picture: Image.Image = Image.open(file, formats=["PNG", "JPEG", "WEBP"])
        if picture.width * picture.height > MOST_PIXELS:
            raise Image.DecompressionBombError
        picture.load()
        ImageOps.exif_transpose(picture, in_place=True)
    except Image.DecompressionBombError:
        raise BadInput(too_large) from None
    except UnidentifiedImageError:
        raise BadInput(
            f"{name}: the picture is not a PNG, JPEG or WebP; export it as one of those."
        ) from None
    except (OSError, SyntaxError, ValueError) as error:
        if "MAX_TEXT" in str(error):
            raise BadInput(
                f"{name}: the picture has over {MOST_METADATA_MB} MB of metadata; export it without."
            ) from None
        raise BadInput(f"{name}: the picture is damaged or cut short; export it again.") from None
    if picture.mode.startswith("I"):
        picture = _eight_bit(picture)
    if picture.has_transparency_data:
        picture = picture if picture.mode == "RGBA" else picture.convert("RGBA")
        backed = Image.new("RGB", picture.size, (_backing(picture),) * 3)
        backed.paste(picture, mask=picture)
        return backed
    return picture if picture.mode == "RGB" else picture.convert("RGB")


def _eight_bit(picture: Image.Image) -> Image.Image:
    """Pillow would clip 16-bit greys to white, and lose the one that stands for transparent."""
    greys = np.asarray(picture)
    result = Image.fromarray((greys >> 8).astype(np.uint8))
    if (clear := picture.info.get("transparency")) is not None:
        result.putalpha(Image.fromarray(greys != clear))
    return result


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
