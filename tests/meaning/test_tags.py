import pytest

from drifting.characters import FLAWS, SPECIALTIES
from drifting.stories.language.tags import TAGS, guessed_tags


@pytest.mark.parametrize(
    ("text", "tag"),
    [
        ("Hacking the Mainframe", "computers"),
        ("scared of heights", "climbing"),
        ("Terrified of birds", "creatures"),
        ("Owes money to the mob", "bargaining"),
        ("scard of the drak", "dark"),
        ("Exobotany", "science"),
        ("Quiet as a cat", "stealth"),
        ("Eats like a horse", "food"),
        ("Passes out at the sight of blood", "medicine"),
    ],
)
def test_free_text_gets_a_fitting_tag_first(text, tag):
    assert guessed_tags(text)[0] == tag


@pytest.mark.parametrize("text", ["", "qwerty", "aaaa", "the", "stuff", "Tuesday", "🚀", "宇宙", "x" * 5000])
def test_there_is_no_tag_without_a_fair_guess(text):
    assert guessed_tags(text) == ()


def test_an_example_gets_exactly_the_tags_that_list_it():
    assert guessed_tags("Hiding in lockers!") == ("stealth", "ducts")


def test_all_that_can_be_dealt_has_a_tag_and_every_tag_can_be_dealt():
    dealt = [guessed_tags(text) for text in (*SPECIALTIES, *FLAWS)]
    assert all(dealt)
    assert {tag for tags in dealt for tag in tags} == set(TAGS)
