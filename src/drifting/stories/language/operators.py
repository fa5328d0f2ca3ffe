"""The closures that formulas are made of."""

from collections.abc import Callable
from typing import Any

from drifting.stories.language.run import Run
from drifting.stories.language.story import Formula

Combine = Callable[[Any, Any], Any]

_SEQUENCES = (list, str)


def constant(value: Any) -> Formula:
    return lambda run: value


def variable(key: str) -> Formula:
    return lambda run: run.values.get(key, 0)


def binary(combine: Combine, left: Formula, right: Formula) -> Formula:
    return lambda run: combine(left(run), right(run))


def joined(every: bool, parts: list[Formula]) -> Formula:
    """By `and` if `every`, and otherwise by `or`."""
    if len(parts) == 1:
        return parts[0]
    first, rest = parts[0], joined(every, parts[1:])
    return (lambda run: first(run) and rest(run)) if every else (lambda run: first(run) or rest(run))


def call(called: Callable[..., Any], arguments: list[Formula]) -> Formula:
    """A function may go through any list or text that it is given."""

    def result(run: Run) -> Any:
        given = []
        for argument in arguments:
            value = argument(run)
            if type(value) in _SEQUENCES:
                run.toil(len(value))
            given.append(value)
        return called(run, *given)

    return result


def flat(items: list[Any]) -> list[Any]:
    """Lists within lists could double at every step."""
    if list in map(type, items):
        raise TypeError
    return items


def listing(parts: list[Formula]) -> Formula:
    def listed(run: Run) -> list[Any]:
        run.toil(len(parts))
        return flat([part(run) for part in parts])

    return listed


def loop(name: str, over: Formula, test: Formula | None, item: Formula | None, terms: int) -> Formula:
    """With no `item`, it gathers the entries themselves."""

    def gathered(run: Run) -> list[Any]:
        bound = run.bound
        outer, found, source = bound.get(name), [], over(run)
        run.toil(len(source) * terms)
        for bound[name] in source:
            if test is None or test(run):
                found.append(item(run) if item else bound[name])
        bound[name] = outer
        return flat(found)

    return gathered
