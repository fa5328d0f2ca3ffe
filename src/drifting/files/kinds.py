"""Saying what a file seems to be, when it isn't the kind that was asked for."""

from drifting.errors import BadInput
from drifting.rules.input_model import fixed_word

_BY_FORMAT = {
    "drift-story": "a story",
    "drift-adventure": "an adventure",
    "drift-scene": "a scene",
    "drift-library": "a library of baddies",
    "drift-table": "part of a table's export",
}
_BY_KEY = {
    "opening": "a story",
    "endings": "a story",
    "cast": "a scene",
    "attributes": "a character",
    "line_of_sight": "a map",
    "baddies": "a library of baddies",
}
_WHAT_IT_HOLDS = {
    "a character": "has a name and 'attributes'",
    "a scene": "lists its characters under 'cast'",
    "a library of baddies": "lists them under 'baddies'",
}


def _likely_kinds(data: object) -> list[str]:
    """The likeliest first."""
    if not isinstance(data, dict):
        return ["a list" if isinstance(data, list) else "plain text"]
    given = {fixed_word(key): value for key, value in data.items()}
    declared = _BY_FORMAT.get(fixed_word(str(given.get("format"))).partition("/")[0])
    return [declared] if declared else [kind for key, kind in _BY_KEY.items() if key in given]


def refuse_other_kind(data: object, wanted: str, source: str) -> None:
    """`wanted` is such as "a story". A file of no known kind passes, to have its mistakes named."""
    if (kinds := _likely_kinds(data)) and wanted not in kinds:
        hint = f", which {_WHAT_IT_HOLDS[wanted]}" if wanted in _WHAT_IT_HOLDS else ""
        raise BadInput(f"{source}: this seems to be {kinds[0]}, not {wanted}{hint}; choose another file.")
