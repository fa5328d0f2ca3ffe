"""What has been worked out from a record is kept until nothing else holds that record."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar
from weakref import WeakKeyDictionary

from drifting.table.core.records import Record

R = TypeVar("R", bound=Record)
T = TypeVar("T")


def once_for_each(work_out: Callable[[R], T]) -> Callable[[R], T]:
    kept: WeakKeyDictionary[R, T] = WeakKeyDictionary()

    @wraps(work_out)
    def recall(record: R) -> T:
        if (found := kept.get(record)) is None:
            found = kept[record] = work_out(record)
        return found

    return recall
