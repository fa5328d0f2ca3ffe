"""The Crash: a council to win over, and a reason to find."""

import pytest

from drifting.stories import library
from drifting.stories.bots.players import careful
from drifting.stories.bots.solo_table import play_with
from drifting.stories.effects.truths import fits
from drifting.stories.kit import kit
from tests.stories.small_stories import Friends, first_seed


def preferring(*labels):
    """Plays carefully, but takes the first of these options whenever it is offered."""

    def bot(view, rng):
        for label in labels:
            for option in view["prompt"]["options"]:
                if option["label"].startswith(label):
                    return option, option["ways"][0]
        return careful(view, rng)

    return bot


def test_no_two_reasons_give_the_same_clues():
    reason = library.shipped("crash").file.truths["reason"]
    traits = [tuple(each.traits[trait] for trait in reason.clues) for each in reason.suspects.values()]
    assert len(set(traits)) == len(traits)


@pytest.mark.parametrize("seed", range(4))
def test_the_clues_leave_one_reason_and_the_council_has_one_offer_for_each(seed):
    hearings = []

    def bot(view, rng):
        if view["prompt"]["question"] == "What do you offer?":
            hearings.append(view)
        return careful(view, rng)

    first_seed(lambda each: play_with(bot, ("crash",), 100 * seed + each).ending == "carried")
    case, offers = hearings[-1]["cases"][0], hearings[-1]["prompt"]["options"]
    assert sum(all(fits(each, clue) for clue in case["clues"]) for each in case["suspects"]) == 1
    assert sorted(each["bet"]["suspects"] for each in offers) == sorted([s["id"]] for s in case["suspects"])


@pytest.mark.parametrize("ending", ["thieves", "gaoled"])
def test_stealing_the_parts_can_go_either_way(ending):
    thief = preferring("Steal the parts")
    assert first_seed(lambda seed: play_with(thief, ("crash",), seed).ending == ending)


def test_a_call_says_how_far_the_councillor_is_from_a_vote_and_a_mix_is_shorter():
    for stories, wording in [(("crash",), "three more favours"), (("crash", "hunt"), "two more favours")]:
        calls = [each for each in Friends(*stories).prompt["options"] if each["label"].startswith("Call on")]
        assert [each["certain"][0]["text"].startswith(wording) for each in calls] == [True] * 5


def test_the_reason_is_told_however_the_story_ends():
    for seed in range(4):
        assert "The minutes give the reason" in play_with(careful, ("crash",), seed).text


def test_the_kit_gives_the_reason_its_cure_and_three_clues():
    secrets = next(each for each in kit(["crash"], 1) if each.get("title") == "The Crash: secrets")["text"]
    assert "What they need is" in secrets
    assert secrets.count("- Clue: ") == 3
