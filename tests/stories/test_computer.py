"""The ship's computer: its lies can be caught, and the last move depends on its agenda."""

from itertools import combinations

import pytest

from drifting.stories import library
from drifting.table.story.records import panel
from tests.stories.small_stories import Friends

TOPICS = {
    "course": "Ask {} about the course",
    "power": "Ask {} about the missing power",
    "building": "Ask {} what it is building",
}


def agenda(friends):
    answers = panel(friends.state, "stage")["answers"]
    return next(answer for case, answer in answers.items() if case.endswith("agenda"))


def play_until_offered(friends, label):
    while not any(each.startswith(label) for each in friends.labels):
        friends.choose(friends.labels[-1])


def test_any_two_pieces_of_hard_evidence_settle_the_agenda():
    suspects = library.shipped("computer").file.truths["agenda"].suspects.values()
    for topics in combinations(TOPICS, 2):
        assert len({tuple(each.traits[topic] for topic in topics) for each in suspects}) == len(suspects)


@pytest.mark.parametrize("seed", range(1, 9))
def test_it_lies_on_its_one_subject_and_tells_the_truth_on_the_others(seed):
    friends = Friends("computer", seed=seed)
    for label in (each.format(friends.view["people"][0]["name"]) for each in TOPICS.values()):
        play_until_offered(friends, label)
        friends.choose(label)
    truth = agenda(friends)
    said = {each["trait"]: each["value"] for each in friends.view["cases"][0]["clues"] if each["source"]}
    assert [topic for topic in TOPICS if said[topic] != truth[topic]] == [truth["lies"]]


@pytest.fixture(scope="module")
def story_at_the_core():
    """The story as shipped, but for an opening that goes straight to the last move."""
    written = library.shipped("computer").file.model_dump(by_alias=True, exclude_unset=True)
    return library.from_data({**written, "id": "core", "opening": {"next": "reckoning"}}, "core.yaml")


@pytest.mark.parametrize(
    ("answer", "move", "ending"),
    [("help", "Unplug it", "wronged"), ("steer", "Unplug it", "driverless"), ("unplug", "Help it", "duped")],
)
def test_the_wrong_last_move_loses_in_its_own_way(story_at_the_core, answer, move, ending):
    tables = (Friends(story_at_the_core, seed=seed) for seed in range(1, 50))
    friends = next(each for each in tables if agenda(each)["answer"] == answer)
    friends.choose(move)
    assert (friends.view["ending"]["id"], friends.view["ending"]["won"]) == (ending, False)


def test_the_burn_kills_the_crew_unless_its_doom_says_that_they_live():
    lived = {}
    for seed in range(40):
        friends = Friends("computer", seed=seed)
        while friends.prompt:
            friends.choose(friends.labels[-1])
        if friends.view["ending"]["id"] == "burn":
            lived[agenda(friends)["id"]] = bool(friends.view["ending"]["survivors"])
    assert len(lived) == 9
    assert {name for name in lived if lived[name]} == {"keeping", "striking", "eloping"}
