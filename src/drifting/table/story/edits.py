"""The difference between two pieces of JSON, so that an event need not hold a whole panel.

This is a stored format. An edit is one of:
- an object, which edits the entries of an object by key, or those of a list by index and by `length`;
- a list of one, which holds the new value;
- anything else, which is the new value.
A JSON Patch would spell out the path of each change, and is several times as long.
"""

from typing import Any

_LENGTH = "length"
_ABSENT = object()


def edit_between(old: Any, new: Any) -> Any:
    """Objects keep the order of their keys, and so are replaced unless they have only grown."""
    if type(old) is type(new) is dict and list(new)[: len(old)] == list(old):
        return {
            key: edit_between(was, each)
            for key, each in new.items()
            if (was := old.get(key, _ABSENT)) != each
        }
    if type(old) is type(new) is list and old and new:
        return edit_between(_by_index(old[: len(new)]), _by_index(new)) | _resized(old, new)
    return [new] if isinstance(new, dict | list | tuple) else new


def _by_index(entries: list[Any]) -> dict[str, Any]:
    return {str(index): each for index, each in enumerate(entries)}


def _resized(old: list[Any], new: list[Any]) -> dict[str, int]:
    return {_LENGTH: len(new)} if len(new) < len(old) else {}


def edited(old: Any, edit: Any) -> Any:
    """Whatever the edit leaves alone is shared with `old`."""
    if not isinstance(edit, dict):
        return edit[0] if isinstance(edit, list) else edit
    if isinstance(old, list):
        entries = {key: each for key, each in edit.items() if key != _LENGTH}
        return list(edited(_by_index(old[: edit.get(_LENGTH)]), entries).values())
    return old | {key: edited(old.get(key), each) for key, each in edit.items()}
