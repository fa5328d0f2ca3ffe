"""C2 to C5 at the table: making, approving, looting and improving characters."""

import pytest

from drifting.table.campaign import seating
from drifting.table.core.refusal import Forbidden, Refused
from tests.table.playing import ANA, BO, CAST, SPACE_MAN, TELEVISION, Table

VEX = CAST["vex"]
MIGHTY = {**VEX, "attributes": {**VEX["attributes"], "arms": 10}}


def test_c2_an_illegal_crew_member_is_refused_to_a_player_and_only_warned_of_to_the_space_man():
    table = Table()
    with pytest.raises(Refused, match="45"):
        table.send("add", character=MIGHTY, by=ANA)
    assert "45" in table.send("add", character=MIGHTY).warnings[0]


def test_c3_a_crew_member_can_roll_while_waiting_and_is_sent_back_with_a_word_for_their_player_alone():
    table = Table().send("add", character=VEX, by=ANA)
    assert table.send("task", "vex", attributes=["brain", "eyes"], by=ANA)["vex"].approval == "pending"
    table.send("send_back", "vex", word="Heights, in space?")
    assert [table.card("Vex", seat)["approval_word"] for seat in (ANA, BO)] == ["Heights, in space?", ""]
    table.send("edit", "vex", character={**VEX, "flaws": ["greed", "cats"]}, by=ANA)
    assert table["vex"].approval == "pending"


def test_c3_once_approved_a_player_changes_only_how_they_look():
    table = Table("vex").send("edit", "vex", character={**VEX, "looks": "Singed"}, by=ANA)
    assert table.state.sheet("vex").looks == "Singed"
    with pytest.raises(Forbidden):
        table.send("edit", "vex", character={**VEX, "armour": 2}, by=ANA)


def test_a_player_controls_only_their_own_characters_and_a_television_nobody():
    table = Table("vex", "doc")
    with pytest.raises(Forbidden):
        table.send("task", "doc", attributes=["brain", "eyes"], by=ANA)
    with pytest.raises(Forbidden):
        table.send("add", character=CAST["grub"], by=ANA)
    with pytest.raises(Forbidden):
        table.send("say", text="Hello", by=TELEVISION)


def test_the_characters_of_a_removed_seat_fall_to_the_space_man_and_no_roll_waits_for_it():
    table = Table("vex")
    table.take(seating.unseat(table.state, ANA.id, table.now))
    assert table.card("Vex")["mine"]
    assert table.send("task", "vex", attributes=["brain", "eyes"], ask=True).rolled


def test_a_player_whose_crew_member_died_joins_the_fight_with_a_new_one():
    table = Table("vex", "beast").turn_of("beast").send("set", "vex", state="dead")
    table.send("add", character=CAST["tank"], by=ANA)
    assert (table.state.situation.order, table.turn) == (("vex", "beast", "tank"), "beast")


def test_c4_the_fallen_can_be_looted_of_all_but_their_bodies():
    table = Table("vex", "beast", "grub")
    with pytest.raises(Refused, match="would notice"):
        table.send("loot", "vex", "grub", item="shiv", by=ANA)
    table.send("set", "grub", state="dead").send("set", "beast", state="dead")
    assert [each["label"] for each in table.offer("vex", "loot", ANA)["choices"]] == [
        "shiv, from Grub",
        "a key, from Grub",
    ]
    table.send("loot", "vex", "grub", item="a key", by=ANA)
    assert (table.state.sheet("vex").gear, table.state.sheet("grub").gear) == (("a key",), ())


def test_c4_a_body_that_is_too_far_to_loot_says_so():
    table = Table("vex", "grub").send("configure", zones=["galley", "airlock"])
    table.send("set", "grub", state="dead", zone="airlock").send("set", "vex", zone="galley")
    offer = table.offer("vex", "loot", ANA)
    assert (offer["choices"], offer["why_not"]) == ([], "Grub is out of reach. Move closer first.")


def test_c4_a_baddie_clones_five_times_into_the_order():
    table = Table("grub").send("start").send("clone", "grub")
    assert [card["name"] for card in table.view(ANA)["cast"]] == ["Grub", *(f"Grub {n}" for n in range(2, 7))]
    assert len(table.state.situation.order) == 6


