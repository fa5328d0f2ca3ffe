"""Numbers as people say them."""

from collections.abc import Sequence

from drifting.table.core.records import Part

_UNITS = (("week", 604800), ("day", 86400), ("hour", 3600), ("minute", 60), ("second", 1))


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def counted(number: float, one: str, many: str | None = None) -> str:
    return f"{number:g} {one if number == 1 else many or one + 's'}"


def duration(seconds: float) -> str:
    """The two largest units."""
    spans, left = [], round(seconds)
    for unit, size in _UNITS:
        number, left = divmod(left, size)
        if number:
            spans.append(counted(number, unit))
    return " and ".join(spans[:2]) or "no time"


def terms(parts: Sequence[Part]) -> str:
    """Brain 9 + Fingers 8 − wounds 1"""
    return " ".join(
        [f"{'−' if value < 0 else '+'} {label} {abs(value)}" for label, value in parts]
    ).removeprefix("+ ")


def sum_of(parts: Sequence[Part]) -> str:
    return f"{terms(parts)} = {sum(value for _, value in parts)}".replace("= -", "= −")


def zone_name(zone: str) -> str:
    """Everyone starts in the zone with no name."""
    return zone or "Where it all began"
