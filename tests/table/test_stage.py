import json

import pytest

from drifting.table import codec
from drifting.table.campaign.binder.filing import PageFile, PictureFile, add_pages
from drifting.table.campaign.people.records import Person
from drifting.table.campaign.pictures.uploads import AddPictures
from drifting.table.campaign.stage.picture_access import may_see
from drifting.table.campaign.stage.speaking import PASSAGES_KEPT
from drifting.table.campaign.stage.staging import SCENES_KEPT
from drifting.table.core.draft import Draft
from drifting.table.core.refusal import Refused
from drifting.table.maps.records import Floor
from drifting.table.playing import finish, no_die
from drifting.table.view.log import log_entry
from drifting.table.view.people import met_by
from drifting.table.view.stage import open_shown, shown_entries
from tests.table.playing import ANA, BO, SPACE_MAN, TELEVISION, Table

GALLEY = """![[galley.jpg]]

Place: Deck two

Here: [[Odile]], [[Nub]]

> The kettle screams. %%SECRET comment%%

SECRET notes. ![[lair.jpg]]

> **Odile:** "Sorry."

> **Grist:** "This is the captain."
"""
VENTS = "Here: [[Nub]], [[Grist]]\n\n> It is dark."
MANIFEST = "Six crates.\n\n> [!secret]\n> SECRET seventh\n\n![[stamp.jpg]]"


@pytest.fixture
def table():
    table = Table("vex", "doc")
    for name in ("Odile", "Nub", "Grist"):
        table.send("add_person", details={"name": name, "role": "A role", "secret": "SECRET"})
    names = ("galley", "lair", "stamp", "face")
    upload = AddPictures(sizes={f"{name}-id": 1 for name in names})
    draft = Draft(table.state, SPACE_MAN, no_die, table.now)
    upload.carry_out(draft)
    add_pages(draft, [PageFile("Empty.md", "")], [PictureFile(f"{name}.jpg", f"{name}-id") for name in names])
    table.take([finish(draft, upload)])
    for page, text in (("galley", GALLEY), ("vents", VENTS), ("manifest", MANIFEST)):
        table.send("add_page", page=page, title=f"The {page}", text=text)
    return table


def person(table, name):
    return next(each.id for each in table.state.of(Person).values() if each.name == name)


def here(table):
    return [card["name"] for card in table.view(ANA)["cast"] if card["kind"] != "crew"]


def words(table, seat=ANA):
    said = table.view(seat)["passages"]
    return [(each["speaker"] and each["speaker"]["name"], each["text"].strip()) for each in said]


def all_known_to(table, seat):
    kept = [open_shown(table.state, seat, each["id"]) for each in shown_entries(table.state, seat)["shown"]]
    log = [entry for event in table.events if (entry := log_entry(event, seat))]
    return json.dumps([table.view(seat), log, kept, met_by(table.state, seat)], default=str)


def sees(table, picture):
    return [may_see(table.state, seat, picture) for seat in (ANA, BO, TELEVISION)]


@pytest.mark.parametrize("seat", [ANA, TELEVISION])
def test_staging_gives_every_screen_the_title_and_first_quote_and_nothing_else(table, seat):
    stage = table.send("stage", page="galley").view(seat)["stage"]
    assert (stage["title"], stage["place"], stage["picture"]) == ("The galley", "Deck two", "galley-id")
    assert (words(table, seat), here(table)) == ([(None, "The kettle screams.")], ["Odile", "Nub"])
    assert not [each for each in ("SECRET", "Sorry", "Grist", "lair") if each in all_known_to(table, seat)]
    assert (sees(table, "galley-id"), sees(table, "lair-id")) == ([True] * 3, [False] * 3)


def test_editing_or_removing_a_staged_page_changes_no_screen(table):
    before = table.send("task", "vex", attributes=["brain", "eyes"], dice=[5]).send("stage", page="galley")
    before = before.view(ANA)
    table.send("save_page", page="galley", text="> SECRET").send("amend", index=0, modifier=1)
    table.send("remove_page", page="galley")
    assert [table.view(ANA)[key] for key in ("stage", "passages")] == [before["stage"], before["passages"]]


def test_the_next_scene_sends_off_only_those_whom_a_scene_brought(table):
    table.send("stage", page="galley").send("stage", page="vents")
    assert here(table) == ["Nub", "Grist"]
    table.send("unstage", clear=True).send("bring_on", person=person(table, "Odile"))
    table.send("stage", page="galley").send("stage", page="vents")
    assert here(table) == ["Odile", "Nub", "Grist"]


def test_whoever_is_here_goes_to_a_room_with_the_crew(table):
    table.send("stage", page="galley").send("map_generate", style="ship", seed="a")
    [floor] = table.state.of(Floor).values()
    for room in floor.rooms[:2]:
        assert here(table.send("go_to_room", map=floor.id, room=room.id)) == ["Odile", "Nub"]