def test_c5_five_successes_at_one_thing_are_due_experience_and_a_point_of_skin_brings_health():
    table = Table("vex")
    for die in (2, 2, 20, 2, 2, 2):
        assert table.card("Vex")["backstage"]["experience_due"] == []
        table.send("task", "vex", attributes=["brain", "eyes"], label="Hack", dice=[die])
    assert table.card("Vex")["backstage"]["experience_due"] == ["hack"]
    table.send("experience", "vex", attribute="skin")
    assert (table.warnings, table["vex"].health, table["vex"].successes) == ((), 4, {})


def test_c5_the_space_man_is_warned_at_the_cap_of_ten():
    assert Table("tank").send("experience", "tank", attribute="arms").warnings[-1] == "Arms stops at 10."


def test_a_stale_edit_is_refused_and_takes_back_no_experience():
    table = Table("vex")
    revision = table.card("Vex", ANA)["revision"]
    table.send("experience", "vex", attribute="skin")
    for seat in (ANA, SPACE_MAN):
        with pytest.raises(Refused, match="has changed since") as refusal:
            table.send("edit", "vex", character={**VEX, "looks": "Singed"}, revision=revision, by=seat)
        assert refusal.value.status == 409


def test_an_edit_that_approval_overtook_keeps_the_background_and_names_what_it_drops():
    table = Table().send("add", character=VEX, by=ANA)
    revision = table.card("Vex", ANA)["revision"]
    edited = {**VEX, "background": "Long.", "flaws": ["greed", "cats"]}
    table.send("approve", "vex").send("edit", "vex", character=edited, revision=revision, by=ANA)
    sheet = table.state.sheet("vex")
    assert (sheet.background, sheet.flaws) == ("Long.", ("zero-g", "darkness"))
    assert "no change was made to: flaws" in table.warnings[0]


def test_a_full_table_refuses_a_player_too_but_never_for_those_whom_they_cannot_see(monkeypatch):
    monkeypatch.setattr("drifting.table.campaign.cast.MOST_CHARACTERS", 2)
    table = Table("doc").send("add", character=CAST["grub"], hidden=True)
    with pytest.raises(Refused, match="DRIFT_MAX_CHARACTERS"):
        table.send("add", character=CAST["beast"])
    table.send("add", character=VEX, by=ANA)
    with pytest.raises(Refused, match="DRIFT_MAX_CHARACTERS"):
        table.send("add", character=CAST["tank"], by=ANA)


@pytest.mark.parametrize("state", ["dead", "dying", "knocked_out"])
def test_newcomers_arrive_with_the_crew_who_are_on_their_feet(state):
    table = Table("vex", "doc").send("set", "vex", state=state, zone="Hold").send("set", "doc", zone="Bridge")
    table.send("add", character=CAST["tank"], by=ANA).send("add", character=CAST["grub"])
    assert (table["tank"].zone, table["grub"].zone) == ("Bridge", "Bridge")


def test_one_baddie_sent_in_again_gets_a_number_and_a_face_that_count_nobody_hidden():
    thug = {**CAST["grub"], "id": None, "portrait": 7}
    table = Table()
    for hidden in (False, False, True, False):
        table.send("add", character=thug, hidden=hidden)
    assert [card["name"] for card in table.view(ANA)["cast"]] == ["Grub", "Grub 2", "Grub 3"]
    portraits = [card["portrait"] for card in table.view()["cast"]]
    assert (portraits[0], len(set(portraits))) == (7, 4)


def test_h4_nobody_is_replaced_while_they_may_yet_be_knocked_out_instead():
    table = Table("vex", "tank").turn_of("tank").send("set", "vex", health=1)
    table.send("attack", "tank", "vex", weapon="wrench", dice=[1, 20])
    assert table["vex"].status == "dead"
    with pytest.raises(Refused, match="may yet be knocked out"):
        table.send("add", character=CAST["doc"], by=ANA)
    assert "doc" in table.send("end_turn").send("add", character=CAST["doc"], by=ANA).state.situation.order


def test_a_name_is_the_same_however_its_accents_were_typed():
    table = Table().send("add", character={**VEX, "id": None, "name": "Zoe\u0308"})
    assert (table.state.sheet("zo\u00eb").name, list(table.state.cast)) == ("Zo\u00eb", ["zo\u00eb"])
    with pytest.raises(Refused, match="more than once"):
        table.send("add", character={**VEX, "flaws": ["caf\u00e9", "CAFE\u0301"]}, by=ANA)
