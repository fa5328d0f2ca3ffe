import pytest

from drifting.errors import BadInput
from drifting.host.rows import as_rows
from drifting.stories import library
from drifting.table.campaign import seating
from drifting.table.campaign.people.records import Offstage, Person
from drifting.table.core.records import Seat
from drifting.table.core.refusal import Refused
from drifting.table.snapshots import dump_state, load_state
from drifting.table.view.table import view
from tests.stories.small_voyage import EPISODES, VOYAGE, Sailors, voyage_data


def table_of(sailors):
    return view(sailors.state, sailors.seats["ana"])


def stores(sailors):
    return {each["name"]: each["quantity"] for each in table_of(sailors)["stores"]["hold"]}


def roster(sailors):
    return {each.name: each for each in sailors.state.of(Person).values()}


def test_ports_and_episodes_take_turns_up_to_the_finale():
    sailors = Sailors()
    for label in ("Win a goat", "Get hurt", "Get hurt"):
        assert sailors.view["billing"]["leg"] == "port"
        sailors.episode(label)
    sailors.agree("Sail with last")
    assert (sailors.voyage["next"], sailors.view["ending"]["seed"]) == ("finale", 0)
    sailors.sail_on()
    sailors.agree("Go home")
    voyage = sailors.voyage
    assert [(each["story"], each["won"]) for each in voyage["chapters"]] == [
        *(("alpha", True), ("beta", False), ("gamma", False), ("last", True))
    ]
    assert voyage["path"] == ["one", "two", "three", "four", "five"]
    assert voyage["chapters"][-1]["closing"] == [
        *("Home at last.", "Vex keeps bees.", "Doc keeps bees.", "Tank keeps bees.")
    ]
    assert (voyage["end"]["id"], voyage["end"]["seed"], voyage["next"]) == ("home", 1, None)
    with pytest.raises(Refused, match="not running a voyage"):
        sailors.sail_on()


def test_no_wording_comes_twice_before_the_others_have_come():
    sailors = Sailors()
    for _ in range(3):
        sailors.episode("Get hurt")
    times = [
        each.split()[0] for each in sailors.lines if each.split()[0] in ("Dawn", "Noon", "Dusk", "Night")
    ]
    assert sorted(times) == ["Dawn", "Dusk", "Night", "Noon"]


def test_a_fact_is_recalled_only_when_it_decides_something():
    sailors = Sailors()
    sailors.episode("Win a goat")
    sailors.episode("Take him in")
    sailors.to_the_meeting()
    assert "The goat bleats." in sailors.lines
    assert "goat" in sailors.recalls
    assert "dob_aboard" not in sailors.recalls


def test_a_regular_remembers_and_is_in_one_place_at_a_time():
    sailors = Sailors()
    sailors.episode("Win a goat")
    assert roster(sailors)["Dob"].side == "ally"
    sailors.to_the_meeting()
    assert "Dob: “You again.”" in sailors.lines
    assert "Dob is free." not in sailors.lines
    assert [each["feeling"] for each in sailors.view["people"]] == ["loyal"]


@pytest.mark.parametrize("fate", ["Lose him", "Take him in"])
def test_a_stand_in_takes_the_part_of_a_regular_who_is_dead_or_aboard(fate):
    sailors = Sailors()
    sailors.episode(fate)
    sailors.to_the_meeting()
    assert [each["name"] for each in sailors.prompt["scene"]["cast"]] == ["Wilf"]


@pytest.mark.parametrize("before", [[], ["Win a goat"]])
def test_the_roster_has_the_dead_as_dead(before):
    sailors = Sailors()
    for label in (*before, "Lose him"):
        sailors.episode(label)
    assert sailors.state.of(Offstage)[roster(sailors)["Dob"].id].actor.status == "dead"


def test_the_purse_the_hold_and_the_ship_are_the_tables_own():
    sailors = Sailors()
    sailors.episode("Win a goat")
    sailors.agree("Pay her")
    sailors.agree("Break the engines")
    assert table_of(sailors)["credits"] == 300
    sailors.to_the_meeting()
    assert stores(sailors) == {"Credits owed": 4300, "A goat": 1}
    assert {each["name"]: each["state"] for each in table_of(sailors)["ship"]["systems"]}[
        "Engines"
    ] == "damaged"
    assert sailors.option("Fly")["roll"]["modifiers"][-1] == ("damaged Engines", -1)
    assert {room: [each["text"] for each in marks] for room, marks in sailors.voyage["marks"].items()} == {
        "@engine": ["Engines: damaged"],
        "@galley": ["A goat"],
    }
    sailors.agree("Get hurt")
    sailors.sail_on()
    sailors.agree("Pay her")
    sailors.agree("Eat the goat")
    sailors.agree("Sail")
    assert (table_of(sailors)["credits"], list(stores(sailors))) == (0, ["Credits owed"])


def test_the_ship_keeps_its_shape_through_an_episode_with_rooms_of_its_own():
    sailors = Sailors()
    in_port = sailors.view["decks"][0]
    sailors.to_the_meeting()
    under_way = sailors.view["decks"][0]
    assert [each["polygon"] for each in under_way["rooms"]] == [each["polygon"] for each in in_port["rooms"]]
    assert "Crypt" in [each["name"] for each in under_way["rooms"]]


