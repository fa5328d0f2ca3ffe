"""Loading and saving adventures, over HTTP."""

import io
import json
from pathlib import Path
from zipfile import ZipFile

import pytest
import yaml
from PIL import Image

from tests.binder_files.zipping import zipped
from tests.server.cast import VEX
from tests.serving import ok

FIXTURE = Path(__file__).parents[1] / "adventures" / "formats" / "drift-adventure-1.zip"

MANIFEST = """\
format: drift-adventure/1
title: The Late Train
people:
  - {name: The Guard, want: A nap., voice: Yawns., picture: faces\\Guard.PNG}
maps:
  - {name: The train, rooms: [Cab, Buffet]}
  - {name: The yard, file: yard.png}
encounters:
  - {name: Tickets, difficulty: easy, foes: [{person: the guard, several: true}]}
"""
BUFFET = """\
Place: [[The train]], Buffet

Here: [[The Guard]]

> It is late.

Encounter: [[Tickets]]

[[Notes]]
"""


def png(colour, size=(40, 30)):
    file = io.BytesIO()
    Image.new("RGB", size, colour).save(file, "PNG")
    return file.getvalue()


def by_hand(manifest=MANIFEST, **changed):
    files = {
        "adventure.yaml": manifest,
        "01 Notes.md": "He is asleep. ![[map.png]]",
        "02 The buffet.md": BUFFET,
        "faces/guard.png": png("red"),
        "map.png": png("blue"),
        "yard.png": png("green", (700, 600)),
    } | changed
    return zipped({f"train/{path}": data for path, data in files.items() if data is not None})


def upload(seat, file):
    return seat.request("POST", "/adventures", params={"name": "train.zip"}, content=file)


def save(seat, folder):
    reply = seat.request("GET", f"/adventures/{folder}/file")
    assert reply.status_code == 200, reply.text
    return reply.content


def unzipped(file):
    with ZipFile(io.BytesIO(file)) as archive:
        return {name.partition("/")[2]: archive.read(name) for name in archive.namelist()}


def holdings(seat):
    """The names of all that an adventure brings."""
    binder, roster = seat.get("/binder"), seat.get("/people")
    return {
        **{kind: sorted(each["title"] for each in binder[kind]) for kind in ("folders", "pages")},
        **{kind: sorted(each["name"] for each in roster[kind]) for kind in ("people", "encounters")},
        "maps": sorted(each["name"] for each in seat.view()["maps"]),
    }


def stored_files(seat):
    with ZipFile(io.BytesIO(seat.request("GET", "/export").content)) as archive:
        return sorted(name for name in archive.namelist() if name.startswith("pictures/"))


def page_called(seat, title):
    [page] = (each for each in seat.get("/binder")["pages"] if each["title"] == title)
    return seat.get(f"/binder/pages/{page['id']}")


def person_called(seat, name):
    [person] = (each for each in seat.get("/people")["people"] if each["name"] == name)
    return person


def targets(page):
    """The ids that the buffet's cues and link lead to."""
    *cues, last = (each for each in page["blocks"] if each["kind"] != "quote")
    return [*(each["targets"][0]["id"] for each in cues), last["spans"][0]["to"]["id"]]


def colour_at(seat, path):
    return Image.open(io.BytesIO(seat.request("GET", path).content)).convert("RGB").getpixel((5, 5))


NOTHING = {"folders": [], "pages": [], "people": [], "encounters": [], "maps": []}
TRAIN = {
    "folders": ["The Late Train"],
    "pages": ["Notes", "The buffet"],
    "people": ["The Guard"],
    "encounters": ["Tickets"],
    "maps": ["The train", "The yard"],
}


def test_the_shelf_says_which_are_in_the_binder(space_man):
    space_man.post("/adventures/air")
    shelf = space_man.get("/adventures")["adventures"]
    assert (len(shelf), shelf[0]["id"]) == (7, "hunt")
    assert [each["id"] for each in shelf if each["loaded"]] == ["air"]
    assert space_man.request("POST", "/adventures/nothing").status_code == 404


