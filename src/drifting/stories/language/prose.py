"""Prose with blanks: <cook>, <a snack>, <many snack>, <parts#part> and <one way|another>."""

import re
from collections.abc import Callable
from typing import Any
from zlib import crc32

from drifting.stories.language import english
from drifting.stories.language.formulas import formula
from drifting.stories.language.limits import CHARACTERS_A_TOIL, MOST_BLANKS, keepable
from drifting.stories.language.run import Run
from drifting.stories.language.scope import Scope
from drifting.stories.language.story import Text

DEEPEST = 8
ABSENT, LATE = "absent", "late"  # <absent cook> may be elsewhere, and <late cook> dead

_FILLED = "\x01"  # stands before a filled blank, which takes a capital where it starts a sentence
_SENTENCE_ENDED = re.compile(r"""(?:^|[.!?]["'’”]? |(?:^| )["“‘])\Z""")
_IN_THE_BRIDGE = re.compile(
    f"\\b([Ii])n(?=(?:to)? {_FILLED}+the bridge\\b)"
)  # the one room that people are "on"
_SAYS_NOTHING = re.compile(r"""(?:^|\s)(?:''|"")(?:\s+if\b|\s*$)""")  # as in <'cold' if wet else ''>
_OF_THE_CREW = re.compile(r"(?:other|third|star|(?:tied|expert|flawed)\([^()]*\))(?:\.\w+)*\s*$")
_TOKENS = re.compile("([<|>])")
_FORMS: dict[str, Callable[[str], str]] = {
    "a": english.with_article,
    "many": english.plural,
    "cap": english.capitalised,
    "digits": english.in_digits,
}

Piece = str | Text


def phrase(scope: Scope, source: str | list[str]) -> Text:
    """Words that go inside a sentence. A list holds alternatives."""
    text = _unfinished(scope, source)
    if _has_no_blanks(source):
        return text
    return lambda run: _on_the_bridge(text(run)).replace(_FILLED, "")


def sentence(scope: Scope, source: str | list[str]) -> Text:
    text = _unfinished(scope, source)
    return text if _has_no_blanks(source) else lambda run: _finished(text(run))


def _has_no_blanks(source: str | list[str]) -> bool:
    return "<" not in (source if isinstance(source, str) else "".join(source))


def _finished(words: str) -> str:
    told, *blanks = _on_the_bridge(words).split(_FILLED)
    for rest in blanks:
        told += rest[:1].upper() + rest[1:] if _SENTENCE_ENDED.search(told, max(0, len(told) - 3)) else rest
    return told


def _on_the_bridge(words: str) -> str:
    return _IN_THE_BRIDGE.sub(_on, words) if "the bridge" in words else words


def _on(found: re.Match[str]) -> str:
    return "On" if found[1].isupper() else "on"


def _unfinished(scope: Scope, source: str | list[str]) -> Text:
    if isinstance(source, str):
        source = [source]
    return _one_of(scope, "".join(source), [_template(scope, " ".join(each.split())) for each in source])


