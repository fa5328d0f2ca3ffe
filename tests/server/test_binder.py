"""The binder's routes, at a real server."""

import io
import zipfile
from contextlib import closing

from PIL import Image

from drifting.store import blobs
from drifting.store.migrating import open_database
from tests.binder_files.zipping import zipped
from tests.serving import ok
from tests.table.binder.pages import spans_in


def png(colour):
    Image.new("RGB", (8, 8), colour).save(file := io.BytesIO(), "PNG", compress_level=0)
    return file.getvalue()


VAULT = {
    "Vault/art/Galley.png": png("red"),
    "Vault/art/Copy.png": png("red"),
    "Vault/art/Broken.png": b"no picture",
    "Vault/01 The galley.md": "Here: [[Nub]]\n\n> Something stirs.\n\n[[Lodger]] ![[Galley.png]]",
    "Vault/Beasts/Lodger.md": "Afraid of crème brûlée.",
    "Vault/Map.pdf": "",
}


def send(seat, data, name="vault.zip", path="/binder", **params):
    return seat.request("POST", path, params={"name": name, **params}, content=data)


def test_a_markdown_file_becomes_a_page(space_man):
    reply = send(space_man, b"# The galley\n\n> Hello", "The galley.md")
    assert reply.status_code == 201
    [page] = reply.json()["pages"]
    opened = space_man.get(f"/binder/pages/{page['id']}")
    assert (page["title"], [each["kind"] for each in opened["blocks"]]) == ("The galley", ["quote"])
    assert space_man.get("/binder")["pages"] == [
        {"id": page["id"], "title": "The galley", "folder": "", "scene": True}
    ]


def test_an_import_is_one_step_of_undo_and_a_second_makes_no_twins(space_man):
    first, second = (ok(send(space_man, zipped(VAULT))) for _ in range(2))
    assert [each["id"] for each in first["pages"]] == [each["id"] for each in second["pages"]]
    assert [each.rpartition(" ")[2] for each in first["warnings"]] == ["Map.pdf.", "art/Broken.png."]
    space_man.do("undo")
    assert space_man.get("/binder") == {"folders": [], "pages": []}
    ok(send(space_man, zipped(VAULT)))
    assert stored_pictures(space_man) == 1


def stored_pictures(seat):
    with closing(open_database(seat.server.data)) as database, database.reading() as connection:
        return len(blobs.names(connection, seat.table))


def picture_in(seat, page):
    [found] = spans_in(seat.get(f"/binder/pages/{page['id']}")["blocks"], "picture")
    return found["picture"]


def test_a_page_has_its_picture_which_players_cannot_fetch_and_a_new_file_replaces(space_man, ada):
    page = ok(send(space_man, zipped(VAULT)))["pages"][0]
    assert ada.request("GET", f"/pictures/{picture_in(space_man, page)}").status_code == 404
    ok(send(space_man, zipped(VAULT | {"Vault/art/Galley.png": png("blue")})))
    data = space_man.request("GET", f"/pictures/{picture_in(space_man, page)}").content
    assert Image.open(io.BytesIO(data)).getpixel((0, 0)) == (0, 0, 255)


def test_pasted_pictures_get_names_of_their_own(space_man):
    colours = ("red", "blue", "red")
    red, blue, again = (ok(send(space_man, png(each), "image.png", "/binder/pictures")) for each in colours)
    assert (red["embed"], blue["embed"], again) == ("![[image.png]]", "![[image 2.png]]", red)
    space_man.do("add_page", page="p", title="Art", text=blue["embed"])
    assert picture_in(space_man, {"id": "p"}) == blue["picture"]


def test_an_export_imports_to_the_same_binder(server, space_man):
    ok(send(space_man, zipped(VAULT)))
    space_man.do("add_page", title="Who? Me", text="Yes")
    exported, other = space_man.request("GET", "/binder/file").content, server.open_table()
    assert ok(send(other, exported))["warnings"] == []
    assert unzipped(other.request("GET", "/binder/file").content) == unzipped(exported)
    assert {each["change"] for each in ok(send(space_man, exported))["pages"]} == {"none"}
    assert (stored_pictures(space_man), "Binder/art/Galley.png" in unzipped(exported)) == (1, True)


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def test_a_refused_zip_leaves_nothing_behind(space_man):
    before = space_man.log()
    for files in (VAULT | {"../out.md": ""}, {"Map.pdf": ""}):
        assert send(space_man, zipped(files)).status_code == 422
    assert send(space_man, zipped(VAULT), folder="gone").status_code == 404
    assert (space_man.log(), space_man.get("/binder")["pages"], stored_pictures(space_man)) == (before, [], 0)


def test_a_player_finds_only_what_they_may_know(space_man, ada):
    ok(send(space_man, zipped(VAULT)))
    space_man.do("add_person", details={"name": "Nub", "role": "The cook", "secret": "Stole the creme"})
    assert [each["title"] for each in space_man.get("/search", q="CREME")["hits"]] == ["Lodger", "Nub"]
    assert ada.get("/search", q="cook") == {"hits": [], "total": 0}
    [nub] = space_man.get("/people")["people"]
    space_man.do("bring_on", person=nub["id"])
    space_man.do("end_evening")
    assert [each["kind"] for each in ada.get("/search", q="nub")["hits"]] == ["met", "evening"]
    assert ada.get("/search", q="creme") == {"hits": [], "total": 0}
