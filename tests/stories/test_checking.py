import pytest

from drifting.errors import BadInput
from drifting.stories import library
from drifting.stories.runtime.space_man import BROKEN
from drifting.table.story.records import panel
from tests.stories.small_stories import BEAST, Friends, attempt, sheet, tale

WON = {"title": "Won", "won": True, "text": "Won."}
TWINS = {**BEAST, "clues": {"trail": BEAST["clues"]["trail"]}}


@pytest.mark.parametrize(
    ("parts", "message"),
    [
        ({"opening": ["Fine.", {"next": "galey"}]}, "opening #2.next: there is no situation called 'galey'"),
        ({"opening": "Hello, <coook>.", "people": {"cook": {"role": "a"}}}, "'coook'; did you mean 'cook'?"),
        ({"opening": "<here.colour>."}, "opening #1: there is no mark or property called 'colour'"),
        ({"opening": "Hello, <who."}, "opening #1: the angle brackets"),
        ({"opening": ["Hello", "you."]}, "opening #1: 'Hello' stops short"),
        ({"opening": {"A sign says": "stop."}}, "prose that holds a colon needs quotes"),
        ({"opening": {"set": "left = 9"}}, "no variable, meter or item to set called 'left'"),
        ({"opening": {"if": "chance()", "then": "No."}}, "write chance(percent)"),
        ({"opening": {"draw": "nothing"}}, "there is no pool called 'nothing'"),
        ({"vars": {"here": 1}}, "vars.here: this name is already taken"),
        ({"actions": {"a": attempt(tags="hackery")}}, "actions.a: there is no tag called 'hackery'"),
        ({"actions": {"a": attempt(fail=[])}}, "actions.a: a roll needs both"),
        ({"actions": {"a": attempt(roll=["brain", "nose"])}}, "actions.a.roll #2: 'nose' is not allowed"),
        (
            {"timeout": {"if": "chance(50)", "then": {"end": "late"}}},
            "timeout: this must always reach an ending",
        ),
        ({"truths": {"beast": TWINS}}, "truths.beast.suspects.yeti: no clue tells it from 'moth'"),
        ({"endings": {"won": WON}}, "endings.won: this can never be reached"),
        (
            {"vars": {"keys": 0}, "endings": {"won": {**WON, "when": "keys >= 2 and left"}}},
            "endings.won: this can",
        ),
        (
            {"situations": {"lost": {"text": {"end": "won"}}}, "endings": {"won": WON}},
            "endings.won: this can",
        ),
        (
            {"meters": {"keys": {"name": "Keys", "most": 2}}, "opening": {"set": "keys += 1"}}
            | {"endings": {"won": {**WON, "when": "keys >= 3"}}},
            "endings.won: this can never be reached",
        ),
        (
            {"vars": {"keys": 0}, "opening": {"if": "keys", "then": {"end": "won"}}, "endings": {"won": WON}},
            "endings.won: this can never be reached",
        ),
        (
            {"actions": {"a": {"label": "A", "when": False, "do": {"end": "won"}}}, "endings": {"won": WON}},
            "endings.won: this can never be reached",
        ),
    ],
)
def test_a_mistake_is_named_by_its_place(parts, message):
    with pytest.raises(BadInput) as refusal:
        tale(**parts)
    assert message in str(refusal.value)
    assert str(refusal.value).startswith("test.yaml: ")


@pytest.mark.parametrize(
    "formula",
    [
        "__import__('os')",
        "who.__class__",
        "crew[0]",
        "(lambda: 1)()",
        "2 ** 9",
        "f'{who}'",
        "-" * 599 + "1",
        "1e999",
    ],
)
def test_a_formula_can_reach_nothing_outside_its_story(formula):
    with pytest.raises(BadInput, match=r"vars\.x"):
        tale(vars={"x": formula})


@pytest.mark.parametrize(
    "parts",
    [
        {"routines": {"again": {"run": "again"}}, "opening": {"run": "again"}},
        {"words": {"ha": "<ha><ha>"}, "opening": "<ha>."},
        {"situations": {"loop": {"text": {"next": "loop"}}}, "opening": {"next": "loop"}},
        {"situations": {"loop": {"text": {"biscuit": 1, "next": "loop"}}}, "opening": {"next": "loop"}},
        {"vars": {"x": [1]}, "opening": {"set": "x = [x, x]"}},
        {"opening": {"if": "'a' * 9", "then": "No."}},
        {"actions": {"a": {"label": "A", "at": "nowhere"}}},
    ],
)
def test_a_mistake_that_shows_only_in_play_ends_the_story_and_says_so(parts):
    friends = Friends(tale(**parts))
    assert panel(friends.state, "ending")["id"] == BROKEN
    assert friends.lines[-1].startswith("The story has a mistake in it.")


@pytest.mark.parametrize(
    ("data", "seems"),
    [
        (sheet("Vex"), "seems to be a character, not a story"),
        ({"Name": "Vex", "ATTRIBUTES": {}}, "seems to be a character"),
        ({"format": "drift-scene/1", "cast": [], "steps": []}, "seems to be a scene"),
        ({"baddies": [sheet("Vex")]}, "seems to be a library"),
        ({"format": 0.3, "resolution": {}, "line_of_sight": []}, "seems to be a map"),
        (["eggs", "milk"], "seems to be a list"),
        ("Dear diary", "seems to be plain text"),
        ({"name": "a package", "version": "1"}, "is not a story"),
    ],
)
def test_another_kind_of_file_gets_one_short_sentence(data, seems):
    with pytest.raises(BadInput, match=f"^a.yaml: this {seems}") as refusal:
        library.from_data(data, "a.yaml")
    assert len(str(refusal.value)) < 100
