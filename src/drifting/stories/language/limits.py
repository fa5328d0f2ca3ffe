"""How much a story may ask of a table. docs/story-language.md states each limit."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TypeVar

from drifting.stories.language.format import LONGEST_TEXT
from drifting.stories.language.story import StoryFault

T = TypeVar("T")

MOST_TOIL = 200_000  # between two choices; a step, a term of a formula and an entry of a list are one each
CHARACTERS_A_TOIL = 20  # of text that is made or stored
HEAVY_TOIL = 100  # an option that is offered, or a command to the table
MOST_BEATS_UNASKED = 300
DEEPEST_ROUTINE = 12
MOST_BLANKS = 1000  # in one text
MOST_ENTRIES = 500  # of a list that is kept
LARGEST_VALUE = 10**32  # beyond any number that a file can spell out
MOST_BEAT_BYTES = 2**20

TOO_MUCH_TOIL = (
    f"it takes over {MOST_TOIL:,} steps between two choices; "
    "look for loops within loops, or a loop with no way out."
)


def keepable(value: T, place: str) -> T:
    """A value that is kept can be built on, and so could double at every step."""
    if isinstance(value, int | float):
        if abs(value) < LARGEST_VALUE:
            return value
        raise StoryFault(f"{place}: this number has grown past 32 digits; keep it smaller.")
    if isinstance(value, list) and len(value) > MOST_ENTRIES:
        raise StoryFault(f"{place}: this list has over {MOST_ENTRIES} entries; keep fewer.")
    if len(str(value)) > LONGEST_TEXT:
        raise StoryFault(f"{place}: this comes to over {LONGEST_TEXT:,} characters; keep it shorter.")
    return value


@contextmanager
def as_faults() -> Iterator[None]:
    """Stories are people's own data, so whatever they trip over is a mistake in the story."""
    try:
        yield
    except StoryFault:
        raise
    except RecursionError:
        raise StoryFault("A word or a formula uses itself without end; give it a way out.") from None
    except (LookupError, TypeError, ValueError, AttributeError, ArithmeticError) as error:
        raise StoryFault(f"A value is missing, or of the wrong kind ({error!r:.100}).") from None
