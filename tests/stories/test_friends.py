from collections import Counter
from random import Random

import pytest

from drifting.stories import library
from drifting.stories.bots.players import at_random, careful
from drifting.stories.runtime import space_man
from drifting.table import codec, snapshots
from drifting.table.campaign import seating
from drifting.table.core.refusal import Refused
from drifting.table.core.state import State, apply_all
from drifting.table.story.voting import PATIENCE_SECONDS
from tests.stories.small_stories import ATTRIBUTES, Friends, released, sheet, tale

DOORS = tale(
    actions={side: {"label": side.title(), "do": f"You go {side}."} for side in ("left", "right", "up")}
)


@pytest.fixture
def friends():
    return Friends(DOORS, players=("ana", "bo", "cy"))


def test_a_majority_settles_it_at_once(friends):
    friends.choose("Left", by="bo")
    assert friends.view["votes"] == [{"seat": "bo", "option": "1", "way": "go"}]
    friends.choose("Left", by="cy")
    assert (friends.lines[-1], friends.view["votes"]) == ("You go left.", [])


def test_a_vote_can_be_changed_and_a_tie_goes_to_whoever_spoke_first(friends):
    for label, seat in (("Left", "cy"), ("Right", "cy"), ("Left", "ana"), ("Up", "bo")):
        friends.wait(1)
        friends.choose(label, by=seat)
    assert friends.lines[-1] == "You go right."


def test_someone_who_has_left_is_waited_for_once_and_counts_again_on_return(friends):
    friends.choose("Left")
    friends.wait(PATIENCE_SECONDS - 1)
    assert "You go left." not in friends.lines
    friends.wait(1)
    assert (friends.lines[-1], friends.prompt["deciders"]) == ("You go left.", ["ana"])
    friends.choose("Right")
    assert friends.lines[-1] == "You go right."
    friends.choose("Up", by="bo")
    friends.choose("Up")
    assert friends.prompt["deciders"] == ["ana", "bo"]


def test_an_unseated_player_is_not_waited_for(friends):
    friends.choose("Left")
    for seat in ("bo", "cy"):
        friends.take(seating.unseat(friends.state, seat, friends.now))
    friends.wait(0)
    assert friends.lines[-1] == "You go left."


def test_a_late_tap_is_refused_and_changes_nothing(friends):
    late = {"do": "choose", "prompt": friends.prompt["id"], "option": "2"}
    friends.choose("Left")
    friends.choose("Left", by="bo")
    with pytest.raises(Refused, match="moved on"):
        friends.send(late, by="cy")


def test_each_friend_without_a_crew_member_is_given_one():
    friends = Friends(DOORS, players=("ana", "bo", "cy", "di", "ed", "flo"), begin=False)
    assert sorted(each.owner for each in friends.state.actors()) == ["ana", "bo", "cy", "di", "ed", "flo"]


def test_an_absent_friend_gets_no_recruit_and_is_not_waited_for_in_the_next_story(friends):
    friends.choose("Left")
    friends.wait(PATIENCE_SECONDS)
    friends.rule({"do": "set", "who": "tank", "state": "dead"})
    friends.start(DOORS)
    assert sorted(each.owner for each in friends.state.actors()) == ["ana", "ana", "bo"]
    assert friends.prompt["deciders"] == ["ana"]


def test_whoever_begins_the_next_story_is_absent_no_longer(friends):
    friends.choose("Left")
    friends.wait(PATIENCE_SECONDS)
    friends.rule({"do": "set", "who": "tank", "state": "dead"})
    friends.rule(space_man.begin(friends.state, [DOORS], 1, by="cy"))
    friends.wait(0)
    assert friends.prompt["deciders"] == ["ana", "cy"]


class Forgetful(Friends):
    """Restarts from its stored snapshot after every event."""

    def take(self, events):
        super().take([codec.load_event(codec.dump_event(each)) for each in events])
        self.state = snapshots.load_state(snapshots.dump_state(self.state))


@pytest.mark.parametrize("find", [released, library.shipped])
def test_a_story_lives_in_its_log_and_nowhere_else(find):
    tables = [kind(find("hunt"), seed=7) for kind in (Friends, Forgetful)]
    for table in tables:
        rng = Random(0)
        while table.prompt:
            option, way = at_random(table.view, rng)
            table.answer("choose", option=option["id"], way=way["id"])
    steady, restarted = tables
    assert restarted.lines == steady.lines
    assert len(set(steady.ids)) == len(steady.ids) > 20
    assert snapshots.dump_state(apply_all(State(), steady.events)) == snapshots.dump_state(restarted.state)
    assert space_man.next_command(restarted.state) is None


def play_untidily(stories, seed):
    """Five friends who vote at odds, wander off, improvise, ask the oracle and replace their dead."""
    rng, players = Random(seed), ("ana", "bo", "cy", "di", "ed")
    friends = Friends(*stories, players=players, seed=seed)
    for _ in range(3000):
        player, whim = rng.choice(players), rng.random()
        if not (prompt := friends.view_of(player)["prompt"]):
            return friends
        option, way = at_random(friends.view_of(player), rng)
        own = [each for each in friends.state.actors() if each.owner == player and each.status != "dead"]
        here = [each for each in own if each.id in prompt.get("scene", {"crew": [each.id]})["crew"]]
        if not own:
            friends.send({"do": "add", "character": {**sheet("Tank"), "id": None}}, player)
        elif (
            prompt["improvise"]
            and whim < 0.1
            and here
            and (own[0].status, own[0].approval) == ("ok", "approved")
        ):
            aim, pair = option["id"] if option["test"] else None, rng.sample(ATTRIBUTES, 2)
            friends.answer("improvise", player, text="hide", who=own[0].id, attributes=pair, aim=aim)
        elif prompt["improvise"] and whim < 0.13:
            friends.answer("oracle", player)
        else:
            friends.answer("choose", player, option=option["id"], way=way["id"])
        friends.wait(rng.choice((0, PATIENCE_SECONDS)))
    raise AssertionError("The story never ended.")


@pytest.mark.parametrize(
    ("find", "story_id"), [(released, "boarders"), *((library.shipped, each) for each in library.story_ids())]
)
def test_untidy_friends_reach_an_ending(find, story_id):
    ending = play_untidily([find(story_id)], seed=3).view["ending"]
    assert ending["id"] in find(story_id).endings, ending["title"]


@pytest.mark.parametrize("story_id", library.story_ids())
def test_each_of_four_seats_has_two_private_decisions_which_no_other_is_shown(story_id):
    players = ("ana", "bo", "cy", "di")
    friends, rng, private = Friends(story_id, players=players), Random(1), Counter()
    while friends.prompt:
        for seat in players:
            view = friends.view_of(seat)
            if (prompt := view["prompt"]) and prompt["kind"] != "waiting":
                if prompt.get("apart") == "private":
                    assert prompt["seats"] == [seat]
                    private[seat] += 1
                option, way = careful(view, rng, space_man.senses(friends.state, prompt))
                friends.answer("choose", seat, option=option["id"], way=way["id"])
    assert min(private[seat] for seat in players) >= 2
