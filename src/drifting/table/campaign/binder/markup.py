"""Reads a page's Markdown into blocks."""

import re
from collections.abc import Iterator, Sequence
from itertools import count, takewhile
from typing import Literal, NamedTuple

from markdown_it.token import Token

from drifting.table.campaign.binder.cues import cue_in
from drifting.table.campaign.binder.folders import text_of
from drifting.table.campaign.binder.links import Links, Names, anchor_of
from drifting.table.campaign.binder.naming import keys_of_link
from drifting.table.campaign.binder.private_text import tidied, with_comments_marked, without_front_matter
from drifting.table.campaign.binder.public import public
from drifting.table.campaign.binder.records import Page
from drifting.table.campaign.binder.rolls import with_rolls
from drifting.table.campaign.binder.shapes import (
    Block,
    CalloutBlock,
    CodeBlock,
    HeadingBlock,
    ListBlock,
    ParagraphBlock,
    QuoteBlock,
    QuoteSpeaker,
    RuleBlock,
    Span,
    TableBlock,
    TextSpan,
)
from drifting.table.campaign.binder.spans import SpanReader, after, is_bold, lines_of, plain
from drifting.table.campaign.binder.syntax import CALLOUT, TooTangled, tokens_of
from drifting.table.core.state import State

# Whose words these are: the Space Man's notes, a callout of his, or what he reads aloud.
Voice = Literal["notes", "callout", "aloud"]

_LONGEST_SPEAKER = 60
_ALIGNMENTS: dict[object, Literal["left", "center", "right"]] = {
    "text-align:center": "center",
    "text-align:right": "right",
}
_CALLOUT_IN_CODE = re.compile(r"^[ \t>]*+\[!\w[^\[\]\n]*+\]", re.MULTILINE)
_TANGLED = "This page has too much markup to lay out, so it is shown as typed. Split it into shorter pages."


def blocks_of(state: State, page: Page, names: Names | None = None) -> list[Block]:
    """With its links resolved. For many pages, pass the same `names` each time."""
    return blocks(text_of(state, page), Links(names or Names(state), page))


def blocks(text: str, links: Links | None = None) -> list[Block]:
    links = links or Links(Names(State()), Page(id="", title=""))
    marked = with_comments_marked(without_front_matter(tidied(text)))
    try:
        tokens = tokens_of(marked.text)
    except TooTangled:
        as_typed = CodeBlock(kind="code", spans=[_text(text)])
        return [CalloutBlock(kind="callout", style="warning", title=[_text(_TANGLED)], blocks=[as_typed])]
    found = _Reader(SpanReader(marked, links), links).blocks(_tree(tokens), "notes")
    if found and found[0]["kind"] == "heading" and _repeats_title(found[0], links):
        del found[0]
    return found


class _Node(NamedTuple):
    token: Token
    children: list["_Node"]


def _tree(tokens: list[Token]) -> list[_Node]:
    """Of blocks only. The library's own tree would recurse into emphasis, which has no limit of depth."""
    unclosed: list[list[_Node]] = [[]]
    for token in tokens:
        if token.nesting < 0:
            unclosed.pop()
            continue
        unclosed[-1].append(node := _Node(token, []))
        if token.nesting > 0:
            unclosed.append(node.children)
    return unclosed[0]


