import pytest

from drifting.server.garbage import is_time_for_all


@pytest.mark.parametrize(
    ("since_play", "since_collection", "due"),
    [(1, 600, False), (90, 600, True), (90, 30, False), (1, 4000, True)],
)
def test_a_full_collection_waits_for_a_lull_but_not_for_ever(since_play, since_collection, due):
    assert is_time_for_all(0, -since_play, -since_collection) == due
