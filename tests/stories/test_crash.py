"""The Crash: a council to win over, and a reason to find."""

from drifting.stories import library
from drifting.stories.bots import careful
from drifting.stories.sitting import play_with


def test_the_council_can_be_given_a_different_answer_for_each_of_the_six_reasons():
    bets = [option.bet for option in library.shipped("crash").situations["hearing"].options]
    assert len({str(bet) for bet in bets}) == 6


def test_the_reason_is_told_however_the_story_ends():
    for seed in range(4):
        assert "The minutes give the reason" in play_with(careful, ("crash",), seed).text
