import json

import pytest

from drifting.table.campaign.binder.contents import contents
from drifting.table.campaign.binder.filing import PictureFile
from drifting.table.core.refusal import Forbidden, Refused
from drifting.table.view.log import log_entry
from tests.table.binder.pages import Binder, scene, spans_in
from tests.table.playing import ANA


def links(binder, title):
    found = spans_in(binder.open(title)["blocks"], "link")
    return [each["to"] and binder.path(binder.state.parts["pages"][each["to"]["id"]]) for each in found]


def test_a_save_from_an_old_revision_is_refused():
    binder = Binder().add("Plot", "one", page="p")
    revision = binder.open("Plot")["revision"]
    binder.send("save_page", page="p", text="two", revision=revision)
    with pytest.raises(Refused, match="has changed"):
        binder.send("save_page", page="p", text="three", revision=revision)
    assert binder.open("Plot")["text"] == "two"


def test_undoing_a_rename_keeps_what_was_typed_since():
    binder = Binder().add("Plot", page="p").send("rename_page", page="p", title="Scheme")
    binder.send("save_page", page="p", text="typed").send("undo")
    assert binder.open("Plot")["text"] == "typed"


def test_links_to_an_old_title_keep_working_until_another_page_takes_it():
    binder = Binder().add("Plot", page="p").add("Index", "[[plot]]")
    binder.send("rename_page", page="p", title="Scheme")
    assert links(binder, "Index") == ["Scheme"]
    assert [each["name"] for each in binder.open("Scheme")["backlinks"]] == ["Index"]
    binder.add("Plot")
    assert (links(binder, "Index"), binder.open("Scheme")["backlinks"]) == (["Plot"], [])


def test_pages_are_moved_and_put_in_order():
    binder = Binder().add("C", page="c").add("A", page="a").add("B", page="b")
    assert binder.send("move_page", page="b", before="c").paths() == ["B", "C", "A"]
    binder.send("add_folder", folder="f", title="Act").send("move_page", page="a", folder="f")
    assert sorted(binder.paths()) == ["Act/A", "B", "C"]
    assert binder.send("undo").send("undo").paths() == ["C", "A", "B"]


def test_a_folder_goes_with_all_that_is_in_it_and_undo_brings_it_back():
    binder = Binder().send("add_folder", folder="f", title="Act")
    binder.send("add_folder", folder="g", title="Handouts", inside="f").add("Bill", "Pay up", folder="g")
    with pytest.raises(Refused, match="inside itself"):
        binder.send("move_folder", folder="f", inside="g")
    assert binder.send("remove_folder", folder="f").paths() == []
    assert binder.send("undo").open("Act/Handouts/Bill")["text"] == "Pay up"


def test_undoing_a_move_after_the_folders_have_changed_loses_no_page():
    binder = Binder()
    binder.take_in({"Act/One.md": ""})
    binder.add("Two", folder=binder.record("One").folder).send("undo")
    assert binder.paths() == ["Two"]


def test_players_can_neither_change_the_binder_nor_learn_of_it():
    binder = Binder()
    before = binder.view(ANA)
    binder.take_in({"SECRET.md": "SECRET"})
    page = binder.record("SECRET").id
    binder.send("rename_page", page=page, title="SECRET 2").send("remove_page", page=page).send("undo")
    assert binder.view(ANA) == before
    assert "SECRET" not in json.dumps([log_entry(event, ANA) for event in binder.events])
    with pytest.raises(Forbidden):
        binder.send("save_page", page=page, text="", by=ANA)


def test_a_link_finds_the_page_that_its_writer_meant():
    binder = Binder()
    binder.take_in(
        {
            "Air/Clues.md": "",
            "Hunt/09 Clues.md": "",
            "Hunt/Café.md": "---\naliases: [The caff]\n---\n",
            "Hunt/Scenes/Galley.md": "[[clues]] [[Air/Clues]] [[09 Clues#Late|x]] [a](../../Air/Clues.md) "
            "[[CAFE\u0301]] [b](../Caf%C3%A9.md#Menu) [[the caff]] [[#Top]] [[Nowhere]]",
        }
    )
    assert links(binder, "Galley") == [
        *("Hunt/Clues", "Air/Clues", "Hunt/Clues", "Air/Clues", "Hunt/Café", "Hunt/Café", "Hunt/Café"),
        *("Hunt/Scenes/Galley", None),
    ]
    assert [each["name"] for each in binder.open("Café")["backlinks"]] == ["Galley"]


def test_a_picture_is_found_by_its_name_or_its_path():
    binder = Binder()
    pictures = [PictureFile("art/old map.png", "old"), PictureFile("art/new/old map.png", "new")]
    text = "![[Old Map.png|300]] ![A map](../art/new/old%20map.png) ![[art/old map.png]] ![[gone.png]]"
    binder.take_in({"Act/Scene.md": text}, pictures[:1])
    binder.take_in({}, pictures)
    found = spans_in(binder.open("Scene")["blocks"], "picture")
    assert [(each["picture"], each["width"]) for each in found] == [
        *(("old", 300), ("new", None), ("old", None), (None, None))
    ]


@pytest.mark.parametrize(
    ("text", "staged"),
    [
        ("# Scene\n- Backdrop: bar\n\n![[a.png]]\n\n> Hello", "a"),
        ("> Hello\n\n![[a.png]]\nHis notes", "a"),
        ("> Hello\n\nThe monster: ![[a.png]]", None),
        ("> Hello\n\n## The monster\n![[a.png]]", None),
        ("> [!secret]\n> ![[a.png]]\n\n> Hello", None),
    ],
)
def test_only_a_picture_before_his_own_notes_is_staged(text, staged):
    binder = Binder()
    binder.take_in({"Scene.md": text}, [PictureFile("a.png", "a")])
    assert binder.scene().picture == staged


def test_quotes_are_numbered_and_name_their_speakers():
    binder = scene(
        '> One\n\n> [!tip] No\n\n> %%nor this%%\n\n- > **Nub:** "Two"\n\n> **Radio**: Three\n\n> **Four**'
    )
    assert [(each.speaker, each.text) for each in binder.scene().quotes] == [
        *((None, "One"), ("Nub", '"Two"'), ("Radio", "Three"), (None, "Four"))
    ]


def test_front_matter_can_say_that_a_page_with_quotes_is_no_scene():
    binder = (
        scene("---\nscene: false\n---\n> Hello").add("Other", "Notes\n> Hello").add("Tip", "> [!tip]\n> a")
    )
    assert [each["scene"] for each in contents(binder.state)["pages"]] == [False, True, False]
    assert (binder.open("Scene")["scene"], binder.scene().quotes[0].text) == (False, "Hello")


def test_a_scene_has_its_people_and_its_room():
    binder = scene("Here: [[nub]], [[Gone]]\nPlace: [[Anna]], galley\n\n> **Nub:** Hello\n\nHere: [[Late]]")
    for name in ("Nub", "Late"):
        binder.send("add_person", details={"name": name})
    binder.add("Nub").send("map_generate", name="Anna", seed="a", rooms=4, room_names=["Galley"])
    nub, _ = binder.state.parts["people"]
    [anna], found = binder.state.parts["maps"], binder.scene()
    assert (found.here, found.quotes[0].person, found.place) == ([nub], nub, ("Galley", anna, "galley"))
    binder.add("Lost", "Place: [[Anna]], Attic")
    assert "Anna has no room called “Attic”. It has " in binder.open("Lost")["blocks"][0]["problem"]