def _template(scope: Scope, source: str) -> Text:
    if source.count("<") > MOST_BLANKS:
        scope.problem(f"this has over {MOST_BLANKS:,} pairs of angle brackets; split it up.")
        return lambda run: ""
    # For each open bracket: its alternatives so far, each a list of pieces.
    unclosed: list[list[list[Piece]]] = [[[]]]
    for index, token in enumerate(_TOKENS.split(source)):
        if token == "<" and len(unclosed) <= DEEPEST:
            unclosed.append([[]])
        elif token == "|" and len(unclosed) > 1:
            unclosed[-1].append([])
        elif token == ">" and len(unclosed) > 1:
            closed = unclosed.pop()
            unclosed[-1][-1].append(_bracket(scope, closed, f"{index}{source}"))
        elif token in ("<", "|", ">"):
            unclosed.append([])
            break
        elif token:
            unclosed[-1][-1].append(token)
    if len(unclosed) > 1:
        scope.problem(f"the angle brackets in {source[:60]!r} don't pair up; close each < with a >.")
        return lambda run: ""
    text, place, brackets = _in_a_row(unclosed[0][0]), scope.place, source.count("<")

    def counted(run: Run) -> str:
        words = keepable(text(run), place)
        run.toil(1 + 2 * brackets + len(words) // CHARACTERS_A_TOIL, place)
        return words

    return counted


def _bracket(scope: Scope, alternatives: list[list[Piece]], name: str) -> Text:
    if len(alternatives) > 1:
        return _one_of(scope, name, [_in_a_row(each) for each in alternatives])
    match alternatives[0]:
        case [str(blank)]:
            return _blank(scope, blank)
        case [str(form), inner] if form.strip() in _FORMS and not isinstance(inner, str):
            inflect = _FORMS[form.strip()]
            return lambda run: _FILLED + inflect(inner(run).replace(_FILLED, ""))
    scope.problem("a pair of angle brackets holds neither one blank nor alternatives; put | between them.")
    return lambda run: ""


def _blank(scope: Scope, source: str) -> Text:
    source, counts, noun = source.partition("#")
    if counts:
        amount = formula(scope, source)
        return lambda run: _FILLED + english.counted(run.whole(amount(run)), noun.strip())
    if scope.story.in_scenes:
        return _blank_in_a_scene(scope, source)
    return _plain_blank(scope, source)


def _blank_in_a_scene(scope: Scope, source: str) -> Text:
    """It notes whom it names, for `continuity.py`."""
    form, _, rest = source.partition(" ")
    place = scope.place
    if form == "our" and rest:
        return _carried(scope, rest.strip())
    if form not in (ABSENT, LATE) or not rest:
        form, rest = "", source
    inflection, _, inner = rest.partition(" ")
    inflect = _FORMS[inflection] if inflection in _FORMS and inner else str
    value = formula(scope, rest if inflect is str else inner)
    of_the_crew, may_be_empty = _OF_THE_CREW.match(rest), _SAYS_NOTHING.search(rest)

    def fill(run: Run) -> str:
        found = value(run)
        if found == "" and may_be_empty:
            return ""
        if of_the_crew and not found:
            run.lacking = True
        elif found == "":
            run.slip(place, f"<{source[:60]}> came to nothing.")
        for each in found if isinstance(found, list) else (found,):
            if isinstance(each, str) and each[:1] == "@":
                run.named.append((each, form))
        return _FILLED + inflect(spoken(run, found))

    return fill


def _carried(scope: Scope, item: str) -> Text:
    story, place = scope.story, scope.place
    scope.knows(item, scope.file.items, "item")

    def fill(run: Run) -> str:
        if not run.values.get(story.items[item].key):
            run.slip(place, f"it names the {item}, which the crew don't have.")
        return _FILLED + story.items[item].name(run)

    return fill


def _plain_blank(scope: Scope, source: str) -> Text:
    form, _, rest = source.partition(" ")
    inflect = _FORMS[form] if form in _FORMS and rest else str
    value = formula(scope, source if inflect is str else rest)
    if _SAYS_NOTHING.search(source):
        return lambda run: _FILLED + inflect(spoken(run, found)) if (found := value(run)) != "" else ""
    if inflect is str:
        return lambda run: _FILLED + spoken(run, value(run))
    return lambda run: _FILLED + inflect(spoken(run, value(run)))


def spoken(run: Run, value: Any) -> str:
    if isinstance(value, str):
        words = run.called(value) if value.startswith("@") else value or "nobody"
        run.toil(len(words) // CHARACTERS_A_TOIL)
        return words
    if isinstance(value, list):
        run.toil(len(value))
        return english.listed([spoken(run, each) for each in value])
    return english.number(run.whole(value))


def _in_a_row(pieces: list[Piece]) -> Text:
    form = "".join(each.replace("%", "%%") if isinstance(each, str) else "%s" for each in pieces)
    blanks = [each for each in pieces if not isinstance(each, str)]
    return lambda run: form % tuple([each(run) for each in blanks])


def _one_of(scope: Scope, name: str, alternatives: list[Text]) -> Text:
    if len(alternatives) == 1:
        return alternatives[0]
    group, count = crc32(f"{scope.place}{name}".encode()), len(alternatives)
    return lambda run: alternatives[run.turn_of(group, count)](run)