def test_wounds_scars_and_experience_stay_on_the_sheet():
    sailors = Sailors()
    sailors.agree("Limp")
    sailors.agree("Study")
    sailors.to_the_meeting()
    health = sailors.state.cast["vex"].health
    sailors.agree("Get hurt")
    sailors.sail_on()
    sheet = sailors.state.sheet("vex")
    assert (sheet.flaws[-1], sheet.attributes.arms, sheet.experience) == ("a limp", 3, ("arms",))
    assert [each["scars"] for each in sailors.voyage["crew"]] == [["a limp"], [], []]
    assert "a limp" in [each["text"] for each in sailors.view["traits"]]
    assert sailors.state.cast["vex"].health == max(1, health - 1)


def test_the_dead_are_missed_and_their_player_takes_over_somebody_already_met():
    sailors = Sailors(players=("ana", "bo"))
    sailors.to_the_meeting()
    sailors.agree("Take him in")
    sailors.rule({"do": "set", "who": "doc", "state": "dead"})
    sailors.sail_on()
    assert "We miss Doc." in sailors.lines
    sailors.agree("Sign on Dob")
    sailors.agree("Sail")
    assert {sailors.state.sheet(each.id).name: each.owner for each in sailors.state.actors()} == {
        **{"Vex": "ana", "Tank": "ana", "Dob": "bo"}
    }
    assert [(each["likeness"]["name"], each["alive"]) for each in sailors.voyage["crew"]][-1] == (
        "Doc",
        False,
    )
    assert (roster(sailors), sailors.voyage["relics"]) == ({}, [])


def test_a_friend_who_joins_in_port_has_a_crew_member_when_the_ship_sails():
    sailors = Sailors()
    sailors.take(seating.sit(sailors.state, Seat(id="cy", name="cy", role="player"), sailors.now))
    sailors.agree("Sail")
    sailors.sail_on()
    assert [each.owner for each in sailors.state.actors()] == ["ana", "ana", "ana", "cy"]


def test_losing_the_whole_crew_ends_the_voyage():
    sailors = Sailors()
    sailors.to_the_meeting()
    sailors.agree("Get hurt")
    for who in ("vex", "doc", "tank"):
        sailors.rule({"do": "set", "who": who, "state": "dead"})
    sailors.sail_on()
    assert (sailors.voyage["end"]["id"], sailors.voyage["end"]["survivors"]) == ("lost", [])


def test_an_episode_with_a_mistake_in_it_costs_the_voyage_nothing():
    sailors = Sailors()
    sailors.episode("Break")
    assert (sailors.voyage["path"], sailors.labels[0]) == (["one"], "Sail with beta")


def test_a_second_tap_on_sail_on_begins_nothing():
    sailors = Sailors()
    sailors.agree("Sail")
    leg = sailors.voyage["leg"]
    sailors.sail_on()
    with pytest.raises(Refused, match="moved on"):
        sailors.send({"do": "sail_on", "leg": leg})


def test_what_an_episode_left_is_fresh_until_the_next_port_is_over():
    sailors = Sailors()
    sailors.episode("Win a goat")
    assert [(each["text"], each["fresh"]) for each in sailors.voyage["relics"]] == [("A goat", True)]
    sailors.agree("Sail")
    assert [each["fresh"] for each in sailors.voyage["relics"]] == [False]


def test_only_the_options_about_routes_name_a_gate():
    options = Sailors().prompt["options"]
    assert [each.get("gate") for each in options[:3]] == ["two", "two", None]


def test_previously_tells_how_the_last_episode_ended():
    sailors = Sailors()
    assert sailors.voyage["previously"] == []
    sailors.episode("Win a goat")
    assert sailors.voyage["previously"] == ["Alpha ended at Two: Won."]


def test_no_seat_is_sent_the_seasons_secret_or_what_a_route_holds():
    sailors = Sailors()
    sailors.agree("Sail")
    sent = str(table_of(sailors))
    assert "hatstand" not in sent
    assert "'alpha'" not in sent


def test_a_voyage_goes_on_from_a_snapshot():
    sailors = Sailors()
    sailors.episode("Win a goat")
    sailors.state = load_state(dump_state(sailors.state))
    sailors.episode("Get hurt")
    assert [each["story"] for each in sailors.voyage["chapters"]] == ["alpha", "beta"]


def test_the_next_voyage_has_a_new_crew_and_meets_the_survivors():
    sailors = Sailors()
    for _ in range(3):
        sailors.episode("Win a goat")
    sailors.agree("Sail")
    sailors.sail_on()
    sailors.agree("Go home")
    sailors.start(seed=2)
    assert sailors.lines.count("Vex keeps bees.") == 2
    assert "Vex" not in [sailors.state.sheet(each).name for each in sailors.state.cast]
    assert (table_of(sailors)["credits"], stores(sailors), sailors.voyage["chapters"]) == (0, {}, [])
    assert set(roster(sailors)) == {"Vex", "Doc", "Tank"}


@pytest.mark.parametrize(
    ("gate", "to", "complaint"),
    [
        ("five", "one", "lead round in a circle"),
        ("two", [], "exactly one gate leads nowhere"),
        ("two", "six", "there is no gate called 'six'"),
    ],
)
def test_a_chart_with_a_mistake_is_refused_by_its_place(gate, to, complaint):
    data = voyage_data()
    data["gates"][gate]["to"] = to
    with pytest.raises(BadInput, match=complaint):
        library.from_data(data, "season.yaml")


def test_the_voyages_own_story_is_not_stored_again_with_each_leg():
    sailors = Sailors()
    sailors.events.clear()
    sailors.episode("Win a goat")
    stored = b"".join(each.body for each in as_rows(sailors.events, 0))
    assert VOYAGE.copy[:40].encode() not in stored
    assert EPISODES[0].copy[:40].encode() in stored
