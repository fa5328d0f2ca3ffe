import pytest

from drifting.adventures import from_the_voyage
from drifting.stories import handover
from drifting.table import codec
from drifting.table.campaign.binder.records import Page, PageText
from drifting.table.campaign.people.records import Person
from drifting.table.core.refusal import Refused, Unknown
from drifting.table.view.journal.chronicle import Chronicle
from drifting.table.view.journal.reading import Reader, journal
from drifting.table.view.journal.skimming import skimmed
from drifting.table.view.people import met_by
from drifting.table.view.table import view
from tests.stories.small_voyage import Sailors


def handed_over(*episodes, **more):
    """Ana has the chair, with the port after these episodes still to come."""
    sailors = Sailors(**more)
    for label in episodes[:-1]:
        sailors.episode(label)
    sailors.to_the_meeting()
    sailors.agree(episodes[-1])
    sailors.give_the_chair()
    return sailors


def table_of(sailors, seat="ana"):
    return view(sailors.state, sailors.seats[seat])


def person(sailors, name):
    return next(each.id for each in sailors.state.of(Person).values() if each.name == name)


def thing(sailors, name):
    return next(each["id"] for each in table_of(sailors)["stores"]["hold"] if each["name"] == name)


def test_the_person_finds_the_thread_the_loose_ends_and_the_next_episode_in_the_binder():
    sailors = handed_over("Win a goat", players=("ana", "bo"))
    pages = {each.title: sailors.state.of(PageText)[each.id].text for each in sailors.state.of(Page).values()}
    assert "It was the hatstand." in pages["The thread"]
    assert "- A goat" in pages["Loose ends"]
    assert "> Alpha ended at Two: Won." in pages["Previously"]
    assert "**Beta**" in pages["Tonight"]
    assert "- The pirate did it." in pages["Tonight"]
    assert (table_of(sailors)["me"]["role"], table_of(sailors)["story"]) == ("space_man", None)
    assert "hatstand" not in str(table_of(sailors, "bo"))
    sailors.send({"do": "say", "text": "Players have their ordinary commands again."}, "bo")
    sailors.send({"do": "pay", "amount": 5}, "bo")


def test_the_guide_is_that_of_the_episode_in_hand():
    sailors = handed_over("Win a goat")
    first = from_the_voyage.guide(sailors.state)
    assert handover.outcomes(sailors.state)[1][1]["leaves"] == ["a goat"]
    sailors.hand_back("won")
    assert from_the_voyage.guide(sailors.state) is None
    sailors.agree("Sail")
    sailors.give_the_chair()
    second = from_the_voyage.guide(sailors.state)
    assert "**Beta**" in sailors.state.of(PageText)[first].text
    assert "to Four" in sailors.state.of(PageText)[second].text


def test_the_journal_has_a_paragraph_for_each_leg_and_lists_those_met():
    sailors = handed_over("Win a goat", players=("ana", "bo"))
    chronicle, bo = Chronicle(), sailors.seats["bo"]
    chronicle.take(skimmed(codec.dump_event(each)) for each in sailors.events)
    [evening] = journal(sailors.state, chronicle.evenings(), Reader(bo, sailors.now))["evenings"]
    *_, port, episode = evening["text"].split("\n\n")
    assert "“One”" in port
    assert "“Alpha”" in episode
    assert "Dob (the least of the pirates)" in episode
    assert [each["name"] for each in met_by(sailors.state, bo)] == ["Dob"]


def test_the_chair_stays_with_the_program_in_the_middle_of_an_episode():
    sailors = Sailors()
    sailors.to_the_meeting()
    with pytest.raises(Refused, match="between episodes"):
        sailors.give_the_chair()


def test_the_program_carries_on_with_who_died_what_was_spent_and_who_came_aboard():
    sailors = handed_over("Take him in")
    sailors.send({"do": "pay", "amount": 250})
    sailors.send({"do": "remove_thing", "thing": thing(sailors, "Credits owed"), "quantity": 1000})
    sailors.send({"do": "set_system", "system": "Engines", "state": "dead"})
    sailors.send({"do": "bring_on", "person": person(sailors, "Dob")})
    sailors.send({"do": "set", "who": "dob", "state": "dead"})
    sailors.send({"do": "set", "who": "tank", "state": "dead"})
    sailors.send({"do": "add_person", "details": {"name": "Aunt Vi", "side": "ally", "role": "a stowaway"}})
    sailors.send({"do": "bring_on", "person": person(sailors, "Aunt Vi")})
    sailors.hand_back("won")
    voyage = sailors.voyage
    assert [(each["story"], each["won"]) for each in voyage["chapters"]] == [("alpha", False), ("beta", True)]
    assert table_of(sailors)["credits"] == 1250
    assert [(each["name"], each["count"]) for each in voyage["stores"]] == [("Credits owed", 4000)]
    assert [each["text"] for each in voyage["relics"]] == ["A goat"]
    assert {each["name"]: each["alive"] for each in voyage["people"]} == {"Dob": False, "Aunt Vi": True}
    assert voyage["marks"]["@engine"] == [{"text": "Engines: damaged", "tone": "bad"}]
    assert {"We miss Tank.", "Aunt Vi is aboard."} <= set(sailors.lines)
    sailors.episode("Get hurt")
    assert sailors.lines.count("Aunt Vi is aboard.") == 2
    assert "The goat bleats." in sailors.lines


def test_an_object_that_the_person_took_away_is_gone():
    sailors = handed_over("Win a goat")
    sailors.send({"do": "remove_thing", "thing": thing(sailors, "A goat")})
    sailors.hand_back()
    assert sailors.voyage["relics"] == []


def test_an_episode_that_was_not_played_is_still_to_come():
    sailors = Sailors()
    sailors.agree("Sail with beta")
    sailors.give_the_chair()
    with pytest.raises(Unknown, match="no such ending"):
        sailors.hand_back("home")
    sailors.hand_back()
    assert (sailors.view["billing"]["title"], table_of(sailors)["me"]["role"]) == ("Beta", "player")


def test_a_person_can_run_the_finale_and_the_program_tells_the_end():
    sailors = handed_over("Get hurt", "Get hurt", "Get hurt")
    assert handover.outcomes(sailors.state) == (
        "The Last",
        [{"id": "home", "title": "Home", "won": True, "leaves": []}],
    )
    sailors.hand_back("home")
    assert sailors.voyage["end"]["id"] == "home"
    assert "Vex keeps bees." in sailors.lines


def test_undo_stops_at_a_change_of_chair():
    sailors = handed_over("Win a goat")
    sailors.send({"do": "pay", "amount": 250})
    sailors.hand_back()
    sailors.agree("Sail")
    sailors.give_the_chair()
    with pytest.raises(Refused, match="nothing to undo"):
        sailors.send({"do": "undo"})
