import json

from hypothesis import given, settings
from hypothesis import strategies as st

from drifting.table import codec, snapshots
from drifting.table.core.state import State, apply_all
from drifting.table.story.edits import edit_between, edited
from tests.stories.small_stories import Friends, released

JSON = st.recursive(
    st.none() | st.integers(2, 4) | st.sampled_from(["a", "length"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["0", "a", "length"]), inner),
    max_leaves=12,
)


@settings(derandomize=True, max_examples=150, deadline=None)
@given(JSON, JSON)
def test_a_stored_edit_turns_the_old_into_the_new(old, new):
    assert edited(old, json.loads(json.dumps(edit_between(old, new)))) == new


def test_an_edit_holds_only_what_changed_and_shares_the_rest():
    old = {"meters": [{"name": "Air", "value": 3}, {"name": "Fuel", "value": 1}], "log": ["a"]}
    new = {"meters": [{"name": "Air", "value": 2}, {"name": "Fuel", "value": 1}], "log": ["a", "b"]}
    edit = edit_between(old, new)
    assert edit == {"meters": {"0": {"value": 2}}, "log": {"1": "b"}}
    assert edited(old, edit)["meters"][1] is old["meters"][1]


def test_keys_keep_their_new_order():
    old, new = {"a": 1, "b": 2}, {"b": 2, "a": 3}
    assert list(edited(old, edit_between(old, new))) == ["b", "a"]


def test_the_stored_events_of_two_stories_replay_to_the_same_table():
    friends = Friends(released("hunt"))
    for story in ("air", None):
        for _ in range(12):
            friends.choose(friends.labels[0])
        if story:
            friends.start(story)
    replayed = apply_all(State(), [codec.load_event(codec.dump_event(each)) for each in friends.events])
    assert snapshots.dump_state(replayed) == snapshots.dump_state(friends.state)
