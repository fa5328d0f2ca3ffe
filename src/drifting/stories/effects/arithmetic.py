"""Numbers, lists and chance in formulas."""

from typing import Any

from drifting.stories.language.run import Run
from drifting.stories.language.scope import built_in, function


@built_in("true")
@built_in("TRUE")  # YAML spells it so too; Python's parser already knows True
def true(run: Run) -> bool:
    return True


@built_in("false")
@built_in("FALSE")
def false(run: Run) -> bool:
    return False


@built_in("nobody")
@built_in("nowhere")
def nothing(run: Run) -> str:
    return ""


@function("min")
def least(run: Run, *numbers: Any) -> Any:
    return min(numbers) if len(numbers) > 1 else min(numbers[0] if numbers else (), default=0)


@function("max")
def greatest(run: Run, *numbers: Any) -> Any:
    return max(numbers) if len(numbers) > 1 else max(numbers[0] if numbers else (), default=0)


@function("abs")
def size(run: Run, number: int) -> int:
    return abs(number)


@function("sum")
def total(run: Run, numbers: list[int]) -> int:
    return sum(numbers)


@function("count")
def count(run: Run, things: list[Any]) -> int:
    return sum(map(bool, things))


@function("any")
def some(run: Run, things: list[Any]) -> bool:
    return any(things)


@function("all")
def every(run: Run, things: list[Any]) -> bool:
    return all(things)


@function("first")
def first(run: Run, things: list[Any], how_many: int | None = None) -> Any:
    if how_many is not None:
        return things[:how_many]
    return things[0] if things else ""


@function("pick")
def pick(run: Run, things: list[Any]) -> Any:
    return run.pick(things) if things else ""


@function("shuffled")
def shuffled(run: Run, things: list[Any]) -> list[Any]:
    return run.shuffled(things)


@function("ranked")
def ranked(run: Run, things: list[Any], mark: str) -> list[Any]:
    return sorted(things, key=lambda each: -run.get(each, mark))


@function("roll")
def roll(run: Run, sides: int) -> int:
    drawn = run.draw(max(1, int(sides))) + 1
    return (sides + 1) // 2 if run.looking else drawn


@function("chance")
def chance(run: Run, percent: int) -> bool:
    return run.draw(100) < percent
