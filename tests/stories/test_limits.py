"""Whatever a story's file says, its work between two choices is bounded."""

import json
import zlib
from base64 import b85encode

import pytest

from drifting.errors import BadInput
from drifting.stories.kit import kit
from drifting.stories.language import limits
from drifting.stories.runtime.space_man import BROKEN
from drifting.table.story.records import panel
from tests.cli.run_drift import drift
from tests.stories.small_stories import BEAST, Friends, tale, written

STEPS = f"over {limits.MOST_TOIL:,} steps"
LONG = "Ha" * 5000 + "."
SUM = "+".join(["n"] * 100)


def looped(*steps, **parts):
    """About 30,000 times."""
    body = list(steps)
    for _ in range(3):
        body = {"each": "some", "then": body}
    return {"vars": {"n": 0, "some": list(range(1, 32))}, "opening": body, **parts}


def endless(*steps, **parts):
    """Beat after beat, with no choice."""
    situation = {"text": [*steps, {"biscuit": 1, "next": "again"}]}
    return {"situations": {"again": situation}, "opening": {"next": "again"}, **parts}


EXCESSES = {
    "log": (looped({"set": "n += 1"}, {"log": "Alarm <n>."}), STEPS),
    "long formulas": (looped({"if": SUM, "then": "No."}), STEPS),
    "many steps": (looped(*[{"set": "n = 1"}] * 200), STEPS),
    "prose": (looped(LONG), STEPS),
    "changes": (looped({"edge": 1}, {"edge": -1}), STEPS),
    "commands": (looped({"biscuit": 1}), STEPS),
    "queue": (looped({"next": "oh"}, situations={"oh": {"text": "Oh."}}), STEPS),
    "hearsay": (looped({"hearsay": "beast", "from": "Bo"}, truths={"beast": BEAST}), STEPS),
    "functions": (looped({"if": "shuffled(some)", "then": []}), STEPS),
    "comprehensions": (looped({"if": f"[{SUM} for a in some]", "then": []}), STEPS),
    "stakes": (
        looped(opening="Oh.", actions={"a": {"label": "A", "do": looped({"hope": LONG})["opening"]}}),
        STEPS,
    ),
    "options": ({"actions": {f"a{n}": {"label": "A", "each": "rooms"} for n in range(600)}}, STEPS),
    "routines": (
        {
            "routines": {f"r{n}": [{"run": f"r{n + 1}"}] * 9 for n in range(10)} | {"r10": []},
            "opening": {"run": "r0"},
        },
        STEPS,
    ),
    "words": (
        {"words": {f"w{n}": f"<w{n + 1}>" * 9 for n in range(20)} | {"w20": "ha"}, "opening": "<w0>."},
        STEPS,
    ),
    "a text that doubles": (
        looped({"set": "n = twice"}, words={"twice": "<n><n>"}),
        "over 20,000 characters",
    ),
    "a number that doubles": (looped({"set": "n = n + n + 1"}), "past 32 digits"),
    "a long list": ({"vars": {"x": [1] * 501}}, "over 500 entries"),
    "busy beats": (
        endless({"each": "x", "then": {"if": SUM, "then": []}}, vars={"n": 0, "x": [1] * 50}),
        STEPS,
    ),
    "idle beats": (endless(), "for ever with no choice"),
    "memory": ({"vars": {f"v{n}": "ha" for n in range(60)}, "words": {"ha": LONG + "a" * 9000}}, "1 MB"),
}


@pytest.mark.parametrize("excess", EXCESSES)
def test_a_story_that_asks_too_much_is_stopped_by_a_limit_that_it_names_and_another_can_begin(excess):
    parts, limit = EXCESSES[excess]
    friends = Friends(tale(**parts))
    ending = panel(friends.state, "ending")
    assert ending["id"] == BROKEN
    assert limit in ending["title"]
    friends.start(tale())
    assert friends.prompt["kind"] == "opening"


def test_the_count_starts_again_at_each_choice():
    busy = {"label": "Work", "do": looped({"set": "n = 1"})["opening"]}
    friends = Friends(tale(**looped(opening="Oh.", actions={"work": busy})))
    for _ in range(3):
        friends.choose("Work")
    assert friends.prompt["kind"] == "hub"


def test_a_text_with_too_many_blanks_is_refused():
    with pytest.raises(BadInput, match="opening #1: this has over 1,000 pairs"):
        tale(opening="<ship>" * 1001)


@pytest.mark.parametrize("parts", [looped(LONG), {"words": {"ha": "<ha>"}, "opening": "<ha>."}])
def test_a_kit_has_the_same_limits(parts):
    with pytest.raises(BadInput, match=f"{STEPS}|without end"):
        kit([tale(**parts)], 1)


def test_check_finds_an_excess_behind_one_option_of_many(tmp_path):
    actions = {f"a{n}": {"label": f"Idle {n}"} for n in range(40)}
    actions["count"] = {"label": "Count", "do": EXCESSES["log"][0]["opening"]}
    path = tmp_path / "busy.json"
    path.write_text(json.dumps(written(**looped(opening="Oh.", actions=actions))), encoding="utf-8")
    ran = drift("story", "check", path)
    assert (ran.status, ran.out) == (2, "")
    assert ran.err.startswith(f"{path}: ") and STEPS in ran.err


@pytest.mark.parametrize(
    "copy", [b"not a story", b85encode(zlib.compress(b'"' + b"a" * 2**25 + b'"'))], ids=len
)
def test_a_damaged_or_swollen_copy_ends_the_story(copy):
    friends = Friends(tale())
    playbill = panel(friends.state, "playbill")
    playbill = {**playbill, "copies": {**playbill["copies"], "test": copy.decode()}}
    friends.rule({"do": "tell", "told": [], "panels": {"playbill": playbill}})
    friends.choose("Wait")
    assert "copy of the story is damaged" in friends.view["ending"]["title"]
