"""Takes front matter and comments out of a page before it is parsed, as a comment may span any blocks.

Each comment leaves one private-use character in its place, which says which comment it was.
"""

import re
from typing import NamedTuple

from drifting.errors import BadInput
from drifting.files.parsing import parse_data

MARKS = "\U000f0000-\U000ffffd"
MARK = re.compile(f"([{MARKS}])")
_FIRST_MARK = 0xF0000
_MOST_COMMENTS = 60_000
_MOST_ALIASES = 50

_FRONT_MATTER = re.compile(r"\s*---[ \t]*\n((?:.*\n)*?)(?:---|\.\.\.)[ \t]*(?:\n|\Z)")
_OPENING = re.compile(r"(?<!`)%%|%%(?!`)|(?<!`)<!--|\^\[")
_BRACKET = re.compile(r"[\[\]]|\n[ \t>]*\n")
_FENCE = re.compile(r"([ \t>]*+(?:(?:[-*+]|\d+[.)]) [ \t>]*+)*+)(`{3,}(?=[^`]*$)|~{3,})")


class Marked(NamedTuple):
    text: str
    comments: list[str]

    def comment_at(self, mark: str) -> str:
        index = ord(mark) - _FIRST_MARK
        return self.comments[index] if index < len(self.comments) else ""


def tidied(text: str) -> str:
    """With one kind of line ending, and no byte order mark."""
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def without_front_matter(text: str) -> str:
    found = _FRONT_MATTER.match(text)
    return text[found.end() :] if found else text


def front_matter(text: str, *keys: str) -> object:
    """The value of the first of these keys that it has. What can't be read gives none, as in Obsidian."""
    found = _FRONT_MATTER.match(text)
    if not found or not any(key in found[1] for key in keys):
        return None
    try:
        fields = parse_data(found[1].encode(), "front matter")
    except BadInput:
        return None
    return next((fields[key] for key in keys if key in fields), None) if isinstance(fields, dict) else None


def aliases_in(text: str) -> tuple[str, ...]:
    """Other names for the page."""
    given = front_matter(text, "aliases", "alias")
    names = given if isinstance(given, list) else given.split(",") if isinstance(given, str) else []
    return tuple(name.strip() for name in names[:_MOST_ALIASES] if isinstance(name, str) and name.strip())


def with_comments_marked(text: str) -> Marked:
    """A comment that is never closed runs to the end of the page, or of the code fence that it is in."""
    comments = [""]  # the first mark stands for nothing
    kept: list[str] = []
    text = MARK.sub("\ufffd", text)
    at = fence_end = 0
    limit = len(text)
    while at < len(text):
        line_end = _end_of_line(text, at)
        if at >= fence_end:
            fence = _FENCE.match(text[at:line_end])
            limit, fence_end = _ends_of_fence(text, line_end, fence) if fence else (len(text), at)
        depth = _depth(text[at:line_end])
        while opening := _OPENING.search(text, at, line_end):
            inside, after = _comment(text, opening, limit)
            kept += text[at : opening.start()], chr(_FIRST_MARK + min(len(comments), _MOST_COMMENTS))
            first, *later = inside.split("\n")
            comments.append("\n".join([first, *(line.lstrip(" \t>") for line in later)]).strip())
            # What follows a comment that has left a quote must not join the quote.
            if any(_depth(line) < depth for line in later):
                kept.append("\n" + chr(_FIRST_MARK))
                depth = 0
            at, line_end = after, line_end if after <= line_end else _end_of_line(text, after)
        kept.append(text[at : line_end + 1])
        at = line_end + 1
    return Marked("".join(kept), comments)


def _comment(text: str, opening: re.Match[str], limit: int) -> tuple[str, int]:
    """What is in it, and where it ends."""
    start = opening.end()
    if opening[0] == "^[":  # a footnote, which may hold links, and ends with its paragraph at the latest
        unclosed = 1
        for found in _BRACKET.finditer(text, start, limit):
            unclosed += {"[": 1, "]": -1}.get(found[0], -unclosed)
            if not unclosed:
                return text[start : found.start()], found.start() + (found[0] == "]")
        return text[start:limit], limit
    closing = "%%" if opening[0] == "%%" else "-->"
    end = text.find(closing, start, limit)
    return (text[start:limit], limit) if end < 0 else (text[start:end], end + len(closing))


def _ends_of_fence(text: str, end: int, fence: re.Match[str]) -> tuple[int, int]:
    """Where its code ends, and where it does. It also closes with the quote or list item that holds it."""
    margin, depth = len(fence[1]), fence[1].count(">")
    in_list = bool(fence[1].strip(" \t>"))
    while end < len(text):
        line = text[end + 1 : _end_of_line(text, end + 1)]
        bare = line.strip(" \t>")
        if _depth(line) < depth or (in_list and bare and "".join(line[:margin].split()) != ">" * depth):
            break
        if bare.startswith(fence[2]) and not bare.strip(fence[2][0]):
            return end, end + len(line) + 1
        end += len(line) + 1
    return end, end


def _end_of_line(text: str, at: int) -> int:
    end = text.find("\n", at)
    return len(text) if end < 0 else end


def _depth(line: str) -> int:
    """How many quotes it is inside."""
    return line[: len(line) - len(line.lstrip(" \t>-*+.)0123456789"))].count(">")
