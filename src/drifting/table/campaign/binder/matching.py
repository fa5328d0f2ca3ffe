"""Finds words among texts, whatever their case and accents."""

import re
from collections.abc import Iterable
from functools import lru_cache
from heapq import nlargest
from typing import NamedTuple
from unicodedata import normalize

from drifting.table.campaign.binder.shapes import HitKind, SearchHit, SearchResults, SnippetPiece

MOST_HITS = 40
_MOST_WORDS = 8
_BEFORE, _AFTER, _SLACK = 40, 110, 150  # in characters, around a match

_ASCII = bytes(range(128))
_ACCENT = re.compile("[\u0300-\u036f]")
_UNACCENTED = {"’": "'", "‘": "'", "\xa0": " ", "ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe"}
_MARKUP = re.compile(r"!?\[\[|\]\]|\[![\w-]+\]|[*`]|%%|^[ \t>#|-]+", re.MULTILINE)


class Searchable(NamedTuple):
    kind: HitKind
    id: str
    title: str
    text: str
    folded_text: str


def searchable(kind: HitKind, key: str, title: str, *texts: str) -> Searchable:
    text = "\n".join(filter(None, texts))
    return Searchable(kind, key, title, text, folded(text))


def folded(text: str) -> str:
    """Most texts have few letters beyond ASCII, and replacing just those is far quicker than normalising."""
    if not text.isascii():
        for letter in set(text.encode().translate(None, _ASCII).decode()):
            text = text.replace(letter, _plain(letter)) if _plain(letter) != letter else text
    return text.lower()


@lru_cache(10_000)
def _plain(letter: str) -> str:
    bare = normalize("NFC", _ACCENT.sub("", normalize("NFD", letter.casefold())))
    return _UNACCENTED.get(bare, bare)


def best_matches(query: str, among: Iterable[Searchable]) -> SearchResults:
    """Those that have every word, in their title or their text."""
    words = re.sub('["“”]', " ", folded(query)).split()[:_MOST_WORDS]
    phrase, found = " ".join(words), []
    for each in among if words else ():
        title = folded(each.title)
        if all(word in title or word in each.folded_text for word in words):
            in_title = title == phrase, f" {phrase}" in f" {title}", sum(word in title for word in words)
            found.append(((*in_title, f" {phrase}" in each.folded_text), each))
    hits = [
        SearchHit(kind=each.kind, id=each.id, title=each.title, snippet=_snippet(each, words))
        for _, each in nlargest(MOST_HITS, found, key=lambda pair: pair[0])
    ]
    return SearchResults(hits=hits, total=len(found))


def _snippet(found: Searchable, words: list[str]) -> list[SnippetPiece]:
    wanted = sorted({" ".join(words), *words}, key=len, reverse=True)
    at = next((at for each in wanted if (at := found.folded_text.find(each)) >= 0), 0)
    # Folding can change a text's length a little, so the match is looked for again near its place.
    at = at * len(found.text) // max(1, len(found.folded_text))
    begins, ends = max(0, at - _BEFORE - _SLACK), at + _AFTER + _SLACK
    near = " ".join(_MARKUP.sub("", found.text[begins:ends]).split())
    matches = _matches(near, wanted)
    first = max(matches, key=lambda span: span[1] - span[0], default=(0, 0))[0]
    start = near.find(" ", first - _BEFORE, first) + 1 if first > _BEFORE else 0
    start = start or max(0, first - _BEFORE)
    end = max(near.rfind(" ", first + _AFTER // 2, first + _AFTER), 0) or first + _AFTER
    end = len(near) if len(near) <= first + _AFTER else end
    pieces, at = [("…" if start or begins else "", False)], start
    for left, right in matches:
        if at <= left < end:
            pieces += (near[at:left], False), (near[left:right], True)
            at = right
    pieces.append((near[at:end] + ("…" if end < len(near) or ends < len(found.text) else ""), False))
    return [SnippetPiece(text=text, match=match) for text, match in pieces if text]


def _matches(text: str, wanted: list[str]) -> list[tuple[int, int]]:
    """Where each starts and ends in the text as it is written."""
    letters = list(map(_plain, text))
    places = [*(index for index, some in enumerate(letters) for _ in some), len(text)]
    found = re.finditer("|".join(map(re.escape, wanted)), "".join(letters))
    return [(places[each.start()], max(places[each.end()], places[each.end() - 1] + 1)) for each in found]
