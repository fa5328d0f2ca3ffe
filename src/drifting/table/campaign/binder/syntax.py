"""CommonMark with tables, and what Obsidian adds to it: links by name, callouts and footnotes."""

import re
from dataclasses import dataclass

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, paragraph
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from drifting.table.campaign.binder.private_text import MARKS

# About ten times what the longest page of ordinary prose takes.
_MOST_STEPS = 150_000
_MOST_TOKENS = 60_000
_DEEPEST = 24

CALLOUT = re.compile(rf"[\s{MARKS}]*+\[!([^\[\]\n]+)\][+-]?[ \t]*")
WIKILINK = re.compile(r"(!?)\[\[([^\[\]\n]{1,500})\]\]")
_CALLOUT_LINE = re.compile(rf"^([ \t>*+\-\d.)]*>)(?={CALLOUT.pattern})[ \t]*")
_FOOTNOTE = re.compile(r"\[\^[^\[\]\s]{1,100}\]")
_ADDRESS = re.compile(r"://[^\s<>]*[^\s<>.,;:!?'\"”’)*_~]")
_HIGHLIGHT = re.compile(r"==(?=\S)[^=\n]{1,500}==")
_EVERY_BLOCK = ["paragraph", "reference", "blockquote", "list"]


class TooTangled(Exception):
    """The page would take too long to read."""


@dataclass
class _Reading:
    callout_lines: set[int]
    lines_after_callouts: set[int]  # up to the next blank line
    steps: int = 0

    def step(self, tokens: list[Token], cost: int = 1) -> None:
        self.steps += cost
        if self.steps > _MOST_STEPS or len(tokens) > _MOST_TOKENS:
            raise TooTangled


def tokens_of(text: str) -> list[Token]:
    """Raises `TooTangled` rather than take long."""
    reading = _Reading(set(), set())
    lines, after_callout = text.split("\n"), False
    for number, line in enumerate(lines):
        # However far it is indented, a callout must not pass for more of the quote above it.
        lines[number], is_callout = _CALLOUT_LINE.subn(r"\1 ", line)
        after_callout = bool(is_callout or (after_callout and line.strip()))
        if is_callout:
            reading.callout_lines.add(number)
        if after_callout:
            reading.lines_after_callouts.add(number)
    return _PARSER.parse("\n".join(lines), {"reading": reading})


def _count_block(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    state.env["reading"].step(state.tokens)
    if state.level > _DEEPEST:
        raise TooTangled
    return False


def _count_inline(state: StateInline, silent: bool) -> bool:
    state.env["reading"].step(state.tokens, 1 + state.level)  # each open bracket looks over what follows it
    return False


def _text_of_line(state: StateBlock, line: int) -> str:
    return state.src[state.bMarks[line] + state.tShift[line] : state.eMarks[line]]


def _end_of_quote(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """CommonMark lets a line with no `>` carry a quote on. Here it is his own, so only a callout takes it."""
    in_quote = silent and state.parentType == "blockquote"
    return in_quote and line not in state.env["reading"].lines_after_callouts


def _callout(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """Leaves a token before the paragraph that it begins."""
    if line not in state.env["reading"].callout_lines or not CALLOUT.match(_text_of_line(state, line)):
        return False
    if not silent:
        state.push("callout", "", 0)
        paragraph(state, line, end, False)
    return True


def _footnote(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """It takes the lines that follow it, and after a blank line those that are indented."""
    text = _text_of_line(state, line)
    if not (label := _FOOTNOTE.match(text)) or not text.startswith(":", label.end()):
        return False
    if not silent:
        last = line
        for later in range(line + 1, end):
            if state.isEmpty(later):
                continue
            if later > last + 1 and state.sCount[later] - state.blkIndent < 2:
                break
            last = later
        lines = (_text_of_line(state, each) for each in range(line, last + 1))
        state.push("footnote", "", 0).content = "\n".join(lines)
        state.line = last + 1
    return True


def _bracketed(state: StateInline, silent: bool) -> bool:
    """A link by name, or a footnote's mark."""
    link = WIKILINK.match(state.src, state.pos, state.posMax)
    if not (found := link or _FOOTNOTE.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        token = state.push("wikilink" if link else "footnote", "", 0)
        token.markup, token.content = link.groups() if link else ("", found[0])
    state.pos = found.end()
    return True


def _bare_address(state: StateInline, silent: bool) -> bool:
    """The parser stops at the colon, by when the scheme is in its pending text."""
    if silent or state.linkLevel or not state.src.startswith("://", state.pos):
        return False
    scheme = next((each for each in ("https", "http") if state.pending.endswith(each)), None)
    if not scheme or not (rest := _ADDRESS.match(state.src, state.pos, state.posMax)):
        return False
    state.pending = state.pending.removesuffix(scheme)
    state.push("link_open", "a", 1).attrs = {"href": state.md.normalizeLink(scheme + rest[0])}
    state.push("text", "", 0).content = scheme + rest[0]
    state.push("link_close", "a", -1)
    state.pos = rest.end()
    return True


def _highlight(state: StateInline, silent: bool) -> bool:
    """`==Words==` are shown as bold."""
    if silent or not (found := _HIGHLIGHT.match(state.src, state.pos, state.posMax)):
        return False
    end = state.posMax
    state.push("strong_open", "strong", 1)
    state.pos, state.posMax = found.start() + 2, found.end() - 2
    state.md.inline.tokenize(state)
    state.push("strong_close", "strong", -1)
    state.pos, state.posMax = found.end(), end
    return True


class _Parser(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        """Every link is parsed, so that one which leads nowhere safe can be shown as its words."""
        return True


_PARSER = _Parser("js-default", {"maxNesting": _DEEPEST + 5})
_PARSER.block.ruler.before("table", "count", _count_block, {"alt": _EVERY_BLOCK})
_PARSER.block.ruler.before("table", "end_of_quote", _end_of_quote, {"alt": ["blockquote"]})
_PARSER.block.ruler.before("table", "callout", _callout, {"alt": _EVERY_BLOCK})
_PARSER.block.ruler.before("table", "footnote", _footnote, {"alt": ["paragraph", "reference"]})
_PARSER.inline.ruler.before("text", "count", _count_inline)
_PARSER.inline.ruler.before("link", "bracketed", _bracketed)
_PARSER.inline.ruler.push("bare_address", _bare_address)
_PARSER.inline.ruler.push("highlight", _highlight)
