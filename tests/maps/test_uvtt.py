import io
import struct
import zlib

import pytest
from PIL import Image

from drifting.errors import BadInput
from drifting.maps import pictures
from drifting.maps.uvtt import read_uvtt
from tests import needs
from tests.cli.run_drift import drift
from tests.maps.small_maps import picture, spots, uvtt


def check(tmp_path, data, *options):
    (tmp_path / "deck.dd2vtt").write_bytes(data)
    return drift("map", "check", tmp_path / "deck.dd2vtt", *options)


@pytest.mark.parametrize(
    ("name", "size", "sight", "visible"),
    [
        ("cropped-tower", (10, 12), "5,4,5,11", True),
        ("cropped-tower", (10, 12), "4.5,4,4.5,1.5", False),
        ("cropped-tower", (10, 12), "5,4,5.0,1.5", False),
        ("cropped-tower", (10, 12), "5,5,0.5,11", False),
        ("no-picture", (21, 14), "3.2,2,3.2,0.2", True),
        ("no-picture", (21, 14), "5.2,2,5.2,0.2", False),
        ("webp-no-walls", (8, 8), "0,0,8,8", True),
    ],
)
def test_real_exports_give_their_size_and_sight(name, size, sight, visible):
    report = drift("map", "check", needs.shared(f"maps/{name}.dd2vtt"), "--sight", sight, "--json").json
    assert (report["width"], report["height"], report["visible"]) == (*size, visible)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, encoding):
    report = check(tmp_path, uvtt(picture(), format=None).decode().encode(encoding), "--json").json
    assert report == {"width": 10, "height": 8, "walls": 3, "doors": 1, "windows": 1, "picture": [64, 64]}


def test_walls_are_measured_from_the_origin_and_cut_at_the_edge():
    resolution = {"map_origin": {"x": 2, "y": 12}, "map_size": {"x": 4, "y": 4}}
    lines = [spots((3, 13), (3, 13), (9, 13)), spots((50, 1), (51, 1)), spots((3, 14)), []]
    objects = [spots((3, 15), (4, 15))]
    data = uvtt(resolution=resolution, line_of_sight=lines, objects_line_of_sight=objects, portals=None)
    assert [each[:5] for each in read_uvtt(data, "a", 2).walls] == [
        ("wall", 2, 2, 8, 2),
        ("wall", 2, 6, 4, 6),
    ]


def test_open_portals_can_be_doors():
    found = read_uvtt(uvtt(), "a", 1, "door")
    assert found.opened == [found.walls[-1].id]
    assert found.walls[-1].kind == "door"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "it is empty"),
        (uvtt()[:-30], "not valid JSON"),
        (b"[" * 50_000, "nested too deeply"),
        (b"{}", "resolution: this is missing"),
        (uvtt(line_of_sight=[[{"x": float("nan"), "y": 1}]]), "line_of_sight #1 #1.x"),
        (uvtt(resolution={"map_size": {"x": 1e9, "y": 1}}), "resolution.map_size"),
        (uvtt(b"GIF89a not really"), "image: the picture is not a PNG"),
        (uvtt(picture()[:-40]), "damaged or cut short"),
    ],
    ids=range(8),
)
def test_a_broken_file_is_refused_with_its_name_and_the_cause(tmp_path, data, cause):
    ran = check(tmp_path, data)
    assert ran.status == 2
    assert "deck.dd2vtt" in ran.err
    assert cause in ran.err


@pytest.mark.parametrize("sight", ["1,2,3", "a,b,c,d", "1,1,nan,1", "1,1,11,1"])
def test_a_bad_line_of_sight_is_refused(tmp_path, sight):
    ran = check(tmp_path, uvtt(), "--sight", sight)
    assert (ran.status, "--sight" in ran.err) == (2, True)


@pytest.mark.parametrize("side", [13_000, 60_000])
def test_a_picture_with_too_many_pixels_is_refused_from_its_header(side):
    header = b"IHDR" + struct.pack(">IIBBBBB", side, side, 8, 2, 0, 0, 0)
    forged = picture()[:12] + header + struct.pack(">I", zlib.crc32(header)) + picture()[33:]
    with pytest.raises(BadInput, match="160 million pixels"):
        pictures.opened(io.BytesIO(forged), "a.png")


def test_pictures_come_out_upright_and_in_their_own_colours():
    sideways = Image.Exif()
    sideways[0x0112] = 6
    assert pictures.opened(io.BytesIO(picture((40, 20), kind="JPEG", exif=sideways)), "a").size == (20, 40)
    assert pictures.opened(io.BytesIO(picture(colour=32768, mode="I;16")), "a").getpixel((0, 0)) == (128,) * 3
    clear = picture(colour=(255, 0, 0, 0), mode="RGBA")
    assert pictures.opened(io.BytesIO(clear), "a").getpixel((0, 0)) == (0, 0, 0)


def test_tiles_cover_the_picture_at_each_level_down_to_one():
    tiles = {
        each[:3]: Image.open(io.BytesIO(each.jpeg)).size
        for each in pictures.tiles(Image.new("RGB", (1100, 500)))
    }
    assert tiles == {
        **{(0, 0, 0): (512, 500), (0, 1, 0): (512, 500), (0, 2, 0): (76, 500)},
        **{(1, 0, 0): (512, 250), (1, 1, 0): (38, 250), (2, 0, 0): (275, 125)},
    }
