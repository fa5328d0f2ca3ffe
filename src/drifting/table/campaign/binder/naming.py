"""How titles, file names and links are compared."""

import re
from functools import lru_cache

from drifting.rules.input_model import name_key

MARKDOWN = (".md", ".markdown")
PICTURES = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".avif")

# Longer numbers, such as years, are part of a title.
_NUMBERED = re.compile(r"([0-9]{1,3}|0[0-9]{1,5}) +(?:[-–] +)?(\S.*)")


@lru_cache(20_000)
def title_key(name: str) -> str:
    """Letter case, spacing and the shape of an apostrophe don't matter."""
    return " ".join(name_key(name).replace("’", "'").split())


def number_and_title(name: str) -> tuple[int | None, str]:
    found = _NUMBERED.fullmatch(name)
    return (int(found[1]), found[2]) if found else (None, name)


def without_suffix(name: str) -> str:
    return name.rpartition(".")[0] if name.lower().endswith(MARKDOWN) else name


def keys_of_link(name: str) -> list[str]:
    """What a link may mean, likeliest first: a title with a slash in it, or a file at the end of a path."""
    last = without_suffix(name.rpartition("/")[2])
    return list(dict.fromkeys(map(title_key, (name, last, number_and_title(last)[1]))))


def natural(title: str) -> list[str]:
    """Sorts Evening 2 before Evening 10."""
    return [part.zfill(12) if part.isdigit() else part for part in re.split(r"([0-9]+)", title_key(title))]
