"""How a host runs slow work so that its other tables play on."""

from collections.abc import Callable
from typing import Protocol, TypeVar

T = TypeVar("T")


class Aside(Protocol):
    """A server uses a thread. States are immutable, so the work may read one."""

    async def __call__(self, work: Callable[[], T], /) -> T: ...


async def at_once(work: Callable[[], T], /) -> T:
    """For a host with one table, which keeps nobody else waiting."""
    return work()
