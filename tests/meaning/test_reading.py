from importlib.resources import files

import pytest

from drifting.meaning.clauses import intent
from drifting.meaning.table import rows
from drifting.meaning.words import MOST_WORDS, likeness, words


def read(text, familiar=()):
    return " ".join(word.spelling for word in words(text, familiar))


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("I KICK the door!", "kick door"),
        ("interogate the pirate's cook", "interrogate pirate cook"),
        ("opendoor", "open door"),
        ("blow the wretched thing up", "explode wretched thing"),
        ("passes out", "faint"),
        ("put the hat on", "wear hat"),
        ("put the hat on the table", "put hat on table"),
    ],
)
def test_words_are_read_as_they_were_meant(typed, meant):
    assert read(typed) == meant


def test_a_typo_is_taken_for_a_name_in_the_scene():
    assert read("bribe tolliverr", {"tolliver"}) == "bribe tolliver"


def test_the_end_of_a_long_text_is_not_read():
    assert len(words("goose " * 1000)) == MOST_WORDS


def test_words_of_like_meaning_are_alike():
    pistol, gun, custard = words("pistol gun custard")
    assert likeness(pistol, gun) > 0.5 > 0.25 > likeness(pistol, custard)


@pytest.mark.parametrize(
    ("typed", "wanted", "refusal"),
    [
        ("Don't hit him, I think we should talk", "talk", False),
        ("why don't we hide?", "hide", False),
        ("I'm not going to hit him", "not going to hit him", True),
        ("tell him we don't know", "tell him we dont know", False),
        ("think", "think", False),
    ],
)
def test_lead_ins_and_what_is_ruled_out_are_dropped(typed, wanted, refusal):
    found = intent(typed)
    assert (found.text.strip(), found.refusal) == (wanted, refusal)


def test_the_table_is_whole_small_and_credited():
    folder = files("drifting.meaning")
    sizes = [len((folder / name).read_bytes()) for name in ("vectors.bin", "words.txt.gz")]
    assert sizes[0] == 96 * (max(rows().values()) + 1)
    assert sum(sizes) < 10_000_000
    assert "all-MiniLM-L6-v2" in (folder / "NOTICE").read_text(encoding="utf-8")
