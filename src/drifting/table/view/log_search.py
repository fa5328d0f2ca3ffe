"""Which entries of the log a search finds. It looks only at what the seat may read."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from drifting.table.campaign.binder.matching import folded
from drifting.table.core.events import Event, Fact, Rolled
from drifting.table.core.records import Seat
from drifting.table.core.secrecy import id_for, saw
from drifting.table.view.journal.chronicle import EXPERIENCE, SPEECH
from drifting.table.view.log import lines_of, log_entry
from drifting.table.view.shapes import Line, LogEntry

LogKind = Literal["talk", "rolls", "story"]

_MOST_WORDS = 8
_STORY = {
    *EXPERIENCE,
    *("staged", "read_aloud", "spoke", "shown", "story_chosen", "gained", "gained_cargo", "paid", "unmasked"),
    *("arrives", "appears", "sent_off", "start", "end", "dead", "clock_rang", "time_passes"),
}


@dataclass(frozen=True)
class LogSearch:
    """An entry must have every word, be of the kind, and tell of the character."""

    text: str = ""
    kind: LogKind | None = None
    who: str = ""

    @cached_property
    def _words(self) -> list[str]:
        return folded(self.text).split()[:_MOST_WORDS]

    def found_in(self, event: Event, seat: Seat) -> LogEntry | None:
        if event.about or (self.who and not any(self._tells_of(fact, seat) for fact in event.facts)):
            return None
        entry = log_entry(event, seat)
        if entry is None or "corrects" in entry["lines"][0]:
            return None
        if self.kind and not any(map(self._is_of_the_kind, entry["lines"])):
            return None
        text = folded(" ".join(f"{line['speaker'] or ''} {line['text']}" for line in entry["lines"]))
        return entry if all(word in text for word in self._words) else None

    def _is_of_the_kind(self, line: Line) -> bool:
        if self.kind == "talk":
            return line["speaker"] is not None or line["what"] in SPEECH
        if self.kind == "rolls":
            return line["roll"] is not None or line["what"] == "rolls_blind"
        return line["tone"] == "story" or line["what"] in _STORY

    def _tells_of(self, fact: Fact | Rolled, seat: Seat) -> bool:
        mentions = (fact.who,) if isinstance(fact, Rolled) else (fact.who, fact.target)
        named = any(each and saw(seat, each) and id_for(seat, each) == self.who for each in mentions)
        return named and bool(lines_of((fact,), seat))
