"""Validation errors as sentences that name the field and the fix."""

import json
from collections.abc import Sequence
from typing import TypeVar

from pydantic import BaseModel, TypeAdapter, ValidationError
from pydantic_core import ErrorDetails

from drifting.errors import BadInput

T = TypeVar("T")

_MOST_SHOWN = 8
_WHOLE = "{given} is not a whole number; write one in digits, such as 5"
_NUMBER = "{given} is not a number; write one in digits, such as 5 or 1.5"
_YES_OR_NO = "{given} is neither true nor false; write one of those"
_LIST = "{given} is not a list; write its items in square brackets, with commas between them"
_MAPPING = "{given} is not a set of keys and values; write each key, a colon and its value"
_WORDING = {
    "missing": "this is missing; add it",
    "extra_forbidden": "this key is unknown; check its spelling, or remove it",
    "literal_error": "{given} is not allowed; use {expected}",
    "union_tag_invalid": "{tag!r} is unknown; use one of {expected_tags}",
    "value_error": "{error}",
    "greater_than_equal": "{given} is too low; use {ge} or more",
    "less_than_equal": "{given} is too high; use {le} or less",
    "greater_than": "{given} is too low; use more than {gt}",
    "less_than": "{given} is too high; use less than {lt}",
    "string_type": "{given} is not text; put quotes around it",
    "string_unicode": "this holds half an emoji; type it again",
    "string_too_short": "this is too short; write {min_length} or more characters",
    "string_too_long": "this is too long; cut it to {max_length} characters",
    "too_short": "there are too few items; give {min_length} or more",
    "too_long": "there are too many items; keep {max_length} at most",
    **dict.fromkeys(["int_type", "int_parsing", "int_from_float"], _WHOLE),
    **dict.fromkeys(["float_type", "float_parsing", "finite_number"], _NUMBER),
    **dict.fromkeys(["bool_type", "bool_parsing"], _YES_OR_NO),
    **dict.fromkeys(["list_type", "tuple_type", "set_type", "frozen_set_type"], _LIST),
    **dict.fromkeys(["dict_type", "model_type", "model_attributes_type"], _MAPPING),
}


def validated(model: type[T] | TypeAdapter[T], data: object, source: str) -> T:
    """`data` as a `model`, or BadInput with a line for each mistake, which starts with `source`."""
    try:
        if isinstance(model, TypeAdapter):
            return model.validate_python(data)
        if issubclass(model, BaseModel):
            return model.model_validate(data)
        return TypeAdapter(model).validate_python(data)
    except ValidationError as error:
        raise BadInput("\n".join(f"{source}: {line}" for line in explained(error.errors()))) from None


def explained(errors: Sequence[ErrorDetails]) -> list[str]:
    """A sentence for each of the first few of pydantic's errors."""
    lines = [_sentence(error) for error in errors[:_MOST_SHOWN]]
    if len(errors) > _MOST_SHOWN:
        lines.append(f"There are {len(errors) - _MOST_SHOWN} more mistakes.")
    return lines


def _sentence(error: ErrorDetails) -> str:
    wording = _WORDING.get(error["type"])
    problem = (
        wording.format(given=_shown(error["input"]), **error.get("ctx", {})) if wording else error["msg"]
    )
    place = "".join(f" #{part + 1}" if isinstance(part, int) else f".{part[:60]}" for part in error["loc"])
    sentence = f"{place.lstrip('. ')}: {problem}" if place else problem
    return sentence if sentence.endswith((".", "?")) else f"{sentence}."


def _shown(value: object) -> str:
    if value is None:
        return "an empty value"
    if isinstance(value, dict):
        return "a set of keys and values"
    if isinstance(value, list | tuple):
        return "a list"
    text = json.dumps(value) if isinstance(value, bool) else repr(value)
    return text if len(text) <= 60 else f"{text[:60]}…"
