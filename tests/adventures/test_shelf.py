"""Each adventure on the shelf is fit for a first-time Space Man, and the program understands all of it."""

import re
from copy import copy

import pytest

from drifting.adventures.shipped import IDS, SHELF
from drifting.table.campaign.binder.contents import open_page
from drifting.table.campaign.binder.records import Page
from drifting.table.campaign.binder.walking import every_block, own_spans
from drifting.table.campaign.people.records import Encounter, Person
from drifting.table.core.places import Map
from tests.adventures.loading import load
from tests.table.playing import ANA, ATTRIBUTES, Table

PAIR = re.compile(rf"\b(?:{'|'.join(ATTRIBUTES)})\s*\+\s*[a-z]", re.IGNORECASE)


class Loaded:
    def __init__(self, adventure):
        self.table = Table("vex", "doc")
        self.report = load(self.table, adventure)
        state = self.state = self.table.state
        self.pages = {each.title: open_page(state, each.id) for each in state.of(Page).values()}
        self.blocks = [block for page in self.pages.values() for block in every_block(page["blocks"])]
        self.spans = [span for block in self.blocks for span in own_spans(block)]

    def cues(self, word=None):
        return [each for each in self.blocks if each["kind"] == "cue" and word in (None, each["cue"])]

    def another_table(self):
        table = copy(self.table)
        table.events = list(table.events)
        return table


@pytest.fixture(scope="module", params=IDS)
def adventure(request):
    return Loaded(request.param)


def test_every_folder_on_the_shelf_is_offered():
    assert sorted(each.name for each in SHELF.iterdir()) == sorted(IDS)


def test_it_loads_with_no_warning_and_no_two_pages_alike(adventure):
    assert adventure.report["warnings"] == []
    assert len(adventure.pages) == len(adventure.state.of(Page))


def test_it_has_six_scenes_or_more_besides_its_endings(adventure):
    scenes = [each for each in adventure.pages.values() if each["scene"]]
    assert len(scenes) >= 7
    assert adventure.report["first_scene"] in [each["id"] for each in scenes]


def test_everyone_has_a_role_a_want_and_a_voice(adventure):
    people = adventure.state.of(Person).values()
    assert len(people) >= 4
    assert [each.name for each in people if not (each.role and each.want and each.voice and each.face)] == []


def test_it_has_a_map_that_its_scenes_go_to(adventure):
    visited = {each["command"]["map"] for each in adventure.cues("place") if each["command"]}
    assert visited
    assert visited == set(adventure.state.of(Map))


def test_each_handout_is_handed_out(adventure):
    handed = {target["id"] for each in adventure.cues("handout") for target in each["targets"]}
    kept = {
        each.id for each in adventure.state.of(Page).values() if each.folder != adventure.report["folder"]
    }
    assert len(kept) >= 2
    assert handed == kept


def test_each_conclusion_has_three_clues_in_different_scenes(adventure):
    lists = [each for each in adventure.pages["Clues"]["blocks"] if each["kind"] == "list"]
    assert len(lists) >= 3
    for clues in lists:
        spans = [span for item in clues["items"] for block in item for span in own_spans(block)]
        pages = {
            each["to"]["name"] for each in spans if each["kind"] == "link" and each["to"]["kind"] == "page"
        }
        assert len(clues["items"]) >= 3
        assert sum(adventure.pages[title]["scene"] for title in pages) >= 3


def test_the_page_for_dawdlers_has_lines_to_read_but_is_no_scene(adventure):
    page = adventure.pages["If the crew dawdle"]
    assert sum(each["kind"] == "quote" for each in page["blocks"]) >= 4
    assert not page["scene"]


def test_every_link_leads_somewhere(adventure):
    links = [each for each in adventure.spans if each["kind"] == "link"]
    assert [each["name"] for each in links if not each["to"]] == []
    for link in (each for each in links if each["heading"]):
        blocks = adventure.pages[link["to"]["name"]]["blocks"]
        assert link["heading"] in [each["anchor"] for each in blocks if each["kind"] == "heading"]


def test_every_speaker_is_in_the_roster(adventure):
    speakers = [each["speaker"] for each in adventure.blocks if each["kind"] == "quote" and each["speaker"]]
    assert speakers
    assert [each["name"] for each in speakers if not each["person"]] == []


def test_every_cue_is_understood(adventure):
    assert [each["problem"] for each in adventure.cues() if each["problem"]] == []


def test_every_cue_can_be_carried_out(adventure):
    table = adventure.another_table()
    commands = [each["command"] for each in adventure.cues() if each["command"]]
    for command in sorted(commands, key=lambda each: each["do"] != "add_clock"):
        table.send(**command)
    assert table.state.story_seconds > 0


def test_every_pair_of_attributes_is_a_roll_that_can_be_called(adventure):
    assert [
        each["text"] for each in adventure.spans if each["kind"] == "text" and PAIR.search(each["text"])
    ] == []
    rolls = [each["command"] for each in adventure.spans if each["kind"] == "roll"]
    assert len(rolls) >= 10
    for roll in rolls:
        assert adventure.another_table().send(who="vex", dice=[10], **roll).rolled


def test_every_scene_can_be_staged_and_each_of_its_quotes_read(adventure):
    table = adventure.another_table()
    for page in adventure.pages.values():
        if page["scene"]:
            table.send("stage", page=page["id"])
        for block in every_block(page["blocks"]):
            if block["kind"] == "quote" and block["index"] is not None:
                table.send("read", page=page["id"], quote=block["index"])
                assert table.events[-1].facts


def test_every_encounter_has_a_cue_and_can_be_brought_on(adventure):
    cued = {target["id"] for each in adventure.cues("encounter") for target in each["targets"]}
    assert cued
    assert cued == set(adventure.state.of(Encounter))
    for encounter in cued:
        table = adventure.another_table().send("bring_on_encounter", encounter=encounter)
        assert len(table.state.situation.order) > 2


@pytest.mark.parametrize(("name", "room"), [("hunt", "Corridor"), ("computer", "Computer core")])
def test_the_ship_has_the_adventures_deck_plan_of_which_players_know_only_what_they_have_seen(name, room):
    table = Table("vex")
    table.send("stage", page=load(table, name)["first_scene"]).send("name_ship", name="The Anna")
    assert room in [each["name"] for each in table.view()["ship_rooms"]["rooms"]]
    assert table.view(ANA)["ship_rooms"] == {"mapped": True, "map": None, "rooms": []}
