"""Answers that are kept for as long as the object that they are about."""

from collections.abc import Callable
from functools import lru_cache, partial, wraps
from typing import Concatenate, ParamSpec, TypeVar
from weakref import proxy

Owner = TypeVar("Owner")
P = ParamSpec("P")
T = TypeVar("T")


def cached(size: int) -> Callable[[Callable[Concatenate[Owner, P], T]], Callable[Concatenate[Owner, P], T]]:
    """Like `lru_cache`, but the first argument holds the cache.

    It makes no circle of references, so a large map is freed as soon as it is dropped. It takes no lock,
    whereas `cached_property` in Python 3.11 makes every map wait for the one that is being worked on.
    """

    def decorate(function: Callable[Concatenate[Owner, P], T]) -> Callable[Concatenate[Owner, P], T]:
        name = f"cache of {function.__module__}.{function.__qualname__}"

        @wraps(function)
        def recall(owner: Owner, /, *args: P.args, **kwargs: P.kwargs) -> T:
            held = vars(owner)
            if name not in held:
                held[name] = lru_cache(size)(partial(function, proxy(owner)))
            result: T = held[name](*args, **kwargs)
            return result

        return recall

    return decorate
