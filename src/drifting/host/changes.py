"""What turns one view into the next. Views share whatever didn't change, so most of it is never compared."""

from collections.abc import Mapping
from itertools import compress, count
from operator import is_not
from typing import Any

from drifting.host.frames import Change, Path


class Differences:
    """For the views that several seats have of one change. A card that they share is compared once."""

    def __init__(self) -> None:
        # Holding on to both members keeps their ids from being used again.
        self._known: dict[tuple[object, ...], tuple[list[Change], object, object]] = {}

    def between(self, old: Mapping[str, Any], new: Mapping[str, Any]) -> list[Change]:
        """It goes into objects, and into a section that is a list. Deeper lists are cheaper to send whole.

        Both views have their sections in one order.
        """
        changes: list[Change] = []
        for name in compress(new, map(is_not, old.values(), new.values())):
            was, section = old[name], new[name]
            if type(section) is list and type(was) is list and len(section) == len(was):
                for index in compress(count(), map(is_not, was, section)):
                    changes += self._in_member(name, index, was[index], section[index])
            elif section != was:
                _add(changes, (name,), was, section)
        return changes

    def _in_member(self, name: str, index: int, was: object, now: object) -> list[Change]:
        key = name, index, id(was), id(now)
        known = self._known.get(key)
        if known is None:
            known = self._known[key] = [], was, now
            if now != was:
                _add(known[0], (name, index), was, now)
        return known[0]


def _add(changes: list[Change], path: Path, was: Any, now: Any) -> None:
    if type(now) is dict and type(was) is dict and list(now) == list(was):
        for key in compress(now, map(is_not, was.values(), now.values())):
            if now[key] != was[key]:
                _add(changes, (*path, key), was[key], now[key])
    else:
        changes.append((path, now))
