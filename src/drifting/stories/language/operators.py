"""The closures that formulas are made of. Each common shape has its own, which saves a call or two."""

import operator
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
    if combine is operator.sub:
        return lambda run: left(run) - right(run)
    if combine is plus:
        return lambda run: left(run) - -right(run)
    return lambda run: combine(left(run), right(run))


def plus(a: Any, b: Any) -> Any:
    return a - -b  # so that text and lists are refused


def with_constant(combine: Combine, left: Formula, value: Any) -> Formula:
    if combine is plus and isinstance(value, int):
        combine, value = operator.sub, -value
    return lambda run: combine(left(run), value)


def variable_with_constant(combine: Combine, key: str, value: Any) -> Formula:
    if combine is plus and isinstance(value, int):
        combine, value = operator.sub, -value
    return lambda run: combine(run.values.get(key, 0), value)


def with_variable(combine: Combine, left: Formula, key: str) -> Formula:
    return lambda run: combine(left(run), run.values.get(key, 0))


def two_variables(combine: Combine, first: str, second: str) -> Formula:
    return lambda run: combine(run.values.get(first, 0), run.values.get(second, 0))


def joined(every: bool, parts: list[Formula]) -> Formula:
    if len(parts) == 1:
        return parts[0]
    if len(parts) == 2:
        a, b = parts
        return (lambda run: a(run) and b(run)) if every else (lambda run: a(run) or b(run))
    a, b, c = parts[0], parts[1], joined(every, parts[2:])
    return (lambda run: a(run) and b(run) and c(run)) if every else (lambda run: a(run) or b(run) or c(run))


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


def mark_of(whose: Formula, name: str) -> Formula:
    """A mark is in `values` or nowhere."""

    def read(run: Run) -> Any:
        bearer = whose(run)
        return run.get(bearer, name) if bearer in run.truths else run.values.get(f"{bearer}.{name}", 0)

    return read


def mark_of_bound(whose: str, name: str) -> Formula:
    def read(run: Run) -> Any:
        bearer = run.bound[whose]
        return run.get(bearer, name) if bearer in run.truths else run.values.get(f"{bearer}.{name}", 0)

    return read
