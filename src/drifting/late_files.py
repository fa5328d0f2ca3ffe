"""Shipped files that a browser downloads only when they are first needed. Anywhere else, none is late."""

from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")

awaited: dict[Path, Callable[[], Awaitable[None]]] = {}  # each file or folder, with what fetches it


class _NotHereYet(BaseException):
    """Not an `Exception`, so that nothing on its way takes it for a fault in a story."""


def needed(path: Path) -> Path:
    """Call it before reading, and only within work that is done aside."""
    if path in awaited:
        raise _NotHereYet(path)
    return path


async def with_files(work: Callable[[], T]) -> T:
    """Does the work, and starts it again after fetching each file that it lacked."""
    while True:
        try:
            return work()
        except _NotHereYet as lack:
            [path] = lack.args
        await awaited[path]()
        awaited.pop(path, None)
