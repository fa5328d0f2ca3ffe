import codecs
import json

import pytest
import yaml

from drifting.errors import BadInput
from drifting.files import read_character
from drifting.rules.character import Character
from tests.files.samples import VEX, vex_with

ZOE = VEX | {"name": "Zoë Ωμέγα 🚀"}
ATTRIBUTES_LINE = f"attributes: {json.dumps(VEX['attributes'])}\n"


@pytest.fixture
def read(tmp_path):
    def read(content, name="vex.yaml"):
        if isinstance(content, dict):
            content, name = json.dumps(content), "vex.json"
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return read_character(tmp_path / name)

    return read


@pytest.mark.parametrize("name", ["vex.json", "VEX.JSON", "vex.yaml", "Vex.YML"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("mark", "encoding"),
    [
        (b"", "utf-8"),
        (codecs.BOM_UTF8, "utf-8"),
        (codecs.BOM_UTF16_LE, "utf-16-le"),
        (codecs.BOM_UTF16_BE, "utf-16-be"),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(read, name, newline, mark, encoding):
    as_json = name.lower().endswith("json")
    text = json.dumps(ZOE, indent=1, ensure_ascii=False) if as_json else yaml.dump(ZOE, allow_unicode=True)
    assert read(mark + text.replace("\n", newline).encode(encoding), name) == Character(**ZOE)


def test_keys_and_fixed_words_match_in_any_case_and_spelling(read):
    typed = """
        ID: vex
        Name: Vex
        Kind: CREW
        Attributes: {Brain: "9", SKIN: 3.0, Arms: 02, Fingers: 08, Legs: 5,
          Eyes and Ears: 7, Mouth: 6, Heart: 5}
        Specialities: [hacking, pistols, lying]
        Flaws: [zero-g, heights]
        Weapons: [{Name: pistol, Size: Small, Type: RANGED, Natural: no}]
        Armor: 0
        Gear:
        Portrait: ""
    """
    assert read(typed) == Character(**VEX)


@pytest.mark.parametrize(
    "word",
    ["no", "Yes", "off", "true", "False", "Null", "1.10", "007", "42", "1e3", "0x1F", "1:30", "2001-01-01"],
)
def test_a_specialty_in_yaml_stays_the_text_that_was_typed(read, word):
    character = read(f"{ATTRIBUTES_LINE}name: {word}\nspecialties:\n- {word}")
    assert (character.name, character.specialties) == (word, (word,))


def test_a_specialty_in_json_stays_the_number_that_was_typed(read):
    text = json.dumps(VEX).replace('"hacking", "pistols", "lying"', "1.10, 42, 1e3")
    assert read(text, "vex.json").specialties == ("1.10", "42", "1e3")


@pytest.mark.parametrize(
    ("sheet", "sentence"),
    [
        (VEX | {"wepons": []}, "'wepons' is not a known key; did you mean 'weapons'?"),
        (VEX | {"wepons": None}, "'wepons' is not a known key"),
        (vex_with(luck=3), "attributes: 'luck' is not a known key; remove it, or use one of: brain, skin"),
        (VEX | {"armor": 1}, "'armour' is given twice"),
        (vex_with(arms=True), "attributes.arms: true is not a number"),
        (VEX | {"armour": False}, "armour: false is not a number"),
        (vex_with(arms=2.5), "attributes.arms: 2.5 is not a whole number"),
        (vex_with(arms="two"), "attributes.arms: 'two' is not a whole number"),
        (vex_with(arms=0), "attributes.arms: 0 is too low; use 1 or more"),
        (vex_with(arms=float("nan")), "attributes.arms: 'NaN' is not a whole number"),
        ({"name": "Vex"}, "attributes: this is missing"),
        (VEX | {"flaws": "heights"}, "flaws: 'heights' is not a list"),
        (VEX | {"flaws": ["heights", " "]}, "flaws #2: this is too short"),
        (VEX | {"kind": "pet"}, "kind: 'pet' is not allowed; use 'crew' or 'baddie'"),
        (VEX | {"name": "V" * 121}, "name: this is too long; cut it to 120 characters"),
        (VEX | {"name": "\x1b[2J"}, "name: this holds the control character U+001B"),
        (VEX | {"name": "a\0b"}, "'name' holds a NUL or half an emoji"),
        (VEX | {"gear": ["\ud83d"]}, "'gear' holds a NUL or half an emoji"),
    ],
)
def test_a_mistake_is_told_with_its_file_field_and_fix(read, sheet, sentence):
    with pytest.raises(BadInput, match=r"vex\.json: ") as refusal:
        read(sheet)
    assert sentence in str(refusal.value)


def test_one_bad_item_is_one_mistake(read):
    with pytest.raises(BadInput) as refusal:
        read(VEX | {"weapons": [{"name": "axe", "size": "big", "type": "melee"}]})
    assert len(str(refusal.value).splitlines()) == 1


def test_a_health_that_is_not_skin_is_not_dropped_in_silence(read, caplog):
    read(VEX | {"health": 3})
    assert not caplog.text
    read(VEX | {"Health": 20})
    assert "Health starts at Skin (3)" in caplog.text


@pytest.mark.parametrize(
    ("content", "says"),
    [
        ({"cast": [VEX]}, "seems to be a scene, not a character"),
        ({"Baddies": [VEX]}, "seems to be a library of baddies, not a character"),
        ("- eggs\n- milk\n", "seems to be a list, not a character, which has a name and 'attributes'"),
        (VEX | {"endings": "happy"}, "'endings' is not a known key"),
    ],
)
def test_another_kind_of_file_is_named_but_a_stray_key_does_not_make_one(read, content, says):
    with pytest.raises(BadInput, match=says):
        read(content)