@pytest.mark.parametrize(
    "load", [lambda seat: seat.post("/adventures/hunt"), lambda seat: ok(upload(seat, by_hand()))]
)
def test_loading_and_undoing_send_players_nothing(space_man, ada, load):
    ada.do("add", character=VEX)
    seats = ada, space_man.television()
    before = [(each.view(), each.log()) for each in seats]
    with ada.socket() as screen:
        load(space_man)
        assert [(each.view(), each.log()) for each in seats] == before
        space_man.do("undo")
        space_man.do("say", text="Ready?")
        screen.next()
        assert [line["text"] for entry in screen.frames[-1]["entries"] for line in entry["lines"]] == [
            "Ready?"
        ]
        assert screen.view == before[0][0]


def test_one_undo_takes_all_of_it_back_and_it_can_be_loaded_again(space_man):
    ok(upload(space_man, by_hand()))
    assert holdings(space_man) == TRAIN
    assert space_man.view()["history"]["undo"] == "An adventure is in the binder: The Late Train."
    space_man.do("undo")
    assert holdings(space_man) == NOTHING
    ok(upload(space_man, by_hand()))
    assert holdings(space_man) == TRAIN


def test_a_file_made_by_hand_opens_at_its_first_scene_with_its_pictures(space_man):
    loaded = ok(upload(space_man, by_hand()))
    assert (loaded["first_scene"], loaded["warnings"]) == (page_called(space_man, "The buffet")["id"], [])
    assert colour_at(space_man, f"/pictures/{person_called(space_man, 'The Guard')['picture']}") == (
        255,
        0,
        0,
    )


def test_a_second_load_changes_and_stores_nothing(space_man):
    first = ok(upload(space_man, by_hand()))
    before = space_man.view(), stored_files(space_man)
    assert ok(upload(space_man, by_hand())) == first | {"changed": False}
    assert (space_man.view(), stored_files(space_man)) == before


def test_a_second_load_keeps_his_edits_and_restores_what_is_missing(space_man):
    folder = ok(upload(space_man, by_hand()))["folder"]
    notes, guard = page_called(space_man, "Notes"), person_called(space_man, "The Guard")
    space_man.do("save_page", page=notes["id"], text="Mine.")
    space_man.do("rename_page", page=notes["id"], title="Jottings")
    space_man.do("rename_folder", folder=folder, title="Friday")
    space_man.do("edit_person", person=guard["id"], details={"name": "Stan"})
    space_man.do("map_edit", map=space_man.view()["maps"][0]["id"], name="The 9.15")
    space_man.do("remove_page", page=page_called(space_man, "The buffet")["id"])
    revised = by_hand(MANIFEST.replace("A nap.", "Tea."), **{"01 Notes.md": "The writer's."})
    assert len(ok(upload(space_man, revised))["warnings"]) == 2
    assert holdings(space_man) == {
        "folders": ["Friday"],
        "pages": ["Jottings", "The buffet"],
        "people": ["Stan"],
        "encounters": ["Tickets"],
        "maps": ["The 9.15", "The yard"],
    }
    assert page_called(space_man, "Jottings")["text"] == "Mine."


def test_a_revised_file_updates_what_he_has_not_edited(space_man):
    ok(upload(space_man, by_hand()))
    guard = person_called(space_man, "The Guard")
    ok(upload(space_man, by_hand(MANIFEST.replace("A nap.", "Tea."), **{"01 Notes.md": "Revised."})))
    revised = person_called(space_man, "The Guard")
    assert (revised["id"], revised["want"]) == (guard["id"], "Tea.")
    assert page_called(space_man, "Notes")["text"] == "Revised."


def test_a_removed_folder_comes_back_to_its_people_and_maps(space_man):
    space_man.do("remove_folder", folder=ok(upload(space_man, by_hand()))["folder"])
    ok(upload(space_man, by_hand()))
    assert holdings(space_man) == TRAIN


def test_two_adventures_with_the_same_names_each_link_to_their_own(space_man):
    first = ok(upload(space_man, by_hand()))["first_scene"]
    own = targets(space_man.get(f"/binder/pages/{first}"))
    second = ok(upload(space_man, by_hand(MANIFEST.replace("Late", "Early"))))["first_scene"]
    assert targets(space_man.get(f"/binder/pages/{first}")) == own
    assert len({*own, *targets(space_man.get(f"/binder/pages/{second}"))}) == 8


