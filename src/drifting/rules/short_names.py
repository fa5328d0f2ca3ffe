"""What people are called where there is no room for a whole name."""

import re
from collections import Counter
from collections.abc import Mapping

from drifting.rules.character import Kind

# Words that come before a name, and don't identify anyone.
_TITLES = frozenset(
    """
    admiral agent ambassador auditor bailiff big bosun bounty brother cadet capt captain chef chief col
    colonel commander commodore cook corporal count countess cpl dame deckhand detective doc doctor dr
    engineer ensign father first general grand guard hunter inspector intern king lady lieutenant little
    lookout lord lt mad madam major man marshal mate miss mister mother mr mrs ms mx navigator ninja nurse
    officer old overseer pilot pirate prince princess private prof professor queen rev reverend sergeant
    sgt sheriff sir sister skipper smuggler space star stowaway trainee warlord young
    """.split()  # noqa: SIM905
)
_ARTICLES = ("the", "a", "an")
# A suffix that tells namesakes apart: "2", "#2", "B", "IV".
_TAG = re.compile(r"#?\d+|[A-Z]|[IVX]+")


def short_names(people: Mapping[str, tuple[str, Kind]]) -> dict[str, str]:
    """By id, from each one's name and kind. People whose names differ never get the same short name."""
    forms = {who: _forms(name, kind) for who, (name, kind) in people.items()}
    while True:
        whole_names = {(each[0].casefold(), each[-1]) for each in forms.values()}
        uses = Counter(short for short, _ in whole_names)
        clashing = [each for each in forms.values() if len(each) > 1 and uses[each[0].casefold()] > 1]
        if not clashing:
            return {who: each[0] for who, each in forms.items()}
        for each in clashing:
            del each[0]


def _forms(name: str, kind: Kind) -> list[str]:
    """What someone may be called, from the shortest to their whole name."""
    words = name.split()
    tag = [words.pop()] if len(words) > 1 and _TAG.fullmatch(words[-1]) else []
    if len(words) < 2:
        return [name]
    if words[-1].islower() and not name.islower():  # a description, such as "Masked figure"
        return [f"{words[-1].capitalize()} {tag[0]}", name] if tag else [name]
    while len(words) > 1 and _is_title(words[0]):
        del words[0]
    first, *rest = words
    forms = [words]
    # A baddie's first word is as likely to be "Giant" as a given name.
    if kind == "crew" and rest and first.casefold() not in _ARTICLES:
        forms = [[first], [first, f"{rest[-1][0]}."], words]
    return [*(" ".join(form + tag) for form in forms), name]


def _is_title(word: str) -> bool:
    """An initial counts as a title."""
    return word.rstrip(".").casefold() in _TITLES or bool(re.fullmatch(r"(\w\.)+", word))
