"""Keeps what was worked out from a map's records for as long as those records stand.

Without it, a player's view of a revealed map 600 m square takes a fifth more CPU.
"""

from collections import OrderedDict
from collections.abc import Callable
from functools import wraps
from typing import ParamSpec, TypeVar

from drifting.table.core.records import Record

P = ParamSpec("P")
T = TypeVar("T")
_BY_IDENTITY = (Record, dict)


def remembered(size: int) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """Like `lru_cache`, but a record or a part matches only itself, which is far quicker than hashing it."""

    def decorate(build: Callable[P, T]) -> Callable[P, T]:
        # Holding on to the arguments keeps their ids from being used again.
        kept: OrderedDict[tuple[object, ...], tuple[T, object]] = OrderedDict()

        @wraps(build)
        def recall(*args: P.args, **kwargs: P.kwargs) -> T:
            key = tuple([id(each) if isinstance(each, _BY_IDENTITY) else each for each in args])
            entry = kept.pop(key, None) or (build(*args, **kwargs), args)
            kept[key] = entry
            if len(kept) > size:
                kept.popitem(last=False)
            return entry[0]

        return recall

    return decorate
