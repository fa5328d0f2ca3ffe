"""Lenient reading of what people type: letter case, other spellings, and hints for unknown keys."""

import re
from collections import Counter
from collections.abc import Iterable
from difflib import get_close_matches
from functools import cache
from typing import Annotated, Any
from unicodedata import normalize

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, model_validator

from drifting.rules.attributes import Attribute

_SYNONYMS = {
    **dict.fromkeys(["eyes and ears", "eyes & ears", "eyes_and_ears", "eyes-and-ears"], "eyes"),
    "armor": "armour",
    "specialities": "specialties",
    "speciality": "specialty",
}
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f\x7f-\x9f]")


def fixed_word(word: Any) -> Any:
    """Keys and fixed words match in any letter case, and under their other spellings."""
    if not isinstance(word, str):
        return word
    folded = " ".join(word.lower().split())
    return _SYNONYMS.get(folded, folded)


def name_key(name: str) -> str:
    """What names are compared by: neither letter case nor the way that an accent was typed matters."""
    return normalize("NFC", normalize("NFD", name).casefold())


def spelling_among(name: str, names: Iterable[str]) -> str | None:
    """The one of `names` that `name` means, as it is spelt there. An exact match comes first."""
    key = name_key(name)
    matches = [each for each in names if name_key(each) == key]
    return name if name in matches else next(iter(matches), None)


def _composed(given: Any) -> Any:
    # A few letters grow when normalised, which could take a stored name past its limit.
    return min(normalize("NFC", given), given, key=len) if isinstance(given, str) else given


def _not_boolean(given: Any) -> Any:
    if isinstance(given, bool):
        raise ValueError(f"{str(given).lower()} is not a number; write one in digits, such as 5")
    return given


def _boolean_as_word(given: Any) -> Any:
    return str(given).lower() if isinstance(given, bool) else given


def _printable(text: str) -> str:
    if found := _CONTROL.search(text):
        raise ValueError(f"this holds the control character U+{ord(found[0]):04X}; type it again")
    return text


AnyCase = BeforeValidator(fixed_word)
NotBoolean = BeforeValidator(_not_boolean)
BooleanAsWord = BeforeValidator(_boolean_as_word)
Composed = BeforeValidator(_composed)
Printable = AfterValidator(_printable)
AttributeInput = Annotated[Attribute, AnyCase]
PairInput = tuple[AttributeInput, AttributeInput]


class InputModel(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", coerce_numbers_to_str=True, allow_inf_nan=False)

    @classmethod
    def _tidied(cls, given: dict[Any, Any]) -> dict[Any, Any]:
        """Override this to drop or rewrite entries. Their keys are already in lower case."""
        return given

    @model_validator(mode="before")
    @classmethod
    def _fold_keys(cls, given: Any) -> Any:
        if not isinstance(given, dict):
            return given
        known = _known_keys(cls)
        folded = {key if key in known else fixed_word(key): value for key, value in given.items()}
        if len(folded) < len(given):
            [(twice, _)] = Counter(map(fixed_word, given)).most_common(1)
            raise ValueError(f"{twice!r:.60} is given twice; keep one of them")
        folded = cls._tidied(folded)
        if cls.model_config["extra"] == "forbid" and (unknown := [key for key in folded if key not in known]):
            raise ValueError(" ".join(_unknown_key(str(key)[:60], list(known)) for key in unknown[:5]))
        return folded


@cache
def _known_keys(model: type[InputModel]) -> dict[str, None]:
    keys: dict[str, None] = {}
    for name, field in model.model_fields.items():
        keys[field.validation_alias if isinstance(field.validation_alias, str) else name] = None
        if model.model_config.get("validate_by_name"):
            keys[name] = None
    return keys


def _unknown_key(key: str, known: list[str]) -> str:
    if nearest := get_close_matches(key, known, n=1):
        return f"{key!r} is not a known key; did you mean {nearest[0]!r}?"
    return f"{key!r} is not a known key; remove it, or use one of: {', '.join(known)}."
