"""Our lists of lines, and dealing from a list so that no line comes again until all have come.

A line's place in a shuffle is its own hash, so a list can be edited halfway through and still not repeat.
"""

import tomllib
from collections.abc import Sequence
from functools import cache
from hashlib import blake2s
from importlib.resources import files
from typing import Any

from drifting.table.campaign.prompts.records import Deck
from drifting.table.core.draft import Draft


@cache
def words(name: str) -> dict[str, Any]:
    return tomllib.loads((files(__package__) / "words" / f"{name}.toml").read_text(encoding="utf-8"))


def deal(draft: Draft, name: str, lines: Sequence[str]) -> str:
    deck = _deck(draft, name)
    shuffled = _shuffled(draft, deck, lines)
    if left := [rank for rank in shuffled if rank > deck.dealt]:
        rank = min(left)
    else:
        last, deck = shuffled[max(shuffled)], Deck(id=name, lap=deck.lap + 1)
        shuffled = _shuffled(draft, deck, lines)
        # A new lap doesn't open with the line that closed the old one.
        rank = min(shuffled, key=lambda each: (shuffled[each] == last, each))
    draft.put(Deck(id=name, lap=deck.lap, dealt=rank))
    return shuffled[rank]


def times_used_up(draft: Draft, name: str, lines: Sequence[str]) -> int:
    deck = _deck(draft, name)
    return deck.lap + (deck.dealt >= max(_shuffled(draft, deck, lines)))


def _deck(draft: Draft, name: str) -> Deck:
    return draft.state.of(Deck).get(name) or Deck(id=name)


def _shuffled(draft: Draft, deck: Deck, lines: Sequence[str]) -> dict[str, str]:
    shuffle = f"{draft.state.settings.salt}/{deck.id}/{deck.lap}/"
    return {blake2s((shuffle + line).encode(), digest_size=6).hexdigest(): line for line in lines}
