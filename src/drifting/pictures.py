"""Decoding a picture, and writing it afresh with nothing but its pixels."""

import io
import warnings
from collections.abc import Mapping
from contextlib import suppress
from typing import BinaryIO, NamedTuple

import numpy as np
from PIL import Image, ImageCms, ImageOps, PngImagePlugin, UnidentifiedImageError

from drifting.errors import BadInput

MOST_PIXELS = 160_000_000
MOST_METADATA_MB = 64
LONGEST_SIDE = 2560  # a larger picture is scaled down to this
LONGEST_SIDE_OF_A_PORTRAIT = 640
_KINDS = {"PNG": "PNG", "JPEG": "JPEG", "WEBP": "WebP", "GIF": "GIF", "AVIF": "AVIF"}
_LARGEST_PNG = 2**20  # past this it is a painting or a photograph, which a lossy kind suits
_QUALITY = 86
_HEIC_MARKS = (b"ftypheic", b"ftypheix", b"ftypmif1")

# Drawing programs keep their history, or the whole drawing, in one chunk of text.
PngImagePlugin.MAX_TEXT_CHUNK = PngImagePlugin.MAX_TEXT_MEMORY = MOST_METADATA_MB * 2**20


class Cleaned(NamedTuple):
    data: bytes
    media_type: str


def clean(data: bytes, name: str = "The file", longest_side: int = LONGEST_SIDE) -> Cleaned:
    """Upright, scaled down, in sRGB, and without its metadata. Of an animation, the first frame is kept."""
    if data[4:12] in _HEIC_MARKS and b"avif" not in data[:32]:
        raise BadInput(
            f"{name}: HEIC pictures can't be read. On an iPhone, choose it from the Photo Library, "
            "which sends a JPEG; elsewhere, open it and export it as a JPEG."
        )
    picture, kind, profile = decoded(io.BytesIO(data), name, _KINDS, longest_side)
    picture.thumbnail((longest_side, longest_side), Image.Resampling.LANCZOS)
    if profile:
        with suppress(ImageCms.PyCMSError):  # a damaged profile, or one for inks or greys
            ImageCms.profileToProfile(
                picture, io.BytesIO(profile), ImageCms.createProfile("sRGB"), inPlace=True
            )
    opaque = picture.mode == "RGB" or picture.getchannel("A").getextrema() == (255, 255)
    picture = picture.convert("RGB" if opaque else "RGBA")
    picture.info = {}
    if kind in ("PNG", "GIF") and len((exact := _written(picture, "PNG")).data) <= _LARGEST_PNG:
        return exact
    return _written(picture, "JPEG" if opaque and kind != "WEBP" else "WEBP")


def _written(picture: Image.Image, kind: str) -> Cleaned:
    file = io.BytesIO()
    picture.save(file, kind, quality=_QUALITY)
    return Cleaned(file.getvalue(), f"image/{kind.lower()}")


class Decoded(NamedTuple):
    picture: Image.Image  # upright, and in RGB or RGBA
    kind: str | None
    profile: bytes | None


def decoded(file: BinaryIO, name: str, kinds: Mapping[str, str], enough: int | None = None) -> Decoded:
    """`kinds` has people's names for Pillow's. A JPEG may come reduced, with `enough` pixels a side."""
    try:
        with warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning):
            picture: Image.Image = Image.open(file, formats=list(kinds))
        if picture.width * picture.height > MOST_PIXELS:
            raise Image.DecompressionBombError
        if enough:
            picture.draft(None, (enough, enough))
        picture.load()
        ImageOps.exif_transpose(picture, in_place=True)
    except Image.DecompressionBombError:
        raise BadInput(
            f"{name}: the picture has over {MOST_PIXELS // 10**6} million pixels; export it smaller."
        ) from None
    except UnidentifiedImageError:
        *others, last = kinds.values()
        raise BadInput(
            f"{name}: the picture is not a {', '.join(others)} or {last}; export it as one of those."
        ) from None
    except (OSError, SyntaxError, ValueError, RuntimeError, EOFError) as error:
        if "MAX_TEXT" in str(error):
            raise BadInput(
                f"{name}: the picture has over {MOST_METADATA_MB} MB of metadata; export it without."
            ) from None
        raise BadInput(f"{name}: the picture is damaged or cut short; export it again.") from None
    kind, profile = picture.format, picture.info.get("icc_profile")
    if picture.mode.startswith("I"):
        picture = _eight_bit(picture)
    mode = "RGBA" if picture.has_transparency_data else "RGB"
    return Decoded(picture if picture.mode == mode else picture.convert(mode), kind, profile)


def _eight_bit(picture: Image.Image) -> Image.Image:
    """Pillow would clip 16-bit greys to white, and lose the one that stands for transparent."""
    greys = np.asarray(picture)
    result = Image.fromarray((greys >> 8).astype(np.uint8))
    if (clear := picture.info.get("transparency")) is not None:
        result.putalpha(Image.fromarray(greys != clear))
    return result
