import pytest
from hypothesis import given
from hypothesis import strategies as st

from drifting.rules.short_names import short_names


def shortened(*names, kind="crew"):
    return list(short_names({str(place): (name, kind) for place, name in enumerate(names)}).values())


@pytest.mark.parametrize(
    ("name", "kind", "short"),
    [
        ("Captain Vex Morrow", "crew", "Vex"),
        ("Dagny Tanaka-Boyle", "crew", "Dagny"),
        ("dr. vex morrow", "crew", "vex"),
        ("Star Captain T. J. Hooke", "crew", "Hooke"),
        ("The Kid", "crew", "The Kid"),
        ("Captain", "crew", "Captain"),
        ("Unit 7", "crew", "Unit 7"),
        ("Dock thug A", "baddie", "Thug A"),
        ("Masked figure", "baddie", "Masked figure"),
        ("Masked figure", "crew", "Masked figure"),
        ("Giant Space Rat", "baddie", "Giant Space Rat"),
        ("Bounty Hunter Krell 12", "baddie", "Krell 12"),
        ("Pirate 2", "baddie", "Pirate 2"),
    ],
)
def test_a_short_name_is_the_part_that_says_who_is_meant(name, kind, short):
    assert shortened(name, kind=kind) == [short]


def test_names_grow_until_they_tell_people_apart():
    assert shortened("Vex Morrow", "Dr Vex Tan", "Bo Li") == ["Vex M.", "Vex T.", "Bo"]
    assert shortened("Vex", "Vex Morrow", "Vex Mills") == ["Vex", "Vex Morrow", "Vex Mills"]
    assert shortened("Dock thug A", "Bar thug A", kind="baddie") == ["Dock thug A", "Bar thug A"]
    assert shortened("Captain Krell", "Cadet Krell", kind="baddie") == ["Captain Krell", "Cadet Krell"]


WORDS = st.sampled_from(["Captain", "Vex", "M.", "Morrow", "thug", "Thug", "A", "2", "The", "李"])


@given(st.lists(st.lists(WORDS, min_size=1, max_size=4).map(" ".join), unique=True, max_size=8))
def test_different_names_never_share_a_short_name(names):
    assert len(set(shortened(*names))) == len(names)