@pytest.fixture
def prepared(space_man):
    """A folder of his own, which links to what he has made at the table."""
    do = space_man.do
    do("add_folder", folder="own", title="My Own: Part 1")
    do("add_folder", folder="inner", title="Handouts", inside="own")
    face = ok(space_man.request("POST", "/pictures", params={"name": "a.png"}, content=png("red")))["picture"]
    for details in (
        {"name": "Nub", "secret": "Two Nubs.", "picture": face},
        {"name": "Rat"},
        {"name": "Unused"},
    ):
        do("add_person", details=details)
    foes = [{"person": person_called(space_man, "Rat")["id"], "several": True}, {"character": VEX}]
    do("save_encounter", details={"name": "Rats", "difficulty": "hard", "foes": foes})
    do("map_generate", name="Deck", room_names=["Bridge", "Galley"], seed="1")
    do("map_blank", name="Sketch")
    ok(space_man.request("POST", "/maps", params={"name": "Yard.png"}, content=png("blue", (700, 600))))
    deck, sketch, _ = (each["id"] for each in space_man.view()["maps"])
    do("map_draw", map=sketch, kind="door", points=[[1, 1], [3, 1]])
    do("map_draw", map=sketch, kind="swim", points=[[5, 5], [9, 5], [9, 9]])
    embed = ok(space_man.request("POST", "/binder/pictures", params={"name": "b.png"}, content=png("lime")))
    text = f"{embed['embed']}\n\nPlace: [[Deck]], Galley\n\n> **Nub:** Hello.\n\n[[Rats]] [[Sketch]] [[Yard]]"
    do("add_page", page="start", title="What now?", folder="own", text=text)
    do("add_page", title="A letter", folder="inner", text="Dear sir")
    do("add_page", page="other", title="Elsewhere", text="Not for saving")
    do("map_room", map=deck, room="Bridge", name="Wheelhouse")
    do("pin_note", map=sketch, at=[2, 2], text="A trap")
    for page in ("start", "other"):
        do("pin_page", map=sketch, at=[4, 4], page=page)
    return space_man


def grounds(seat):
    """Each map as it is drawn, without the ids that are made from its own."""
    drawn = {each["name"]: seat.get(f"/maps/{each['id']}/ground")["all"] for each in seat.view()["maps"]}
    for ground in drawn.values():
        del ground["version"]
        for area in ground["terrain"]:
            del area["id"]
    return drawn


def assert_is_what_was_prepared(seat, loaded):
    assert loaded["warnings"] == []
    assert holdings(seat) == {
        "folders": ["Handouts", "My Own: Part 1"],
        "pages": ["A letter", "What now?"],
        "people": ["Nub", "Rat"],
        "encounters": ["Rats"],
        "maps": ["Deck", "Sketch", "Yard"],
    }
    page, nub = seat.get(f"/binder/pages/{loaded['first_scene']}"), person_called(seat, "Nub")
    assert (page["title"], page["blocks"][1]["problem"], nub["secret"]) == ("What now?", None, "Two Nubs.")
    assert colour_at(seat, f"/pictures/{page['picture']}") == (0, 255, 0)
    assert colour_at(seat, f"/pictures/{nub['picture']}") == (255, 0, 0)
    [yard] = (each for each in seat.view()["maps"] if each["picture"])
    assert yard["secret_name"]
    pins = [each["at"] for chart in seat.view()["maps"] for each in chart["pins"]]
    assert sorted(pins) == [[2, 2], [4, 4]]
    assert colour_at(seat, f"/maps/{yard['id']}/tiles/0/1/1") == pytest.approx((0, 0, 255), abs=4)


def test_a_folder_of_his_own_travels_whole(prepared, server):
    other = server.open_table()
    assert_is_what_was_prepared(other, ok(upload(other, save(prepared, "own"))))
    assert grounds(other) == grounds(prepared)
    numbers = [seat.get(f"/people/{person_called(seat, 'Rat')['id']}/numbers") for seat in (prepared, other)]
    assert numbers[0]["sheet"]["attributes"] == numbers[1]["sheet"]["attributes"]


