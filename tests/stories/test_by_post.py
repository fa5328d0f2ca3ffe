"""Stories at a slow pace, and with friends who are away."""

import pytest

from drifting.table import standing_in
from drifting.table.post.waiting import waits
from tests.stories.small_stories import Friends, no_dice, tale
from tests.stories.test_apart import at_the_hamper, in_private, parted

DAY = 86_400


def by_post(friends):
    friends.send({"do": "set_pace", "deadline_seconds": DAY})
    return friends


def waited_for(friends):
    return sorted(each.seat for each in waits(friends.state))


def test_votes_are_counted_at_the_deadline_and_whoever_missed_it_is_waited_for_again():
    friends = by_post(at_the_hamper())
    asked = friends.prompt["id"]
    friends.wait(100)
    friends.choose("Look")
    friends.wait(DAY - 101)
    assert (friends.prompt["id"], waited_for(friends)) == (asked, ["bo"])
    friends.wait(1)
    assert "The deadline has passed, so the story goes on without bo." in friends.lines
    assert waited_for(friends) == ["ana", "bo"]


def test_a_story_that_nobody_answers_says_so_once_and_waits_for_the_next_vote():
    friends = by_post(at_the_hamper())
    asked = friends.prompt["id"]
    friends.wait(DAY)
    friends.take(standing_in.stand_in(friends.state, no_dice, friends.now))
    assert friends.lines[-1].startswith("The deadline has passed, and nobody has chosen.")
    assert (friends.prompt["id"], standing_in.due_at(friends.state)) == (asked, None)
    friends.choose("Look")
    assert friends.prompt["id"] != asked


def test_a_private_scene_that_is_left_past_its_deadline_stops_holding_up_the_rest():
    friends = by_post(in_private())
    assert {each.words for each in waits(friends.state)} == {"to choose"}
    friends.wait(DAY)
    assert "apart" not in (friends.prompt or {})
    assert "The deadline has passed, so the story goes on without bo." in friends.lines_of("bo")
    assert "The deadline has passed, so the story goes on without bo." not in friends.lines_of("ana")


@pytest.mark.parametrize("slow", [False, True])
def test_a_friend_who_is_away_is_not_waited_for_and_gets_no_scene_apart(slow):
    friends = by_post(at_the_hamper()) if slow else at_the_hamper()
    friends.send({"do": "step_away", "autopilot": True}, "bo")
    assert "bo steps away." in friends.lines_of("ana")
    kinds = set()
    for _ in range(12):
        if friends.prompt:
            assert waited_for(friends) == ["ana"]
            assert friends.view_of("bo")["prompt"].get("apart") != "private"
            kinds.add(friends.prompt.get("apart"))
            friends.choose(friends.labels[0])
    assert "private" in kinds


def test_stepping_away_in_the_middle_of_a_scene_apart_frees_the_others():
    friends, crawler, climber = parted()
    friends.choose("Stay down", by=climber)
    assert waited_for(friends) == [crawler]
    friends.send({"do": "step_away"}, crawler)
    assert waited_for(friends) == [climber]


@pytest.mark.parametrize(("deadline", "endings"), [(DAY, 1), (None, 0)])
def test_by_post_a_storys_end_is_the_evenings_so_that_it_has_a_recap(deadline, endings):
    friends = Friends(tale(actions={"quit": {"label": "Give up", "do": {"end": "late"}}}))
    friends.send({"do": "set_pace", "deadline_seconds": deadline})
    friends.choose("Give up")
    assert friends.lines.count("The evening ends.") == endings
