"""How a kind of fact reads. Events hold no sentences, so a wording can change at any time."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from drifting.table.core.events import Value

Tone = Literal["plain", "quiet", "good", "bad", "chat", "whisper", "story"]
Moment = Literal["fanfare", "booboo", "biscuit", "down", "death", "alarm", "turn"]


class Wording(NamedTuple):
    """Blanks: who, target, amount, text, speaker, listener, terms (the amount's sum) and duration."""

    text: str
    rule: str | None = None
    tone: Tone = "plain"
    moment: Moment | None = None
    vague: str | None = None  # for those who may not know `who`'s numbers; empty leaves the line out
    felt: str | None = None  # for those who see `target` but not `who`; without it the line is left out
    bare: str | None = None  # for a fact with no `text`
    mutual: bool = False  # it tells of `target` too, so it is only for those who see both
    listing: Callable[[dict[str, Value]], str] | None = None  # makes `text` from a fact's `values`


Wordings = dict[str, Wording]  # by a fact's `what`

UNSEEN_ATTACK = "Something unseen goes for {target}."
