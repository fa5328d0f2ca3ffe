import io
import random

import pytest
from PIL import Image, ImageCms, PngImagePlugin

from drifting.errors import BadInput
from drifting.pictures import LONGEST_SIDE, clean

RED, BLUE = (255, 0, 0), (0, 0, 255)
HOME = b"12 Acacia Avenue"


def saved(image, kind="PNG", **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def cleaned(data):
    return Image.open(io.BytesIO(clean(data, "a.jpg").data))


def photo(kind="JPEG"):
    """Red on the left as stored, and on top as meant. Every slot says where it was taken."""
    image = Image.new("RGB", (64, 32), BLUE)
    image.paste(RED, (0, 0, 32, 32))
    exif = Image.Exif()
    exif[0x0112], exif[0x010E] = 6, HOME.decode()
    exif.get_ifd(0x8825).update({1: "N", 2: (51.0, 30.0, 0.0)})
    text = PngImagePlugin.PngInfo()
    text.add_text("Comment", HOME.decode())
    frames = {"save_all": True, "append_images": [image]} if kind == "MPO" else {}
    return saved(image, kind, exif=exif, comment=HOME, xmp=HOME, pnginfo=text, **frames) + HOME


@pytest.mark.parametrize("kind", ["JPEG", "MPO", "PNG", "WEBP", "AVIF"])
def test_a_photo_comes_out_upright_and_with_no_word_of_where_it_was_taken(kind):
    data = photo(kind).removesuffix(HOME if kind == "AVIF" else b"")
    image = cleaned(data)
    assert image.size == (32, 64)
    assert image.getpixel((16, 8)) == pytest.approx(RED, abs=12)
    assert not image.getexif()
    assert HOME not in clean(data).data


@pytest.mark.parametrize("kind", ["PNG", "WEBP", "GIF", "AVIF"])
def test_transparency_is_kept(kind):
    image = Image.new("RGBA", (32, 32))
    image.paste((*RED, 255), (0, 0, 16, 32))
    after = cleaned(saved(image, kind))
    assert [after.getpixel((x, 8))[3] for x in (2, 30)] == pytest.approx([255, 0], abs=3)


def test_a_large_picture_is_scaled_down_and_a_small_one_is_not_scaled_up():
    assert cleaned(saved(Image.new("RGB", (6000, 3000)), "JPEG")).size == (LONGEST_SIDE, LONGEST_SIDE // 2)
    assert cleaned(saved(Image.new("CMYK", (60, 30)), "JPEG")).size == (60, 30)


def test_a_heavy_png_is_stored_as_a_jpeg():
    noise = Image.frombytes("RGB", (700, 700), random.Random(1).randbytes(3 * 700 * 700))
    assert clean(saved(noise)).media_type == "image/jpeg"


@pytest.mark.parametrize(
    "profile", [ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes(), HOME]
)
def test_a_colour_profile_is_left_behind_even_if_it_is_damaged(profile):
    image = cleaned(saved(Image.new("RGB", (8, 8), RED), icc_profile=profile))
    assert (image.getpixel((0, 0)), image.info) == (RED, {})


@pytest.mark.parametrize(
    ("data", "advice"),
    [
        (b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", "export it as a JPEG"),
        (b"<svg xmlns='http://www.w3.org/2000/svg'/>", "not a PNG, JPEG, WebP, GIF or AVIF"),
        (b"", "not a PNG"),
        (saved(Image.effect_noise((99, 99), 50))[:2000], "damaged or cut short"),
    ],
    ids=["HEIC", "SVG", "empty", "cut short"],
)
def test_a_file_that_cannot_be_read_gets_advice(data, advice):
    with pytest.raises(BadInput, match=rf"a\.jpg: .*{advice}"):
        clean(data, "a.jpg")
