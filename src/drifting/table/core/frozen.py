"""Values that never change. mypy holds the source to that: Python's own check makes them slow to build."""

from dataclasses import Field, dataclass, field
from typing import Any, TypeVar, dataclass_transform

T = TypeVar("T")


@dataclass_transform(frozen_default=True, kw_only_default=True, field_specifiers=(field, Field))
def frozen(kind: type[T]) -> type[T]:
    return dataclass(kw_only=True, unsafe_hash=True)(kind)


def altered(value: T, **fields: Any) -> T:
    """As `dataclasses.replace`, which is five times slower on an Actor, and would run often in a command."""
    changed = object.__new__(type(value))
    changed.__dict__ = value.__dict__ | fields
    assert len(changed.__dict__) == len(value.__dict__), f"{type(value).__name__} lacks one of {list(fields)}"
    return changed
