from random import Random

import pytest

from drifting.characters import random_baddie
from drifting.characters.faces import guess_face
from drifting.characters.passers_by import passer_by
from drifting.table.campaign.people.roster import PersonDetails


@pytest.mark.parametrize(
    ("name", "role", "face"),
    [
        ("Mrs Umi", "", "woman"),
        ("Mrs. Thripp", "A retired teacher", "old woman"),
        ("Wilf", "The cabin boy", "child"),
        ("MAVIS", "The ship's computer", "computer"),
        ("Mr Buttle", "A war robot", "robot"),
        ("Space Pirates", "", "pirate"),
        ("Mr Tibbs", "Keeper of the robots", "man"),
        ("Wren", "The robot's owner", None),
        ("Abbot Manning", "", None),
    ],
)
def test_a_face_is_guessed_from_what_the_words_say_someone_is(name, role, face):
    assert guess_face(name, role) == face


def test_a_generated_baddie_has_a_face_that_agrees_with_their_title():
    baddies = [random_baddie("skilled", Random(seed)) for seed in range(60)]
    assert {each.face for each in baddies if each.name.startswith("Ninja")} == {"ninja"}
    assert len({each.face for each in baddies} - {None}) > 6


def test_every_sort_of_passer_by_is_a_whole_person():
    strangers = [passer_by(Random(seed)) for seed in range(300)]
    assert all(all(each) and PersonDetails(**each._asdict()) for each in strangers)
    assert len({each.face for each in strangers}) == 12
