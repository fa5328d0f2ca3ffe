"""The journal as one seat may read it: the log's evenings, with what people have written in them."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta, timezone

from drifting.table.campaign.journal.records import JournalLine, edit_of, evening_id, may_remove
from drifting.table.core.events import Fact
from drifting.table.core.records import ONLOOKER, Seat
from drifting.table.core.revisions import revision_of
from drifting.table.core.state import State
from drifting.table.view.journal.chronicle import BREAK_BETWEEN_EVENINGS, EXPERIENCE, Evening
from drifting.table.view.journal.prose import Telling, told
from drifting.table.view.journal.shapes import (
    EveningView,
    Journal,
    JournalLineView,
    LastExperience,
    Previously,
)


@dataclass(frozen=True)
class Reader:
    seat: Seat
    now: float
    public: bool = False  # only what all the players know
    utc_offset: int | None = None  # in minutes; for a table that has never ended an evening with one


def journal(state: State, evenings: Sequence[Evening], reader: Reader) -> Journal:
    pages = _Pages(state, evenings, reader)
    views = [pages.view(place) for place in range(len(pages.evenings))]
    return Journal(evenings=views, experience=list(pages.experience()) if reader.seat.is_space_man else [])


def previously(state: State, evenings: Sequence[Evening], reader: Reader) -> Previously:
    pages = _Pages(state, evenings, reader)
    over = sum(map(pages.is_over, range(len(pages.evenings))))
    return Previously(
        last=pages.view(over - 1) if over else None,
        ended=pages.evenings[over - 1].last if over else None,
        next_began=next((each.began for each in pages.evenings[over:] if each.played), None),
        break_seconds=BREAK_BETWEEN_EVENINGS,
    )


class _Pages:
    def __init__(self, state: State, evenings: Sequence[Evening], reader: Reader) -> None:
        self._state, self._reader = state, reader
        self.evenings = evenings
        players = tuple(each for each in state.seats.values() if each.role == "player") or (ONLOOKER,)
        self._seats = players if reader.public and reader.seat.is_space_man else (reader.seat,)
        self._seats_told_previously = players if reader.seat.is_space_man else self._seats
        self._lines: dict[str, list[JournalLine]] = defaultdict(list)
        for line in state.of(JournalLine).values():
            self._lines[line.evening].append(line)

    def is_over(self, place: int) -> bool:
        return place < len(self.evenings) - 1 or self.evenings[place].is_over(self._reader.now)

    def view(self, place: int) -> EveningView:
        evening, ids = self.evenings[place], self._ids(place)
        edit, telling = edit_of(self._state, ids[0]), self._telling(place, self._seats)
        text = telling.text
        if edit.text:
            later = self._telling(place, self._seats, after=edit.as_of)
            text = edit.text if later.uneventful else f"{edit.text}\n\n{later.text}"
        return EveningView(
            id=ids[0],
            number=place + 1,
            title=edit.title or telling.title,
            date=self._date(place),
            began=evening.began,
            under_way=not self.is_over(place),
            text=text,
            as_of=telling.as_of,
            previously=self._summary(place - 1) if place else "",
            summary=self._summary(place),
            edited=bool(edit.text),
            revision=revision_of(edit),
            lines=[self._line(line) for each in ids for line in self._lines[each]],
        )

    def experience(self) -> Iterator[LastExperience]:
        joined: dict[str, int] = {}
        latest: dict[str, int] = {}
        for place, evening in enumerate(self.evenings):
            for fact in (fact for moment in evening.moments for fact in moment.facts):
                if isinstance(fact, Fact) and fact.who:
                    if fact.what == "arrives":
                        joined[fact.who.id] = place
                    elif fact.what in EXPERIENCE:
                        latest[fact.who.id] = place
        for actor in self._state.actors():
            if self._state.sheet(actor.id).kind == "crew" and actor.status != "dead":
                had = latest.get(actor.id)
                yield LastExperience(
                    who=actor.id,
                    date=None if had is None else self._date(had),
                    evenings=len(self.evenings) - (joined.get(actor.id, 0) if had is None else had + 1),
                )

    def _ids(self, place: int) -> list[str]:
        return [evening_id(self._state, each) for each in self.evenings[place].openers]

    def _summary(self, place: int) -> str:
        """The Space Man reads it aloud, so his holds no more than the players'."""
        edit = edit_of(self._state, self._ids(place)[0])
        return edit.summary or self._telling(place, self._seats_told_previously).summary

    def _telling(self, place: int, seats: tuple[Seat, ...], after: float = 0) -> Telling:
        evening, key = self.evenings[place], (place, seats, after)
        if key not in evening.tellings:
            moments = [each for each in evening.moments if each.at > after]
            evening.tellings[key] = told(moments, seats, place + 1, evening.rolls)
        telling: Telling = evening.tellings[key]
        return telling

    def _date(self, place: int) -> str:
        """By the clocks at the nearest ending that gave them; or else the reader's; or else the host's."""
        nearest = (*self.evenings[place::-1], *self.evenings[place:])
        known = (each.utc_offset for each in nearest if each.utc_offset is not None)
        offset = next(known, self._reader.utc_offset)
        zone = None if offset is None else timezone(timedelta(minutes=offset))
        return datetime.fromtimestamp(self.evenings[place].began, zone).date().isoformat()

    def _line(self, line: JournalLine) -> JournalLineView:
        seat, author = self._reader.seat, self._state.seats.get(line.seat)
        return JournalLineView(
            id=line.id,
            author=author.name if author else line.author,
            text=line.text,
            mine=line.seat == seat.id,
            may_remove=may_remove(seat, line),
            revision=revision_of(line),
        )