class _Reader:
    def __init__(self, spans: SpanReader, links: Links) -> None:
        self._spans, self._links = spans, links
        self._indexes = count()

    def blocks(self, nodes: Sequence[_Node], voice: Voice) -> list[Block]:
        """A callout takes all that follows it, up to the next."""
        before, *callouts = _split_at_callouts(nodes)
        return [
            *(block for node in before for block in self._block(node, voice)),
            *map(self._callout, callouts),
        ]

    def _block(self, node: _Node, voice: Voice) -> Iterator[Block]:
        token, kind = node.token, node.token.type.removesuffix("_open")
        if kind == "paragraph":
            yield from self._paragraph(self._inline(node), voice)
        elif kind == "heading":
            spans = self._words(node, voice)
            anchor = anchor_of(plain(spans))
            yield HeadingBlock(kind="heading", level=int(token.tag[1]), anchor=anchor, spans=spans)
        elif kind == "blockquote":
            before, *callouts = _split_at_callouts(node.children)
            if before:
                yield self._quote(before, voice)
            yield from map(self._callout, callouts)
        elif kind in ("bullet_list", "ordered_list"):
            start = int(token.attrs.get("start", 1)) if kind == "ordered_list" else None
            items = [self.blocks(item.children, voice) for item in node.children]
            yield ListBlock(kind="list", start=start, items=items)
        elif kind == "table":
            rows = [row.children for section in node.children for row in section.children]
            yield TableBlock(
                kind="table",
                rows=[[self._words(cell, voice) for cell in row] for row in rows],
                align=[_ALIGNMENTS.get(cell.token.attrs.get("style"), "left") for cell in rows[0]],
            )
        elif kind == "hr":
            yield RuleBlock(kind="rule")
        elif kind == "footnote":
            yield ParagraphBlock(kind="paragraph", spans=[self._spans.comment(token.content)])
        else:
            yield self._code(token.content.rstrip("\n"))

    def _code(self, text: str) -> CodeBlock:
        """A fence that was left open may have swallowed a callout, so all from there on is his own."""
        callout = _CALLOUT_IN_CODE.search(text)
        shown, his = (text[: callout.start()], text[callout.start() :]) if callout else (text, "")
        return CodeBlock(
            kind="code", spans=self._spans.text(shown, []) + [self._spans.comment(his)] * bool(his)
        )

    def _inline(self, node: _Node) -> list[Span]:
        return self._spans.read(node.children[0].token.children or [])

    def _words(self, node: _Node, voice: Voice) -> list[Span]:
        return self._inline(node) if voice == "aloud" else with_rolls(self._inline(node))

    def _paragraph(self, spans: list[Span], voice: Voice) -> Iterator[Block]:
        if voice == "aloud":
            yield ParagraphBlock(kind="paragraph", spans=spans)
            return
        prose: list[Span] = []
        for line in lines_of(spans):
            if cue := cue_in(line, self._links):
                if prose:
                    yield ParagraphBlock(kind="paragraph", spans=prose)
                yield cue
                prose = []
            elif line:
                prose += [_text("\n")] * bool(prose) + with_rolls(line)
        if prose:
            yield ParagraphBlock(kind="paragraph", spans=prose)

    def _quote(self, nodes: Sequence[_Node], voice: Voice) -> QuoteBlock:
        inside = self.blocks(nodes, "callout" if voice == "callout" else "aloud")
        quote = QuoteBlock(kind="quote", index=None, speaker=None, blocks=inside)
        if voice == "notes" and public(inside):
            quote["index"] = next(self._indexes)
            if inside[0]["kind"] == "paragraph":
                quote["speaker"] = self._take_speaker(inside[0])
        return quote

    def _take_speaker(self, paragraph: ParagraphBlock) -> QuoteSpeaker | None:
        spans = paragraph["spans"]
        bold = list(takewhile(is_bold, spans))
        name = plain(bold).rstrip(": ")
        opening = (
            re.match(rf"{re.escape(name)} ?:\s*", plain(spans)) if len(name) <= _LONGEST_SPEAKER else None
        )
        if not name or not opening or opening.end() == len(plain(spans)):
            return None
        paragraph["spans"] = after(spans, opening.end())
        meant = next((span["name"] for span in bold if span["kind"] == "link"), name)
        person = self._links.find(meant, ["person"])
        return QuoteSpeaker(name=name, person=person["id"] if person else None)

    def _callout(self, nodes: Sequence[_Node]) -> CalloutBlock:
        first, *rest = nodes
        spans = self._inline(first)
        opening = CALLOUT.match(plain(spans))
        spans = after(spans, opening.end()) if opening else spans
        title = next(lines_of(spans))
        inside = [*self._paragraph(spans[len(title) + 1 :], "callout"), *self.blocks(rest, "callout")]
        style = opening[1].partition("|")[0].strip().lower() if opening else "note"
        return CalloutBlock(kind="callout", style=style, title=with_rolls(title), blocks=inside)


def _split_at_callouts(nodes: Sequence[_Node]) -> list[list[_Node]]:
    groups: list[list[_Node]] = [[]]
    for node in nodes:
        if node.token.type == "callout":
            groups.append([])
        else:
            groups[-1].append(node)
    return groups


def _repeats_title(heading: HeadingBlock, links: Links) -> bool:
    words = plain(heading["spans"])
    return heading["level"] == 1 and bool(links.names.keys_of(links.page) & set(keys_of_link(words)))


def _text(text: str) -> TextSpan:
    return TextSpan(kind="text", text=text, styles=[])
