"""Articles, plurals, numbers and lists."""

import re
from collections.abc import Sequence

_NUMBERS = "no one two three four five six seven eight nine ten eleven twelve"
_SMALL = _NUMBERS.split()
_TAKES_AN = re.compile(
    r"(?i:(?!uni(?![nmd])|us[eu]|ut[ei]|ur[ai]|uk|eu|ewe|on(?:e|ce)\b)[aeiou]|hour|honest|hono|heir|x-|8|1[18]\b)"
    r"|[FHLMNRSX][A-Z0-9]*\b"
)
_IRREGULAR = {
    "person": "people",
    "child": "children",
    "foot": "feet",
    "tooth": "teeth",
    "mouse": "mice",
    "louse": "lice",
    "goose": "geese",
    "human": "humans",
    "sheep": "sheep",
    "fish": "fish",
    "stomach": "stomachs",
}
_ENDINGS = tuple(
    (re.compile(f"{ending}$"), plural)
    for ending, plural in (
        ("man", "men"),
        ("(kni|li|wi)fe", r"\1ves"),
        ("(shel|hal|loa|lea|thie|scar|wol)f", r"\1ves"),
        ("(potato|tomato|hero|torpedo|echo|cargo|s|x|z|ch|sh)", r"\1es"),
        ("([^aeiou])y", r"\1ies"),
    )
)


def with_article(noun: str) -> str:
    return f"{'an' if _TAKES_AN.match(noun) else 'a'} {noun}"


def plural(noun: str) -> str:
    """The head of "tin of peaches" is its first noun."""
    head, of, rest = noun.partition(" of ")
    before, space, word = head.rpartition(" ")
    if word in _IRREGULAR:
        return before + space + _IRREGULAR[word] + of + rest
    for ending, replacement in _ENDINGS:
        if ending.search(word):
            return ending.sub(replacement, head) + of + rest
    return f"{head}s{of}{rest}"


def number(amount: int) -> str:
    return _SMALL[amount] if 0 <= amount < len(_SMALL) else str(amount)


def in_digits(words: str) -> str:
    """Undoes `number`, for a table, a dial or a price."""
    if words in _SMALL:
        return str(_SMALL.index(words))
    return f"{int(words):,}" if re.fullmatch("[1-9][0-9]{3,31}", words) else words


def counted(amount: int, noun: str) -> str:
    """`noun` may give its own plural, as in "fungus/fungi"."""
    one, _, many = noun.partition("/")
    return f"{number(amount)} {one if amount == 1 else many or plural(one)}"


def listed(names: Sequence[str]) -> str:
    if len(names) < 2:
        return names[0] if names else "nobody"
    return f"{', '.join(names[:-1])} and {names[-1]}"


def without_hint(question: str) -> str:
    """A case's question may go on after its question mark."""
    asked, mark, _ = question.partition("?")
    return asked + mark


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
