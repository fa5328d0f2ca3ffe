"""Numbers, lists and spans of time as people say them."""

from collections.abc import Sequence

_UNITS = (("week", 604800), ("day", 86400), ("hour", 3600), ("minute", 60), ("second", 1))


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def counted(number: float, one: str, many: str | None = None) -> str:
    return f"{number:g} {one if number == 1 else many or one + 's'}"


def listed(items: Sequence[str], if_empty: str = "nobody") -> str:
    """A, B and C"""
    if len(items) < 2:
        return items[0] if items else if_empty
    return f"{', '.join(items[:-1])} and {items[-1]}"


def capitalised(text: str) -> str:
    """Unlike `str.capitalize`, it leaves the other letters as they are."""
    return text[:1].upper() + text[1:]


def duration(seconds: float) -> str:
    """The two largest units."""
    spans, left = [], round(seconds)
    for unit, size in _UNITS:
        number, left = divmod(left, size)
        if number:
            spans.append(counted(number, unit))
    return " and ".join(spans[:2]) or "no time"


def terms(parts: Sequence[tuple[str, int]]) -> str:
    """Brain 9 + Fingers 8 − wounds 1"""
    return " ".join(
        [f"{'−' if value < 0 else '+'} {label} {abs(value)}" for label, value in parts]
    ).removeprefix("+ ")


def sum_of(parts: Sequence[tuple[str, int]]) -> str:
    return f"{terms(parts)} = {sum(value for _, value in parts)}".replace("= -", "= −")


def zone_name(zone: str) -> str:
    """Everyone starts in the zone with no name."""
    return zone or "Where it all began"
