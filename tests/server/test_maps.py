import io
import json
import zipfile
from contextlib import closing

import pytest
from PIL import Image

from drifting.host.access import Access
from drifting.host.limits import Limits
from drifting.host.rows import first_heading
from drifting.maps import tiling
from drifting.maps.walls import wall
from drifting.server import unused_tiles
from drifting.store import blobs, history
from drifting.store.migrating import open_database
from drifting.table.core.state import State
from tests import needs
from tests.maps.small_maps import picture, spots, uvtt
from tests.serving import Server, ok
from tests.table.maps.map_table import character

DOOR = wall("door", (7.5, 3), (7.5, 4.5)).id
PROGRESS = {"Accept": "application/x-ndjson"}


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("maps"), env={"DRIFT_MAX_MAP_MB": "3"}) as server:
        yield server


def upload(seat, name, data, headers=None, **params):
    return seat.request("POST", "/maps", params={"name": name, **params}, content=data, headers=headers)


def stored(space_man):
    export = zipfile.ZipFile(io.BytesIO(space_man.request("GET", "/export").content))
    return {each["name"] for each in json.loads(export.read("manifest.json"))["pictures"]}


def aboard(space_man, map_id, at):
    player = space_man.join()
    space_man.do("add", character=character("Vex"), owner=player.id)
    space_man.do("place", who=["vex"], map=map_id, at=at)
    return player


def test_a_player_gets_the_picture_only_where_they_have_explored(host):
    space_man = host.open_table()
    walls = [spots((5, 0), (5, 2)), spots((5, 3), (5, 8))]
    data = uvtt(
        picture((1500, 1200), "white"), line_of_sight=walls, portals=[{"bounds": spots((5, 2), (5, 3))}]
    )
    map_id = ok(upload(space_man, "Deck.dd2vtt", data))["map"]
    player = aboard(space_man, map_id, (6.5, 3.75))

    def lit(asker, level, column, x, **params):
        reply = asker.request("GET", f"/maps/{map_id}/tiles/{level}/{column}/0", params=params)
        return (
            reply.status_code == 200
            and Image.open(io.BytesIO(reply.content)).getpixel((x, 375 >> level))[0] > 128
        )

    # The wall runs down pixel 750.
    assert [lit(player, 0, 1, x) for x in (0, 230, 250, 500)] == [True, True, False, False]
    assert [lit(player, 2, 0, x) for x in (180, 195)] == [True, False]
    assert player.request("GET", f"/maps/{map_id}/tiles/0/2/0").status_code == 204
    assert (lit(space_man, 0, 2, 9), lit(space_man, 0, 2, 9, seat=player.id)) == (True, False)
    assert player.request("GET", "/maps", params={"seat": space_man.id}).status_code == 403
    player.do("door", map=map_id, door=DOOR)
    assert lit(player, 0, 2, 9)


def test_on_the_tower_a_baddie_behind_a_door_is_in_no_frame_until_it_opens(host):
    space_man = host.open_table()
    tower = needs.shared("maps/cropped-tower.dd2vtt").read_bytes()
    lines = [json.loads(each) for each in upload(space_man, "tower.dd2vtt", tower, PROGRESS).iter_lines()]
    assert len(lines) > 1
    assert [each["done"] for each in lines] == sorted(each["done"] for each in lines)
    map_id = lines[-1]["map"]
    player = aboard(space_man, map_id, (6.75, 9))
    with player.socket() as screen:
        space_man.do("add", character=character("Grub", "baddie"))
        space_man.do("place", who=["grub"], map=map_id, at=(6.75, 2))
        space_man.do("start")
        assert player.post("/maps/preview", do="walk", who="vex", to=(6.75, 4))["metres"] == 5
        player.do("walk", who="vex", to=(6.75, 4))
        screen.until(lambda: screen.view["maps"][0]["tokens"][0]["at"] == [6.75, 4])
        heard = json.dumps([screen.frames, player.log()]).lower()
        assert "grub" not in heard
        assert "tower" not in heard
        assert space_man.get("/maps", seat=player.id) == screen.view["maps"]
        [patch] = player.get(f"/maps/{map_id}/ground").values()
        [door] = [each for each in patch["walls"] if each["line"] == [6, 3, 7.5, 3]]
        player.do("door", map=map_id, door=door["id"])
        screen.until(lambda: len(screen.view["maps"][0]["tokens"]) == 2)
        assert screen.view["cast"][1]["name"] == "Grub"
    space_man.do("map_edit", map=map_id, fog=False)
    assert [each.view()["maps"][0]["name"] for each in (space_man, player)] == ["tower", "The map"]
    space_man.do("map_edit", map=map_id, name="tower")
    assert player.view()["maps"][0]["name"] == "tower"


