"""Specialties and Flaws are free text. A story knows when they count by the tags guessed from that text."""

import re
import tomllib
from pathlib import Path

from drifting.table.story.records import MOST_TAGS

TagTable = dict[str, dict[str, str]]

TAG_TABLE: TagTable = tomllib.loads(Path(__file__).with_name("tags.toml").read_text(encoding="utf-8"))
_CATCH_ALL = "nerve"  # so that every trait can matter until its player says better

TAGS: dict[str, str] = {tag: each["label"] for tag, each in TAG_TABLE.items()}


def guessed_tags(text: str) -> tuple[str, ...]:
    found = [
        tag
        for tag, each in TAG_TABLE.items()
        if re.search(rf"\b(?:{'|'.join(each['starts'].split())})", text, re.IGNORECASE)
    ]
    return tuple(found[:MOST_TAGS]) or (_CATCH_ALL,)
