"""Stories in scenes, with friends: splits, private scenes, and typed ideas that others can back."""

import json

import pytest

from drifting.stories import library
from drifting.stories.runtime import space_man
from drifting.table.campaign import seating
from drifting.table.core.refusal import Refused
from drifting.table.story.records import panel
from drifting.table.story.voting import PATIENCE_SECONDS
from tests.stories.small_stories import BEAST, PICNIC, Friends, in_scenes
from tests.stories.test_friends import Forgetful

BOTH = ("ana", "bo")


def at_the_hamper(kind=Friends, players=BOTH):
    return kind(library.named(str(PICNIC)), players=players)


def labels(friends, seat):
    return [each["label"] for each in friends.view_of(seat)["prompt"]["options"]]


def parted(kind=Friends):
    """With a Crew Member each, so that each has one party."""
    friends = at_the_hamper(kind)
    friends.rule({"do": "remove", "who": "tank"})
    for seat in BOTH:
        friends.choose("Look", by=seat)
    crawler, climber = BOTH if "Crawl in" in labels(friends, "ana") else BOTH[::-1]
    return friends, crawler, climber


def in_private():
    friends, crawler, climber = parted()
    friends.choose("Stay out", by=crawler)
    friends.choose("Stay down", by=climber)
    return friends


@pytest.mark.parametrize("kind", [Friends, Forgetful])
def test_parties_play_at_once_each_unseen_by_the_other_and_only_the_slowest_spends_the_clock(kind):
    friends, crawler, climber = parted(kind)
    before = friends.left
    friends.choose("Climb up", by=climber)
    assert friends.view_of(climber)["prompt"]["question"] == f"Waiting for {crawler}."
    friends.choose("Crawl in", by=crawler)
    assert before - friends.left == 10
    crawled, climbed = (" ".join(friends.lines_of(seat)) for seat in (crawler, climber))
    assert ("luff" in crawled, "Rolled" in crawled, "dust" in crawled) == (True, True, False)
    assert ("luff" in climbed, "Rolled" in climbed, "dust" in climbed) == (False, False, True)
    assert "blind" not in crawled


def test_a_seat_cannot_answer_anothers_prompt():
    friends, crawler, climber = parted()
    with pytest.raises(Refused, match="moved on"):
        friends.send(
            {"do": "choose", "prompt": friends.view_of(crawler)["prompt"]["id"], "option": "1"}, climber
        )


def test_one_seat_plays_its_parties_one_after_the_other():
    friends = at_the_hamper(players=("ana",))
    for label in ("Look", "Stay out", "Stay down", "Refuse", "Refuse", "Eat"):
        friends.choose(label)
    assert friends.view["ending"]["won"]


def test_going_on_without_a_friend_takes_their_last_option_after_a_wait():
    friends, crawler, climber = parted()
    friends.choose("Stay down", by=climber)
    friends.choose("Go on without them", by=climber)
    friends.wait(PATIENCE_SECONDS - 1)
    assert "Crawl in" in labels(friends, crawler)
    friends.wait(1)
    assert "The fluff waits." in friends.lines_of(crawler)
    assert friends.view_of(climber)["prompt"]["apart"] == "private"


def test_a_party_whose_player_is_unseated_is_not_waited_for():
    friends = in_private()
    friends.take(seating.unseat(friends.state, "bo", friends.now))
    for _ in range(2):
        friends.choose("Refuse")
    assert friends.labels == ["Eat", "Wait for rain"]


def test_each_seat_has_two_private_decisions_and_the_story_remembers_them():
    friends = in_private()
    for _ in range(2):
        for seat, label in zip(BOTH, ("Take", "Refuse"), strict=True):
            assert friends.view_of(seat)["prompt"]["seats"] == [seat]
            friends.choose(label, by=seat)
    assert "apart" not in friends.prompt
    assert panel(friends.state, "memory")["values"]["picnic.bribed"] == 2
    assert [[each["id"] for each in friends.view_of(seat)["evidence"]] for seat in BOTH] == [
        ["picnic.menu", "picnic.note"],
        ["picnic.menu"],
    ]


