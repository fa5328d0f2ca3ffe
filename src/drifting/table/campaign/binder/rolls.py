"""Rolls in plain words, such as "**Hack the door** (Brain + Eyes, hard)", as commands."""

import re
from collections import deque
from collections.abc import Iterator
from itertools import groupby
from typing import Any

from drifting.rules.attributes import ATTRIBUTES
from drifting.table.campaign.binder.shapes import RollSpan, Span
from drifting.table.campaign.binder.spans import is_bold, plain, take
from drifting.table.combat.totals import DIFFICULTIES

_LONGEST_LABEL = 120
_ATTRIBUTE = rf"(?:eyes (?:and|&) ears|{'|'.join(ATTRIBUTES)})"
_DIFFICULTY = "|".join(DIFFICULTIES)
_NUMBER = r"[-+−–]\d\d?"
# A difficulty counts only where its phrase ends: "easy with pepper" is for the Space Man to judge.
_ENDS = r"(?= ?(?:[,;:.!?)\]\n—]|$)| (?:roll|check|test)\b)"
_ROLL = re.compile(
    rf"\b(?:(?P<before>{_DIFFICULTY}) )?(?P<first>{_ATTRIBUTE})"
    rf"(?P<joint> ?[+&] ?| and | plus )(?P<second>{_ATTRIBUTE})\b"
    rf"(?:(?: roll| check| test)?(?:"
    rf" ?\((?P<bracketed>{_DIFFICULTY}|{_NUMBER})\)"
    rf"|(?: ?[,;:–—−-] | ?,| )(?P<after>{_DIFFICULTY}){_ENDS}"
    rf"|,? ?(?:at )?(?P<number>{_NUMBER})\b(?! ?(?:health|damage|credits|minutes|rounds)\b)"
    rf"))?",
    re.IGNORECASE | re.ASCII,
)
_SAID_BEFORE = re.compile(r"(?:\b(?:rolls?|check|test):? |\()$", re.IGNORECASE)
_SAID_AFTER = re.compile(r" (?:roll|check|test)\b", re.IGNORECASE)
_GAP = " \t(:,.–—-"


def with_rolls(spans: list[Span]) -> list[Span]:
    """A roll may cross from bold words to plain ones, so each run of text is read as a whole."""
    found: list[Span] = []
    for is_prose, run in groupby(spans, lambda span: span["kind"] == "text" and "code" not in span["styles"]):
        some = list(run)
        found += _split(some) if is_prose else some
    return found


def _split(run: list[Span]) -> Iterator[Span]:
    left, at = deque(run), 0
    for match in filter(_is_meant, _ROLL.finditer(plain(run).replace("\xa0", " "))):
        before = take(left, match.start() - at)
        take(left, len(match[0]))
        at = match.end()
        yield from before
        yield RollSpan(kind="roll", text=match[0], command=_command(match, _label(before)))
    yield from left


def _is_meant(match: re.Match[str]) -> bool:
    """A phrase such as "arms and legs" is only a roll where something else says so."""
    return bool(
        "+" in match["joint"]
        or (match["first"][0].isupper() and match["second"][0].isupper())
        or match.end() > match.end("second")
        or _SAID_BEFORE.search(match.string, max(0, match.start() - 10), match.start())
        or _SAID_AFTER.match(match.string, match.end())
    )


def _label(before: list[Span]) -> str:
    words = ""
    for span in reversed(before):
        if is_bold(span):
            words = span["text"] + words
        elif words or span["text"].strip(_GAP):
            break
    return " ".join(words.strip(_GAP).split())[:_LONGEST_LABEL].strip()


def _command(match: re.Match[str], label: str) -> dict[str, Any]:
    attributes = [match[each].split()[0].casefold() for each in ("first", "second")]
    command: dict[str, Any] = {"do": "task", "attributes": attributes}
    if said := match["bracketed"] or match["after"] or match["number"] or match["before"]:
        command["modifier"] = DIFFICULTIES.get(said.casefold()) or int(re.sub("[−–]", "-", said))
    if label:
        command["label"] = label
    return command
