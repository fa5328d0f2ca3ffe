import pytest

from drifting.maps.plan import box
from tests.table.maps.map_table import ADA, BEN, DOOR, SPACE_MAN, TV, Aboard, character, two_rooms
from tests.table.maps.test_fog import received

DOWN = ["dying", "knocked_out", "dead"]


@pytest.mark.parametrize("state", DOWN)
def test_whoever_is_down_learns_nothing_of_what_happens_round_them(state):
    table = two_rooms()
    table.do("set", who="vex", state=state)

    def known():
        return received(table, ADA), table.log(ADA), table.preview(ADA, "vex", (13, 5))

    before = known()
    table.on_map("door", door=DOOR)
    table.do("walk", who="grub", to=(11, 5))
    table.do("drop", who="grub", weapon="pistol")
    assert known() == before
    assert "Grub" not in table.names(TV)
    assert [each["who"] for each in table.chart(ADA)["tokens"]] == ["vex"]


def test_sight_goes_with_a_knock_out_and_is_back_on_waking():
    table = two_rooms()
    table.on_map("door", door=DOOR)
    table.on_map("map_fog", mode="watch", points=box(12, 0, 20, 10))
    table.do("start")
    table.do("set", who="vex", state="knocked_out")
    assert (table.names(ADA), table.chart(ADA)["sight"]) == ({"Vex", "Moss"}, [])
    table.do("set", who="vex", state="waking")
    assert table.lines(ADA)[-1] == "Grub comes into view."


def test_a_player_is_told_who_felled_their_character():
    table = two_rooms()
    table.put("grub", 8, 5)
    table.do("set", who="vex", health=1)
    table.do("attack", who="grub", target="vex", weapon="fist", dice=[10, 20])
    assert table.state.cast["vex"].status == "dying"
    assert "Grub" in table.log(ADA)[-1]["lines"][0]["text"]


def test_someone_who_wakes_explores_what_has_opened_meanwhile():
    table = two_rooms()
    table.do("set", who="vex", state="knocked_out")
    table.on_map("door", door=DOOR)
    table.do("set", who="vex", state="ok")
    assert max(x for ring in table.ground(ADA, "explored") for x, _ in ring) > 19
    assert table.chart(ADA)["open_doors"] == [DOOR]


def test_with_the_fog_off_the_dead_watch_the_game():
    table = two_rooms()
    table.do("set", who="vex", state="dead")
    table.on_map("map_edit", fog=False)
    assert len(table.chart(ADA)["tokens"]) == 3


def test_a_corpse_left_off_the_map_shows_the_television_no_waiting_baddie():
    table = Aboard()
    table.do("set", who="vex", state="dead")
    table.put("moss", 5, 5)
    table.do("add", character=character("Snig", "baddie"))
    assert ["Snig" in table.names(seat) for seat in (ADA, TV, SPACE_MAN)] == [False, False, True]


def test_a_new_character_takes_over_from_a_corpse_on_another_map():
    table = two_rooms()
    table.do("set", who="vex", state="dead")
    table.do("map_blank", name="Upstairs")
    table.do("place", who=["moss"], map=table.view(SPACE_MAN)["maps"][1]["id"])
    assert table.chart(ADA)["name"] == "A blank map"
    table.do("add", ADA, character=character("Nix"))
    for seat in (ADA, BEN, TV):
        [chart] = table.view(seat)["maps"]
        assert (chart["name"], [each["who"] for each in chart["tokens"]]) == ("Upstairs", ["moss", "nix"])