def test_where_we_are_follows_a_room_that_is_renamed(table):
    table.send("map_generate", style="ship", seed="a", name="Anna")
    [floor] = table.state.of(Floor).values()
    room = floor.rooms[0]
    table.send("save_page", page="vents", text=f"Place: [[Anna]], {room.name}").send("stage", page="vents")
    table.send("map_room", map=floor.id, room=room.id, name="The snug")
    assert table.view(ANA)["stage"]["place"] == "The snug"


def test_nobody_is_sent_off_from_a_fight(table):
    table.send("stage", page="galley").send("start").send("join", "odile").send("stage", page="vents")
    assert "Odile" in here(table)


@pytest.mark.parametrize("back", ["unstage", "undo"])
def test_one_step_brings_back_the_scene_before_with_its_words_and_people(table, back):
    table.send("stage", page="galley").send("read", page="galley", quote=1)
    before = table.view()
    table.send("stage", page="vents").send(back)
    assert [table.view()[key] for key in ("stage", "passages")] == [before["stage"], before["passages"]]
    assert sorted(here(table)) == ["Nub", "Odile"]


def test_staging_twice_is_taken_back_in_one_step_and_players_keep_the_picture(table):
    table.send("stage", page="galley").send("stage", page="galley").send("unstage")
    assert (table.view(ANA)["stage"], words(table), here(table)) == (None, [], [])
    assert [each["picture"] for each in shown_entries(table.state, ANA)["shown"]] == ["galley-id"]
    with pytest.raises(Refused, match="nothing on the stage"):
        table.send("unstage")


def test_going_back_stops_at_the_scenes_that_are_kept(table):
    for page in ["galley", "vents"] * SCENES_KEPT:
        table.send("stage", page=page)
    for _ in range(SCENES_KEPT):
        table.send("unstage")
    assert table.view()["stage"]["follows"] is None


def test_a_quote_is_read_without_staging_its_page_and_its_speaker_is_met(table):
    table.send("read", page="galley", quote=2)
    assert (table.view(ANA)["stage"], here(table)) == (None, [])
    assert words(table) == [("Grist", '"This is the captain."')]
    assert [each["name"] for each in met_by(table.state, BO)] == ["Grist"]
    assert table.lines()[-1] == 'Grist: "This is the captain."'
    assert "galley" not in all_known_to(table, ANA)
    with pytest.raises(Refused, match="no such quote"):
        table.send("read", page="galley", quote=3)


@pytest.mark.parametrize("offstage", [False, True])
def test_a_mask_stays_on_whoever_speaks(table, offstage):
    grist = person(table, "Grist")
    table.send("set_person_portrait", person=grist, picture="face-id")
    table.send("bring_on", person=grist, alias="A nun", hidden=True)
    if offstage:
        table.send("send_off", "grist")
    table.send("speak", person=grist, text="Bless you.").send("read", page="galley", quote=2)
    assert [name for name, _ in words(table)] == ["A nun"] * 2
    assert "grist" not in all_known_to(table, ANA).casefold()
    assert sees(table, "face-id") == [False] * 3


def test_a_speakers_portrait_can_be_fetched_once_they_have_spoken(table):
    table.send("set_person_portrait", person=person(table, "Grist"), picture="face-id")
    assert sees(table, "face-id") == [False] * 3
    table.send("speak", person=person(table, "Grist"), text="Ahem.").send("unstage")
    assert sees(table, "face-id") == [True] * 3


def test_he_can_speak_as_the_crew_as_a_mere_name_or_as_nobody(table):
    table.send("speak", "vex", text="a").send("speak", name="The toaster", text="b").send("speak", text="c")
    assert words(table) == [("Vex", "a"), ("The toaster", "b"), (None, "c")]
    assert met_by(table.state, ANA) == []


def test_the_stage_keeps_only_the_latest_words(table):
    for number in range(PASSAGES_KEPT + 2):
        table.send("speak", text=str(number))
    assert [text for _, text in words(table)] == [str(each) for each in range(2, PASSAGES_KEPT + 2)]


def test_a_handout_for_one_seat_changes_nothing_for_the_others(table):
    before = [all_known_to(table, seat) for seat in (BO, TELEVISION)]
    table.send("show", page="manifest", to=[ANA.id, TELEVISION.id])
    assert [all_known_to(table, seat) for seat in (BO, TELEVISION)] == before
    assert "Six crates" in all_known_to(table, ANA)
    assert "SECRET" not in all_known_to(table, ANA)
    assert sees(table, "stamp-id") == [True, False, False]


@pytest.mark.parametrize(("do", "fields"), [("put_away", {}), ("start", {}), ("stage", {"page": "vents"})])
def test_what_is_held_up_comes_down_and_is_kept(table, do, fields):
    assert table.send("show", page="manifest").view(TELEVISION)["showing"]["up"]
    assert not table.send(do, **fields).view(TELEVISION)["showing"]["up"]
    assert "Six crates" in all_known_to(table, BO)


def test_the_stage_is_stored_whole(table):
    table.send("stage", page="galley").send("stage", page="vents").send("show", page="manifest")
    assert [codec.load_event(codec.dump_event(each)) for each in table.events[-3:]] == table.events[-3:]
