"""The shipped voyage's own ports, with episodes of one choice between them."""

import re
from itertools import combinations

import pytest

from drifting.stories import library
from drifting.stories.bots.players import at_random
from drifting.stories.bots.scorecard import blanks
from drifting.stories.bots.solo_table import SoloTable, play_out
from drifting.table.catalogue import parse_command
from drifting.table.story.records import panel
from tests.stories.small_stories import written

GATES = library.shipped(library.VOYAGE).file.gates
CRATES = ("Take a sealed crate", "Take a crate marked", "Take somebody's effects")
SPENDING = ("Mend ", "Buy the", "Let ", "Get the doctor")
LENDER = "the lender"  # every wording of paying it all has this


def errand(name):
    options = [
        {"label": "Deliver", "do": {"end": "won"}},
        {"label": "Bungle", "do": {"end": "late"}},
        {"label": "Lose a hand", "do": [{"hurt": 99, "deadly": True}, {"end": "late"}]},
        {"label": "Lose all hands", "do": {"end": "blown_up"}},
    ]
    endings = {
        "won": {"title": "Won", "won": True, "text": "Done."},
        "blown_up": {"title": "Bang", "won": False, "text": "Bang.", "fatal": True},
    }
    parts = {"opening": {"next": "job"}, "scenes": {"job": {"options": options}}, "endings": endings}
    data = written(format="drift-story/2", id=name, **parts)
    del data["interruptions"]
    return library.from_data(data, f"{name}.yaml")


ERRANDS = [errand(f"errand_{number}") for number in range(10)]


def fits(label, start):
    return LENDER in label and "ten years" not in label if start == LENDER else label.startswith(start)


class Voyage:
    def __init__(self, seed=1, table=None, **more):
        self.table, self.seed, self.text = table or SoloTable(), seed, ""
        self.table.launch(seed, episodes=ERRANDS, **more)

    def leg(self, *preferred):
        """Takes an option that starts with the first of these that it can, or else any. Gives the text."""

        def bot(view, rng, senses):
            for start in (*preferred, CRATES):
                if fitting := [each for each in view["prompt"]["options"] if fits(each["label"], start)]:
                    option = rng.choice(fitting)
                    return option, option["ways"][0]
            return at_random(view, rng)

        text = play_out(bot, self.table, self.seed).text
        assert not panel(self.table.state, "memory")["slips"]
        assert not blanks(text)
        self.text += f"\n{text}"
        if not self.end:
            self.table.sail_on()
        return text

    def episode(self, outcome, *in_port):
        """An episode, and the port after it."""
        self.leg(outcome)
        return self.leg(*in_port)

    def value(self, name):
        return panel(self.table.state, "season")["carried"]["values"][f"voyage.{name}"]

    @property
    def end(self):
        return self.table.voyage["end"]


def under_way(seed=1, **more):
    voyage = Voyage(seed, **more)
    voyage.leg()
    return voyage


def paths(gate):
    return [[gate, *rest] for onward in GATES[gate].to for rest in paths(onward)] or [[gate]]


def test_every_gate_is_on_a_path_and_every_path_has_eight_to_ten_episodes():
    every = paths("earth")
    assert {len(path) - 1 for path in every} == {8, 9, 10}
    assert {gate for path in every for gate in path} == set(GATES)


def test_no_two_links_of_the_chart_cross():
    def side(a, b, c):
        return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])

    links = [(gate.at, GATES[each].at) for gate in GATES.values() for each in gate.to]
    for (a, b), (c, d) in combinations(links, 2):
        assert side(a, b, c) * side(a, b, d) >= 0 or side(c, d, a) * side(c, d, b) >= 0


def test_every_gate_between_the_first_and_the_last_has_its_own_scene():
    scenes = library.shipped(library.VOYAGE).file.scenes
    assert {scenes[f"port_{gate}"].when for gate in list(GATES)[1:-1]} == {
        f"gate == {gate}" for gate in list(GATES)[1:-1]
    }


def test_the_chart_table_gives_the_note_of_each_gate_ahead_once():
    text = under_way().text
    assert [text.count(GATES[each].note) for each in ("luna", "eros", "mars")] == [1, 1, 0]


def test_a_crew_who_hand_over_all_they_have_never_miss_a_payment():
    voyage = under_way()
    for _ in range(3):
        voyage.episode("Bungle", LENDER)
    assert voyage.value("port_arrears") == 0


def test_the_lender_is_never_offered_the_tin_in_the_same_words_twice():
    voyage = under_way()
    for _ in range(6):
        voyage.episode("Bungle", LENDER)
    assert len(set(re.findall(rf"^> .*{LENDER}.*", voyage.text, re.MULTILINE))) == 6


def test_what_has_been_mended_is_not_the_next_thing_to_break():
    voyage = under_way(2)
    for _ in range(6):
        voyage.episode("Deliver", "Mend ", LENDER)
    mended = re.findall(r"> Mend (the [\w ]+), for", voyage.text)
    assert len(set(mended)) == len(mended) > 1


def test_the_ship_is_valued_once_at_the_last_port():
    voyage = under_way()
    while voyage.table.voyage["to_go"] > 1:
        assert "valuer" not in voyage.text
        voyage.episode("Bungle", LENDER)
    assert voyage.text.count("The lender's valuer") == 1


def test_missed_payments_end_in_repossession_but_not_before_the_sixth_episode():
    voyage, episodes = under_way(), 0
    while not voyage.end and voyage.table.voyage["to_go"] > 1:
        episodes += 1
        text = voyage.episode("Bungle", *SPENDING, "Cast off, and outrun")
        if "== The tug ==" in text:
            break
    assert "== The tug ==" in voyage.text
    assert episodes >= 6
    assert "take the chairs" in voyage.text
    assert "the lender puts a man in" in voyage.text


def test_the_dead_get_a_funeral_and_somebody_already_met_takes_their_place():
    voyage = under_way()
    text = voyage.episode("Lose a hand", "Sign on Bunty", "They signed on for Triton")
    crew = {each["likeness"]["name"]: each["alive"] for each in voyage.table.voyage["crew"]}
    assert "== The funeral ==" in text
    assert crew["Bunty"]
    assert sorted(crew.values()) == [False, True, True, True]
    assert "== The funeral ==" not in voyage.episode("Deliver")


def test_losing_all_hands_ends_the_voyage():
    voyage = under_way()
    voyage.episode("Lose all hands")
    assert (voyage.end["id"], voyage.end["survivors"]) == ("all_hands", [])


def test_a_ship_that_the_table_already_had_turns_out_to_be_owed_for():
    table = SoloTable()
    table.play(parse_command({"do": "name_ship", "name": "the Old Boot"}))
    assert "== A small matter ==" in under_way(table=table).text


@pytest.mark.parametrize("seed", [1, 2])
def test_every_survivor_has_a_fate_and_a_later_crew_can_meet_them(seed):
    voyage = under_way(seed)
    while not voyage.end:
        voyage.leg("Deliver", LENDER)
    survivors = voyage.end["survivors"]
    assert len(survivors) == 3
    assert all(each["fate"] in voyage.text for each in survivors)
    later = under_way(seed, veterans=survivors)
    for _ in range(4):
        later.episode("Deliver", LENDER)
    assert any(f"who {each['fate']}" in later.text for each in survivors)
