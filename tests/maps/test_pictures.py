import io
import struct
import zlib

import pytest
from PIL import Image, PngImagePlugin

from drifting.errors import BadInput
from drifting.maps import pictures
from tests.maps.small_maps import picture

BLACK, GREY, WHITE = (0, 0, 0), (128, 128, 128), (255, 255, 255)


def opened(data):
    return pictures.opened(io.BytesIO(data), "a.png")


def saved(image, kind="PNG", **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def strip(mode, *colours):
    image = Image.new(mode, (len(colours), 1))
    for x, colour in enumerate(colours):
        image.putpixel((x, 0), colour)
    return image


def colours(data):
    image = opened(data)
    return [image.getpixel((x, 0)) for x in range(image.width)]


def by_hand(depth, colour_type, row, clear):
    """A PNG of two pixels, of a kind that Pillow doesn't write."""
    chunks = [
        b"IHDR" + struct.pack(">IIBBBBB", 2, 1, depth, colour_type, 0, 0, 0),
        *([b"tRNS" + clear] if clear else []),
        b"IDAT" + zlib.compress(b"\0" + row),
        b"IEND",
    ]
    framed = (
        struct.pack(">I", len(each) - 4) + each + struct.pack(">I", zlib.crc32(each)) for each in chunks
    )
    return b"\x89PNG\r\n\x1a\n" + b"".join(framed)


def paletted():
    image = strip("P", 0, 1)
    image.putpalette([0] * 6)
    return image


BLACK_ON_NOTHING = {
    "alpha": saved(strip("RGBA", (0, 0, 0, 255), (0, 0, 0, 0))),
    "grey and alpha": saved(strip("LA", (0, 255), (0, 0))),
    "palette": saved(paletted(), transparency=1),
    "palette with alphas": saved(paletted(), transparency=b"\xff\x00"),
    "clear colour": saved(strip("RGB", BLACK, (1, 2, 3)), transparency=(1, 2, 3)),
    "clear grey": saved(strip("L", 0, 1), transparency=1),
    "one bit": saved(strip("1", 0, 255), transparency=1),
    "16-bit clear grey": saved(strip("I;16", 0, 7), transparency=7),
    "16-bit alpha": by_hand(16, 6, bytes(6) + b"\xff\xff" + bytes(8), None),
    "16-bit grey and alpha": by_hand(16, 4, bytes(2) + b"\xff\xff" + bytes(4), None),
    "16-bit clear colour": by_hand(16, 2, bytes(6) + b"\x01" * 6, b"\x01" * 6),
    "WebP": saved(strip("RGBA", (0, 0, 0, 255), (0, 0, 0, 0)), "WEBP", lossless=True),
}


@pytest.mark.parametrize("kind", BLACK_ON_NOTHING)
def test_black_lines_on_nothing_are_laid_on_white(kind):
    assert colours(BLACK_ON_NOTHING[kind]) == [BLACK, WHITE]


def test_light_lines_are_laid_on_black_and_a_mixture_on_grey():
    assert colours(saved(strip("LA", (255, 255), (255, 0)))) == [WHITE, BLACK]
    assert colours(saved(strip("LA", (255, 255), (0, 255), (0, 0)))) == [WHITE, BLACK, GREY]


def test_a_picture_made_for_print_keeps_its_colours():
    red = opened(picture(colour=(0, 255, 255, 0), mode="CMYK", kind="JPEG")).getpixel((0, 0))
    assert red == pytest.approx((255, 0, 0), abs=3)


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP"])
def test_a_picture_saved_on_its_side_is_turned_upright(kind):
    sideways = Image.Exif()
    sideways[0x0112] = 6
    assert opened(picture((40, 20), kind=kind, exif=sideways)).size == (20, 40)


def with_text(megabytes):
    text = PngImagePlugin.PngInfo()
    text.add_itxt("XML:com.adobe.xmp", "x" * megabytes * 2**20, zip=True)
    return picture(pnginfo=text)


def test_megabytes_of_metadata_are_passed_over_up_to_a_limit_that_is_named():
    assert colours(with_text(3))[0] == (255, 0, 0)
    assert colours(picture(icc_profile=bytes(2 * 2**20)))[0] == (255, 0, 0)
    with pytest.raises(BadInput, match="over 64 MB of metadata"):
        opened(with_text(65))
