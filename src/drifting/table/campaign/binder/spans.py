"""The words of one paragraph, heading or cell, as a flat list of spans."""

import re
from collections import Counter, deque
from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from urllib.parse import unquote

from markdown_it.token import Token

from drifting.table.campaign.binder.links import Links, anchor_of
from drifting.table.campaign.binder.naming import PICTURES, without_suffix
from drifting.table.campaign.binder.private_text import MARK, Marked
from drifting.table.campaign.binder.shapes import (
    CommentSpan,
    LinkSpan,
    PictureSpan,
    Span,
    TextSpan,
    TextStyle,
    UrlSpan,
)

_LONGEST_ADDRESS = 1000
_STYLES: dict[str, TextStyle] = {"strong": "bold", "em": "italic", "s": "struck"}
_SAFE_ADDRESS = re.compile(r"https?://|mailto:", re.IGNORECASE)
_ANY_ADDRESS = re.compile(r"[a-z][a-z0-9+.-]*:|//", re.IGNORECASE)
_SIZE = re.compile(r"(?:^|\|) *([0-9]{1,4})(?:x[0-9]+)? *$")
_BLOCK_ID = re.compile(r" \^[a-zA-Z0-9-]+$")  # Obsidian adds one to a paragraph that is linked to


class SpanReader:
    def __init__(self, marked: Marked, links: Links) -> None:
        self._marked, self._links = marked, links

    def read(self, tokens: Sequence[Token]) -> list[Span]:
        spans: list[Span] = []
        opened: Counter[TextStyle] = Counter()
        left = iter(tokens)
        for token in left:
            styles = list(+opened)
            if token.tag in _STYLES:
                opened[_STYLES[token.tag]] += token.nesting
            elif token.type == "link_open":
                inner = self.read(list(_up_to_closing(left)))
                spans += self._linked(inner, str(token.attrs["href"]), styles)
            elif token.type == "image":
                inner = self.read(token.children or [])
                spans += [self._image(plain(inner), str(token.attrs["src"]), styles), *_comments(inner)]
            elif token.type == "wikilink":
                inner = self.text(token.content, styles)
                spans += [self._wikilink(plain(inner), bool(token.markup), styles), *_comments(inner)]
            elif token.type == "footnote":
                spans.append(self.comment(token.content))
            elif token.type == "code_inline":
                spans += self.text(token.content, [*styles, "code"])
            elif token.tag == "br":
                spans += self.text("\n", [])
            else:
                spans += self.text(_BLOCK_ID.sub("", token.content), styles)
        return spans

    def text(self, text: str, styles: list[TextStyle]) -> list[Span]:
        spans: list[Span] = []
        for index, piece in enumerate(MARK.split(text)):
            if index % 2 == 0 and piece:
                spans.append(TextSpan(kind="text", text=piece, styles=styles))
            elif index % 2 and (comment := self._marked.comment_at(piece)):
                spans.append(CommentSpan(kind="comment", text=comment))
        return spans

    def comment(self, text: str) -> CommentSpan:
        return CommentSpan(kind="comment", text="".join(span["text"] for span in self.text(text, [])))

    def _linked(self, inner: list[Span], address: str, styles: list[TextStyle]) -> list[Span]:
        """An address of any other kind, such as `javascript:`, leaves only the words."""
        words, rest = plain(inner), [span for span in inner if span["kind"] in ("comment", "picture")]
        if _is_safe(address):
            return [UrlSpan(kind="url", text=words or address, styles=styles, url=address), *rest]
        if _ANY_ADDRESS.match(address) or not 0 < len(address) <= _LONGEST_ADDRESS:
            return [_styled(span, styles) for span in inner]
        return [self._link(unquote(address), words, styles), *rest]

    def _image(self, words: str, address: str, styles: list[TextStyle]) -> Span:
        if _is_safe(address):
            return UrlSpan(kind="url", text=_SIZE.sub("", words) or address, styles=styles, url=address)
        if _ANY_ADDRESS.match(address) or len(address) > _LONGEST_ADDRESS:
            return TextSpan(kind="text", text=words, styles=styles)
        return self._embedded(unquote(address), words, styles)

    def _wikilink(self, inside: str, embedded: bool, styles: list[TextStyle]) -> Span:
        name, _, words = inside.replace("\\|", "|").partition("|")
        return (self._embedded if embedded else self._link)(name.strip(), words.strip(), styles)

    def _embedded(self, name: str, words: str, styles: list[TextStyle]) -> Span:
        file = name.replace("\\", "/").partition("#")[0]
        picture = self._links.picture(name) or self._links.picture(file)
        if not picture and not file.lower().endswith(PICTURES):
            return {**self._link(name, words, styles), "embedded": True}
        size = _SIZE.search(words)
        width = int(size[1]) if size else None
        return PictureSpan(kind="picture", text=_SIZE.sub("", words), name=file, picture=picture, width=width)

    def _link(self, written: str, words: str, styles: list[TextStyle]) -> LinkSpan:
        """A title may itself hold a `#`. With nothing before the `#`, it is a heading of the same page."""
        name, heading = written, ""
        if not (target := self._links.find(name)):
            name, _, heading = (each.strip() for each in written.replace("\\", "/").partition("#"))
            target = self._links.find(name) if name else self._links.itself()
        heading = "" if heading.startswith("^") else heading.rpartition("#")[2]
        whole = target and "/" in target["name"]
        return LinkSpan(
            kind="link",
            text=words or without_suffix(name if whole else name.rpartition("/")[2]) or heading,
            styles=styles,
            name=name,
            heading=anchor_of(heading) or None,
            to=target,
            embedded=False,
        )


def _up_to_closing(tokens: Iterator[Token]) -> Iterator[Token]:
    """An address in angle brackets can be a link inside a link."""
    depth = 1
    for token in tokens:
        depth += token.nesting if token.tag == "a" else 0
        if not depth:
            return
        yield token


def _is_safe(address: str) -> bool:
    return len(address) <= _LONGEST_ADDRESS and bool(_SAFE_ADDRESS.match(address))


def _comments(spans: list[Span]) -> list[Span]:
    return [span for span in spans if span["kind"] == "comment"]


def _styled(span: Span, styles: list[TextStyle]) -> Span:
    return {**span, "styles": sorted({*styles, *span["styles"]})} if span["kind"] == "text" else span


def _words(span: Span) -> str:
    return "" if span["kind"] in ("comment", "picture") else span["text"]


def plain(spans: Iterable[Span]) -> str:
    """Without comments and pictures."""
    return "".join(map(_words, spans))


def is_bold(span: Span) -> bool:
    return (span["kind"] == "text" or span["kind"] == "link") and "bold" in span["styles"]


def take(left: deque[Span], length: int) -> list[Span]:
    """So many characters of plain text, off the front."""
    taken: list[Span] = []
    while length:
        span = left.popleft()
        if len(_words(span)) > length:
            span, rest = copy(span), copy(span)
            span["text"], rest["text"] = span["text"][:length], span["text"][length:]
            left.appendleft(rest)
        taken.append(span)
        length -= len(_words(span))
    return taken


def after(spans: list[Span], length: int) -> list[Span]:
    """Without their first characters, but with any comment or picture that was among those."""
    left = deque(spans)
    return [*(span for span in take(left, length) if not _words(span)), *left]


def lines_of(spans: list[Span]) -> Iterator[list[Span]]:
    line: list[Span] = []
    for span in spans:
        if span["kind"] == "text" and span["text"] == "\n":
            yield line
            line = []
        else:
            line.append(span)
    yield line
