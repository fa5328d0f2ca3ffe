"""The mercenaries: what a job pays, what gives the grass away, and what an arrest costs."""

import pytest

from drifting.stories import library
from tests.stories.small_stories import Friends

JOB = {"set": "it = baker; client = baker; baker.fee = 5; baker.via = fixer"}
# With no Heat, only a tip-off can bring the law.
COLD_JOB = "heat = 0; client = baker; baker.via = first(p for p in contacts if p.id {} grass.id)"
STARTS = {
    "paid": [JOB, {"run": "paid"}],
    "helped": [JOB, {"run": "helped"}],
    "sold": [JOB, {"run": "sold"}],
    "from the grass": [{"set": COLD_JOB.format("==")}],
    "from a friend": [{"set": COLD_JOB.format("!=")}],
    "first arrest": [{"set": "cash = 9"}, {"run": "nicked"}],
    "second arrest": [{"set": "arrests = 1"}, {"run": "nicked"}],
}


@pytest.fixture(scope="module")
def after():
    """Plays the story as shipped, but from one of the starts."""
    written = library.shipped("mercenaries").file.model_dump(by_alias=True, exclude_unset=True)
    options = [{"label": label, "do": steps} for label, steps in STARTS.items()]
    written["situations"]["start"] = {"text": "Choose.", "options": options}
    opening = [{"go": "pub"}, {"next": "start"}]
    story = library.from_data({**written, "id": "jobs", "opening": opening, "interruptions": 0}, "jobs.yaml")

    def play(start):
        friends = Friends(story)
        friends.choose(start)
        return friends

    return play


def meters(friends):
    return {each["name"]: each["value"] for each in friends.view["meters"]}


def test_the_clues_can_tell_every_contact_apart():
    suspects = library.shipped("mercenaries").file.truths["grass"].suspects.values()
    assert len({tuple(each.traits.values()) for each in suspects}) == len(suspects)


@pytest.mark.parametrize(("job", "raided"), [("from the grass", True), ("from a friend", False)])
def test_the_law_follows_a_job_from_the_grass_and_not_one_from_a_friend(after, job, raided):
    assert any(line.startswith("Here comes the law") for line in after(job).lines) == raided


@pytest.mark.parametrize(
    ("finish", "expected"),
    [
        ("paid", {"Cash": 7, "Heat": 2, "Lead": 7, "Friends": 0, "Fare": 28}),
        ("helped", {"Cash": 2, "Heat": 3, "Lead": 6, "Friends": 1, "Fare": 26}),
        ("sold", {"Cash": 9, "Heat": 0, "Lead": 9, "Friends": 0, "Fare": 28}),
    ],
)
def test_a_job_pays_in_money_or_friends_and_its_heat_comes_off_the_lead(after, finish, expected):
    assert expected.items() <= meters(after(finish)).items()


def test_the_first_arrest_costs_a_third_of_the_cash_and_the_second_is_the_end(after):
    first = after("first arrest")
    assert (meters(first)["Cash"], first.view["ending"]) == (6, None)
    assert after("second arrest").view["ending"]["id"] == "jailed"
