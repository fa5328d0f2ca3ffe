"""How a host runs slow work so that its other tables play on, and answers those who wait."""

import asyncio
from collections.abc import Callable
from typing import Protocol, TypeVar

T = TypeVar("T")


class Aside(Protocol):
    """A server uses a thread. States are immutable, so the work may read one."""

    async def __call__(self, work: Callable[[], T], /) -> T: ...


async def at_once(work: Callable[[], T], /) -> T:
    """For a host with one table, which keeps nobody else waiting."""
    return work()


def resolve(future: asyncio.Future[T], result: T | Exception) -> None:
    """Unless whoever was waiting for it has gone."""
    if future.done():
        return
    if isinstance(result, Exception):
        future.set_exception(result)
    else:
        future.set_result(result)
