import random
import re
import subprocess
import unicodedata

import pymupdf_fonts
import pytest

from drifting.characters import random_baddie
from drifting.errors import BadInput
from drifting.rules.character import Character
from drifting.sheets.printout import printout
from tests import needs
from tests.files.samples import VEX, vex_with


def vex(**changes):
    return Character(**VEX | changes)


def extracted(printed, *options):
    command = [needs.program("pdftotext"), *options, "-", "-"]
    return subprocess.run(command, input=printed.pdf, capture_output=True, check=True).stdout.decode()


def pages(printed, mode="-layout"):
    return [" ".join(page.split()) for page in extracted(printed, mode).split("\f")[:-1]]


def assert_within_margins(printed):
    boxes = extracted(printed, "-bbox")
    width, height = map(float, re.search(r'width="(.+?)" height="(.+?)"', boxes).groups())
    corners = [tuple(map(float, pair)) for pair in re.findall(r'xMax="(.+?)" yMax="(.+?)"', boxes)]
    assert corners and all(x < width - 30 and y < height - 20 for x, y in corners)


@pytest.mark.parametrize(("size", "width"), [("a4", 595), ("letter", 612)])
def test_a_sheet_is_one_page_with_everything_on_it(size, width):
    printed = printout(
        [Character(**vex_with(skin=8, fingers=3) | {"gear": ["torch"], "armour": 1})], size=size
    )
    [page] = pages(printed)
    assert f'<page width="{width}.' in extracted(printed, "-bbox")
    for words in (
        "Vex",
        "9 8 2 3 5 7 6 5",
        "hacking",
        "heights",
        "torch",
        "rolls −1 at 4 · rolls −2 at 2 · dying at 0 · dead at −8",
        "Melee, fist Arms + Fingers 5 Melee defence 7",
        "Ranged Fingers + Eyes 10 Legs + Eyes 12",
        "Manoeuvre Brain + Mouth 15 Eyes + Heart 12",
        "pistol small ranged, 20/60 m 10 2",
        "Michal E. Cross",
    ):
        assert words in page
    assert printed.warnings == []


@pytest.mark.parametrize("size", ["a4", "letter"])
def test_the_blank_sheet_and_the_rules_are_a_page_each(size):
    blank, rules = pages(printout(blank=True, rules=True, size=size))
    assert "Spread 45 points" in blank
    assert "Super Success" in rules and "1 more with a medic" in rules and "continuation" not in rules


def test_latin_greek_and_cyrillic_names_print_whole_and_markup_stays_text():
    names = ["Zoë Nguyễn-Łukasiewicz", "Οδυσσέας Ἀλέξανδρος", "Їжак Щербакова", "**a** __b__ <i>{nb}</i> \\)"]
    printed = printout([vex(name=unicodedata.normalize("NFD", name)) for name in names])
    assert printed.warnings == []
    for name, page in zip(names, pages(printed), strict=True):
        assert name in page


def test_letters_that_the_font_lacks_are_named():
    printed = printout([vex(name="Vex 宇宙")])
    [warning] = printed.warnings
    assert "宇 (U+5B87), 宙 (U+5B99)" in warning and "--font" in warning
    assert "Vex ??" in pages(printed)[0]


def test_another_font_supplies_the_missing_letters(tmp_path):
    (tmp_path / "music.ttf").write_bytes(pymupdf_fonts.myfont("music"))
    printed = printout([vex(name="Vex 𝄞")], font=tmp_path / "music.ttf")
    assert printed.warnings == []
    assert "𝄞" in pages(printed)[0]


def test_a_file_that_is_no_font_is_refused(tmp_path):
    (tmp_path / "fake.ttf").write_text("not a font")
    with pytest.raises(BadInput, match=r"fake\.ttf: it can't be read as a font"):
        printout(blank=True, font=tmp_path / "fake.ttf")


def test_a_long_name_and_the_longest_background_wrap_on_one_page():
    name, background = "Bartholomew " * 9 + "Junior", "It was a long story. " * 189 + "The end."
    printed = printout([vex(name=name, background=background)], size="letter")
    [page] = pages(printed, "-raw")
    assert name in page and background in page
    assert_within_margins(printed)


@pytest.mark.parametrize("cards", [False, True])
def test_what_cannot_fit_goes_whole_on_to_a_continuation_sheet(cards):
    weapons = [{"name": f"blunderbuss mark {n:02}", "size": "heavy", "type": "ranged"} for n in range(30)]
    gear = [f"numbered spoon {n:03}" for n in range(100)]
    printed = printout([vex(weapons=weapons, gear=gear, looks="W" * 4000)], cards=cards)
    text = " ".join(pages(printed, "-raw"))
    assert all(item in text for item in [*gear, *(weapon["name"] for weapon in weapons)])
    assert "continuation sheet" in printed.warnings[0]
    assert_within_margins(printed)


def test_cards_come_six_to_a_page():
    baddies = [random_baddie("skilled", random.Random(seed)) for seed in range(6)]
    monster = Character(**vex_with(skin=60) | {"name": "The Cargo", "kind": "baddie"})
    first, second = pages(printout([*baddies, monster], cards=True))
    assert all(baddie.name in first for baddie in baddies)
    assert "The Cargo" in second and "rolls −1 at 30" in second


def test_asking_for_nothing_is_refused():
    with pytest.raises(BadInput, match="nothing to print"):
        printout()


@pytest.mark.parametrize("cards", [False, True])
def test_c1_each_attribute_is_printed_with_its_meaning(cards):
    [page] = pages(printout([vex()], cards=cards))
    assert "talking willpower" in page


def test_c5_experience_is_printed():
    [page] = pages(printout([vex(experience=["skin", "skin"])]))
    assert "Experience, counted in: +2 Skin." in page