def test_a_private_scene_changes_nothing_that_an_onlooker_sees():
    steps = [{"clue": "beast"}, {"go": "engine"}, {"enter": "cook"}, {"exit": "mate"}, {"delay": 5}, "Psst."]
    options = [{"label": "Pry", "do": steps}, {"label": "Leave it"}]
    scenes = {
        "start": {
            "cast": "mate",
            "text": [{"reveal": "clock"}, {"reveal": "beast"}],
            "then": [{"privately": "own"}, {"next": "after"}],
        },
        "own": {"pool": "own", "options": options},
        "after": {"options": [{"label": "Stop", "do": {"end": "late"}}]},
    }
    story = in_scenes(
        scenes, truths={"beast": BEAST}, people={name: {"role": name} for name in ("cook", "mate")}
    )
    seen = []
    for label in ("Pry", "Leave it"):
        friends = Friends(story)
        assert friends.prompt, panel(friends.state, "ending")
        friends.choose(label)
        seen.append(json.dumps({**friends.view_of("onlooker"), "prompt": friends.labels}))
    assert seen[0] == seen[1]


@pytest.mark.parametrize("step", [{"end": "late"}, {"cut": "b"}, {"interlude": 1}, {"split": ["a", "b"]}])
def test_what_needs_the_whole_crew_is_a_mistake_while_they_are_apart(step):
    story = in_scenes({"a": {"text": step}, "b": {"text": "B."}}, opening={"split": ["a", "b"]})
    assert "can't happen while the crew are apart" in panel(Friends(story).state, "ending")["title"]


def idea(friends, seat, text="cut the hamper open with a saw"):
    [best, *_], _ = space_man.meanings(friends.state, seat, text)
    friends.answer("choose", seat, option=best["id"], text=text)
    return best


def test_friends_can_read_and_back_a_typed_idea():
    friends = at_the_hamper(players=("ana", "bo", "cy"))
    idea(friends, "bo")
    assert friends.option("Saw")["proposal"] == {"seat": "bo", "text": "cut the hamper open with a saw"}
    friends.choose("Saw", by="cy")
    assert "It comes off." in friends.lines


def test_an_idea_that_is_not_of_this_scene_costs_nothing():
    friends = at_the_hamper()
    friends.answer("choose", option="idea-9999-0")
    assert (friends.lines[-1], friends.left, friends.view["votes"]) == (
        "That idea doesn't fit this scene.",
        60,
        [],
    )


def test_the_oracle_leaves_the_votes_standing_even_the_askers():
    friends = at_the_hamper(players=("ana", "bo", "cy"))
    friends.choose("Sulk")
    idea(friends, "bo")
    votes = friends.view["votes"]
    for seat in ("cy", "ana"):
        friends.answer("oracle", seat, text="Is it ham?")
    assert friends.view["votes"] == votes
    assert len(votes) == friends.lines.count("The oracle is asked: Is it ham?") == 2


def test_the_oracle_and_typing_work_apart_and_leave_the_others_waiting():
    friends = in_private()
    friends.choose("Refuse")
    left = friends.left
    friends.answer("oracle", "bo", text="Is it a trap?")
    assert space_man.meanings(friends.state, "ana", "zzzz")[0] == []
    assert idea(friends, "bo", "take the money")["label"] == "Take the hushed money"
    assert "The oracle is asked: Is it a trap?" in set(friends.lines_of("bo")) - set(friends.lines_of("ana"))
    assert friends.left == left


def test_what_fits_nothing_gets_a_line_and_costs_nothing():
    friends = at_the_hamper(players=("ana",))
    before, (_, reply) = friends.labels, space_man.meanings(friends.state, "ana", "aaaa")
    friends.answer("improvise", text="aaaa", who="vex", attributes=["brain", "eyes"])
    assert (friends.lines[-1], friends.left, friends.labels) == (reply, 60, before)
