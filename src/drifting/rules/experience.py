"""Getting better at things."""

from collections.abc import Mapping

SUCCESSES_FOR_EXPERIENCE = 5


def experience_due(successes: Mapping[str, int]) -> list[str]:
    """C5: the things at which someone has five or more successes."""
    return [thing for thing, count in successes.items() if count >= SUCCESSES_FOR_EXPERIENCE]
