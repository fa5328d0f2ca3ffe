import pytest

from drifting.stories.language import english
from tests.stories.small_stories import Friends, tale, told


@pytest.mark.parametrize(
    "phrase",
    [
        "an egg",
        "a spanner",
        "an hour",
        "a uniform",
        "an unidentified smell",
        "a one-way trip",
        "an SOS",
        "an 8",
    ],
)
def test_articles_go_by_sound(phrase):
    assert english.with_article(phrase.split(" ", 1)[1]) == phrase


@pytest.mark.parametrize(
    ("one", "many"),
    [
        ("potato", "potatoes"),
        ("bread knife", "bread knives"),
        ("tin of peaches", "tins of peaches"),
        ("battery", "batteries"),
        ("tray", "trays"),
        ("person", "people"),
        ("human", "humans"),
        ("crewman", "crewmen"),
        ("hatch", "hatches"),
    ],
)
def test_plurals_come_out_right(one, many):
    assert english.plural(one) == many


def test_blanks_take_articles_counts_lists_and_capitals():
    lines = told(
        "<a thing> and <many thing>. “<here> is <0#part>, <1#part>, <3#fungus/fungi>,” say <crew>.",
        words={"thing": "egg whisk"},
    )
    assert lines == [
        "An egg whisk and egg whisks. “The bridge is no parts, one part, three fungi,” say Vex, Doc and Tank."
    ]


def test_a_number_can_be_given_in_digits():
    assert told("<3>, <digits 3>, <digits 0>, <digits 1350>.") == ["Three, 3, 0, 1,350."]


def test_people_are_in_other_rooms_but_on_the_bridge():
    assert told("In <bridge>, within <bridge>, in <galley>.") == [
        "On the bridge, within the bridge, in the galley."
    ]


def test_a_person_has_pronouns_that_agree():
    people = {"cook": {"role": "the cook", "name": "Beryl", "pronoun": "she"}}
    assert told("<cook> left. <cook.they> took <cook.their> hat.", people=people) == [
        "Beryl left. She took her hat."
    ]


def test_every_alternative_comes_before_any_comes_again():
    lines = told({"each": [1, 2, 3, 4, 5, 6], "then": "<Red|Green|<Blue|Blue>>."})
    assert sorted(lines[:3]) == sorted(lines[3:]) == ["Blue.", "Green.", "Red."]


@pytest.mark.parametrize(
    ("formula", "value"),
    [
        ("7 / 2 + 7 % 2 * 3", "six"),
        ("1 / 0", "no"),
        ("'yes' if 1 == 1 != 2 and not false else 'no'", "yes"),
        ("count(c.skin == 9 or c.skin == 5 for c in crew)", "two"),
        ("first(c for c in crew if c.arms == max(d.arms for d in crew))", "Tank"),
        ("first([])", "nobody"),
        ("distance(bridge, towards(bridge, engine))", "one"),
    ],
)
def test_formulas_work_as_the_guide_says(formula, value):
    assert told(f"It is <{formula}>.") == [f"It is {value}."]


def test_a_blank_may_say_nothing():
    assert told("Air<' and cake' if false else ''><'' if true else ' and tea'>.") == ["Air."]


def test_people_are_on_the_bridge_in_stakes_as_in_prose():
    assert told("In <bridge>. Into <bridge>. In <galley>.") == [
        "On the bridge. Onto the bridge. In the galley."
    ]
    actions = {"a": {"label": "Rest", "do": {"hope": "peace in <here>"}}}
    assert Friends(tale(actions=actions)).option("Rest")["certain"][0]["text"] == "peace on the bridge"


def test_changes_to_one_meter_are_told_as_one():
    meters = {"parts": {"name": "Parts", "most": 4}}
    assert told({"set": "parts += 1; parts += 9"}, meters=meters) == ["Parts +4"]
