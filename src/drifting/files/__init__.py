"""The one place that reads the JSON and YAML files that people type."""

import logging
from pathlib import Path

from drifting.files.kinds import refuse_other_kind
from drifting.files.parsing import parse_data, read_data
from drifting.files.validation import explained, validated
from drifting.rules.character import Character
from drifting.rules.input_model import fixed_word

__all__ = ["character_from", "explained", "parse_data", "read_character", "read_data", "validated"]


def character_from(data: object, source: str) -> Character:
    refuse_other_kind(data, "a character", source)
    return validated(Character, data, source)


def read_character(path: Path | str) -> Character:
    data = read_data(path)
    character = character_from(data, str(path))
    skin = character.attributes.skin
    assert isinstance(data, dict)
    if any(fixed_word(key) == "health" and str(value) != str(skin) for key, value in data.items()):
        logging.getLogger(__name__).warning(
            "%s: health is not used, because Health starts at Skin (%d). To change it, change skin.",
            path,
            skin,
        )
    return character