def test_a_file_from_this_format_s_first_version_loads(space_man):
    assert_is_what_was_prepared(space_man, ok(upload(space_man, FIXTURE.read_bytes())))


def test_his_own_file_makes_no_twins_at_his_own_table(prepared):
    before = holdings(prepared)
    ok(upload(prepared, save(prepared, "own")))
    assert holdings(prepared) == before


def test_play_leaves_no_mark_on_the_saved_file(space_man, ada):
    loaded = space_man.post("/adventures/hunt")
    fresh = unzipped(save(space_man, loaded["folder"]))
    space_man.do("add", character=VEX, owner=ada.id)
    space_man.do("stage", page=loaded["first_scene"])
    space_man.do(**page_called(space_man, "The galley")["blocks"][0]["items"][0][0]["command"])
    [scrimp] = (each["id"] for each in space_man.view()["cast"] if each["name"] == "Lionel Scrimp")
    space_man.do("hurt", who=scrimp, damage=1)
    space_man.do("send_off", who=scrimp)
    ada.do("note", title="Mine", text="I suspect the purser")
    assert unzipped(save(space_man, loaded["folder"])) == fresh
    assert yaml.safe_load(fresh["adventure.yaml"])["ship"] == "The Mustn't Grumble"


def test_the_ship_is_named_when_the_first_scene_is_staged_unless_it_has_a_name(space_man, ada):
    scenes = [space_man.post(f"/adventures/{each}")["first_scene"] for each in ("hunt", "air")]
    assert ada.view()["ship"] is None
    for scene in scenes:
        space_man.do("stage", page=scene)
        assert ada.view()["ship"]["name"] == "The Mustn't Grumble"


def test_an_empty_or_unknown_folder_is_not_saved(space_man):
    space_man.do("add_folder", folder="empty", title="Ideas")
    assert "no page" in space_man.request("GET", "/adventures/empty/file").json()["error"]
    assert space_man.request("GET", "/adventures/other/file").status_code == 404


def planned(**plan):
    manifest = MANIFEST.replace("file: yard.png", "file: yard.png, plan: yard.json")
    return by_hand(manifest, **{"yard.json": json.dumps({"width": 10, "height": 10} | plan)})


TANGLE = [["wall", 0, n / 20, 10, 10 - n / 20, 0] for n in range(200)]
BAD_FILES = {
    "not a zip": b"format: drift-adventure/1",
    "no adventure.yaml": by_hand(None),
    "it is drift-adventure/2": by_hand(MANIFEST.replace("/1", "/2") + "music: yes"),
    "seems to be a story": by_hand("format: drift-story/1"),
    "did you mean 'people'": by_hand(MANIFEST.replace("people:", "peeple:")),
    "two are called “The train”": by_hand(MANIFEST.replace("The yard", "The train")),
    "the foe “a guard”": by_hand(MANIFEST.replace("the guard", "a guard")),
    "no page called “Platform”": by_hand(MANIFEST + "first_scene: Platform"),
    "needs yard.png": by_hand(**{"yard.png": None}),
    "yard.png: the picture is not": by_hand(**{"yard.png": "a yard"}),
    "holds no page": by_hand(**{"01 Notes.md": None, "02 The buffet.md": None}),
    "points outside": by_hand(**{"../../notes.md": "x"}),
    "yard.json: width": planned(width=10**6),
    "yard.json: its walls would cross": planned(walls=TANGLE),
}


@pytest.mark.parametrize("cause", BAD_FILES)
def test_a_bad_file_is_refused_with_its_cause_and_leaves_nothing(space_man, cause):
    reply = upload(space_man, BAD_FILES[cause])
    assert 400 <= reply.status_code < 500
    assert cause in reply.json()["error"]
    assert (holdings(space_man), stored_files(space_man)) == (NOTHING, [])


def test_a_file_that_the_table_has_no_room_for_leaves_nothing(space_man):
    for _ in range(49):
        space_man.do("map_blank")
    assert "at most 50 maps" in upload(space_man, by_hand()).json()["error"]
    assert (holdings(space_man)["pages"], stored_files(space_man)) == ([], [])