def test_a_picture_is_scaled_by_two_points_and_is_secret_until_someone_is_on_it(host):
    space_man = host.open_table()
    map_id = ok(upload(space_man, "cave.webp", picture((600, 300), kind="WEBP")))["map"]
    space_man.do("map_scale", map=map_id, points=[(0, 0), (3, 0)], metres=6)
    [chart] = space_man.view()["maps"]
    assert (chart["name"], chart["width"], chart["height"], chart["picture"]["levels"]) == ("cave", 60, 30, 2)
    player = space_man.join()
    assert [
        player.request("GET", f"/maps/{map_id}/{each}").status_code for each in ("ground", "tiles/0/0/0")
    ] == [404, 404]
    assert upload(player, "cave.png", picture()).status_code == 403


def test_a_broken_or_oversized_file_is_refused_and_leaves_nothing(host):
    space_man = host.open_table()
    assert "fake.png: the picture is not a PNG" in upload(space_man, "fake.png", b"MZ").json()["error"]
    *_, last = upload(space_man, "a.uvtt", uvtt(picture()[:-40]), PROGRESS).iter_lines()
    assert "damaged or cut short" in json.loads(last)["error"]
    too_large = upload(space_man, "big.png", bytes(3 * 2**20 + 1))
    assert (too_large.status_code, "larger than 3 MB" in too_large.text) == (413, True)
    assert space_man.view()["maps"] == []


def test_tiles_are_taken_back_when_the_table_refuses_the_map(host):
    space_man = host.open_table()
    for _ in range(50):
        space_man.do("map_blank")
    assert "at most 50 maps" in upload(space_man, "a.png", picture()).json()["error"]
    assert stored(space_man) == set()


def test_an_import_clears_away_the_pictures_that_undo_can_no_longer_bring_back(host):
    space_man = host.open_table()
    lost = ok(upload(space_man, "a.png", picture()))["map"]
    space_man.do("undo")
    removed = ok(upload(space_man, "b.png", picture()))["map"]  # this is the end of redo
    assert stored(space_man) == {f"maps/{each}/0-0-0.jpg" for each in (lost, removed)}
    space_man.do("map_remove", map=removed)
    latest = ok(upload(space_man, "c.png", picture()))["map"]
    assert stored(space_man) == {f"maps/{each}/0-0-0.jpg" for each in (removed, latest)}


def test_the_tiles_of_an_import_under_way_are_left_alone_until_it_is_an_hour_old(tmp_path):
    table = first_heading(State(), Access())
    with closing(open_database(tmp_path)) as database, database.writing() as connection:
        history.create_table(connection, table, Limits())
        tiles = [blobs.Blob(tiling.stored_as(each, 0, 0, 0), "image/jpeg", b"") for each in ("old", "new")]
        blobs.put(connection, table.id, [*tiles, unused_tiles.mark("new", 1000)])
        assert unused_tiles.settled_maps(connection, table.id, 1060) == {"old"}
        assert unused_tiles.settled_maps(connection, table.id, 5000) == {"old", "new"}
