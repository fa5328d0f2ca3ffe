"""Text that no chat service takes for a mention, markup or a link.

Services escape differently, and most find links and @names in plain text too. So nothing is escaped: each
character that means something to one of them gives way to a look-alike that means nothing to any.
"""

import re
import unicodedata

_JOINER = "\u200d"  # it holds an emoji together
_LOOK_ALIKES = str.maketrans(
    {
        "@": "(at)",
        "＠": "(at)",
        "#": "♯",
        "*": "∗",
        "_": "ˍ",
        "~": "∼",
        "`": "‘",
        "|": "¦",
        "<": "‹",
        ">": "›",
        "[": "(",
        "]": ")",
        "\\": "∖",
        "/": "∕",
    }
)
_LONG_WORD = re.compile(r"[A-Za-z0-9_-]{20,}")
_RANDOM = re.compile("[0-9]|[a-z][A-Z]")
_IN_CONTEXT = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r"\.{3,}", "…"),
        (r"""\.(?=[^\s"'”’)])|[。．｡](?=[A-Za-z0-9])""", "·"),  # example.org
        (r":(?=\S)", "∶"),  # mailto:ada and :emoji:
        (r"&(?=\w+;)", "& "),  # an HTML entity
        (r"\$(?=[A-Za-z])", "$ "),  # Telegram's $TAG
        (r"^[-+=]", "–"),  # a list, or the line under a heading
        (r"^(\d+)[.)](?= |$)", r"\1·"),  # a numbered list
    )
]


def inert(text: str) -> str:
    """It keeps the lines. Links are left out, with anything that looks like a pasted token or invite."""
    return "\n".join(map(_inert_line, text.splitlines()))


def one_line(text: str) -> str:
    return " ".join(text.split())


def _inert_line(line: str) -> str:
    line = one_line("".join(filter(_shows, line)))
    line = " ".join("(a link)" if "://" in word else word for word in line.split())
    line = _LONG_WORD.sub(lambda word: "…" if _RANDOM.search(word[0]) else word[0], line)
    line = line.translate(_LOOK_ALIKES)
    for pattern, replacement in _IN_CONTEXT:
        line = pattern.sub(replacement, line)
    return line


def _shows(character: str) -> bool:
    """Control characters can reverse a line, or hide a link from the patterns here."""
    return character in (_JOINER, "\t") or unicodedata.category(character) not in ("Cc", "Cf", "Cs")
