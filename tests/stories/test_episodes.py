"""The short episodes that only a voyage offers."""

import pytest

from drifting.stories import library
from drifting.stories.bots import scorecard

EPISODES = ["heist", "inspection", "quiet", "trial", "wedding"]


def test_the_episodes_can_be_played_and_are_not_on_the_shelf():
    assert sorted(set(library.playable_ids()) - set(library.story_ids())) == EPISODES


@pytest.mark.parametrize("episode", EPISODES)
def test_an_episode_plays_alone_rewards_care_and_never_slips(episode):
    card = scorecard.measure([library.shipped(episode, check=True)], runs=6)
    assert card.careful_wins > card.random_wins
    assert (card.blanks, card.slips) == ([], {})
