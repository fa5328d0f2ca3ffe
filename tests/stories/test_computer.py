"""The Computer Knows Best: the notebook gives one remedy, and what is done in private comes out."""

from itertools import combinations
from random import Random

import pytest

from drifting.characters import random_crew
from drifting.rules.house import HouseRules
from drifting.stories import library
from drifting.stories.bots.players import careful
from drifting.stories.bots.solo_table import SoloTable
from drifting.stories.language.packing import unpacked
from drifting.stories.runtime import space_man
from drifting.stories.runtime.stored_copies import stories_at
from drifting.table.story.records import panel
from tests.stories.small_stories import Friends

TOPICS = ("course", "power", "building")
REMEDIES = {"unplug": "Unplug it", "bargain": "Bargain with it", "steer": "Steer by hand", "help": "Help it"}


def agendas():
    return [each.traits for each in library.shipped("computer").file.truths["agenda"].suspects.values()]


def hidden_agenda(state):
    return next(
        answer for case, answer in panel(state, "stage")["answers"].items() if case.endswith("agenda")
    )


def deduce(evidence):
    """The agendas that fit what a reader makes of the notebook."""
    pages = {page["id"].partition(".")[2]: page["text"].lower().strip("“”") for page in evidence}
    lies = [page["text"].lower().strip("“”") for page in evidence if page["group"] == "Proven lies"]
    first, second = (set(each.partition(",")[0].split(" and ")) for each in lies)
    (tell,) = first & second
    true = [topic for topic in TOPICS if not pages[topic].startswith(tell)]
    assert len(true) == 2
    return [each for each in agendas() if all(each[topic] in pages[topic] for topic in true)]


@pytest.fixture(scope="module")
def skip_to():
    """Starts the story as shipped, but at the core with a full notebook, or at the hearing."""
    written = unpacked(library.shipped("computer").copy)
    pages = [{"find": each} for each in (*TOPICS, "goldfish", "cocoa")]
    options = [
        {"label": "Core", "do": [*pages, {"next": "reckoning"}]},
        {"label": "Hearing", "do": [{"privately": "informing"}, {"next": "charge_sheet"}]},
    ]
    written["scenes"]["short_cut"] = {"text": "Where to?", "options": options}
    written["opening"] = [written["opening"], {"cut": "short_cut"}]
    story = library.from_data({**written, "id": "variant"}, "variant.yaml")

    def start(place, seed):
        friends = Friends(story, seed=seed)
        friends.choose(place)
        return friends

    return start


def test_any_two_true_answers_fit_only_one_agenda():
    for topics in combinations(TOPICS, 2):
        assert len({tuple(each[topic] for topic in topics) for each in agendas()}) == len(agendas())


def test_the_notebook_has_one_answer_and_it_differs_between_seeds(skip_to):
    met = set()
    for seed in range(20):
        friends = skip_to("Core", seed)
        (deduced,) = deduce(friends.view["evidence"])
        assert deduced.items() <= hidden_agenda(friends.state).items()
        met.add(tuple(deduced.values()))
    assert len(met) > len(agendas()) / 2


@pytest.mark.parametrize(
    ("answer", "tried", "ending"),
    [
        ("help", "unplug", "wronged"),
        ("steer", "unplug", "driverless"),
        ("unplug", "help", "duped"),
        ("bargain", "steer", "misread"),
    ],
)
def test_the_wrong_remedy_loses_in_its_own_way(skip_to, answer, tried, ending):
    tables = (skip_to("Core", seed) for seed in range(50))
    friends = next(each for each in tables if hidden_agenda(each.state)["answer"] == answer)
    friends.choose(REMEDIES[tried])
    assert (friends.view["ending"]["id"], friends.view["ending"]["won"]) == (ending, False)


def test_whoever_is_denounced_in_private_is_tried_and_told_who_did_it(skip_to):
    tables = (skip_to("Hearing", seed) for seed in range(50))
    friends = next(each for each in tables if "Name yourself" in each.labels)
    accused, spared = (label.removeprefix("Name ") for label in friends.labels[:2])
    (informer,) = {"Vex", "Doc", "Tank"} - {accused, spared}
    heard = len(friends.lines)
    friends.choose(f"Name {accused}")
    assert any(informer in line and accused in line for line in friends.lines[heard:])
    assert friends.prompt["options"][0]["ways"][0]["who"] == [accused.lower()]


def test_a_whole_run_fills_the_notebook_and_plays_every_tie():
    crew = 6
    rng, story = Random(crew), library.shipped("computer")
    table = SoloTable([random_crew(rng, HouseRules()) for _ in range(crew)])
    table.begin([story], 1)
    while prompt := table.view["prompt"]:
        table.choose(prompt, *careful(table.view, rng, space_man.senses(table.state, prompt)))
    (deduced,) = deduce(table.view["evidence"])
    assert deduced.items() <= hidden_agenda(table.state).items()
    seen = space_man.resumed(table.state, stories_at(table.state)).memory.seen
    assert (
        sum(f"computer:{each.id}" in seen for each in story.situations.values() if "tie" in each.pools)
        == crew
    )
