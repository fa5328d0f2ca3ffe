"""What turns one view into the next. Views share whatever didn't change, so most of it is never compared."""

from collections.abc import Mapping
from typing import Any

from drifting.server.frames import Change, Path


def changes_between(old: Mapping[str, Any], new: Mapping[str, Any]) -> list[Change]:
    """It goes into objects, and into a section that is a list. Deeper lists are cheaper to send whole."""
    changes: list[Change] = []
    for name, section in new.items():
        was = old[name]
        if section is was:
            continue
        if type(section) is list and type(was) is list and len(section) == len(was):
            for index, member in enumerate(section):
                if member is not was[index] and member != was[index]:
                    _add(changes, (name, index), was[index], member)
        elif section != was:
            _add(changes, (name,), was, section)
    return changes


def _add(changes: list[Change], path: Path, was: Any, now: Any) -> None:
    if type(now) is dict and type(was) is dict and now.keys() == was.keys():
        for key, value in now.items():
            if value is not was[key] and value != was[key]:
                _add(changes, (*path, key), was[key], value)
    else:
        changes.append((path, now))
