"""Which notices a table owes its channels. All of it is worked out as the television may know it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from hashlib import blake2s
from typing import NamedTuple

from drifting.notices.inert import one_line
from drifting.phrases import counted, listed
from drifting.table.core.records import ONLOOKER
from drifting.table.core.state import State
from drifting.table.post.waiting import Wait, waits
from drifting.table.view.journal.chronicle import BREAK_BETWEEN_EVENINGS, Evening
from drifting.table.view.journal.reading import Reader, journal

_MOST_RECAPS = 3  # at once, as after a long stop


class Notice(NamedTuple):
    title: str
    text: str


class Timing(NamedTuple):
    """All in seconds, as shares of the longest that a notice may take."""

    longest: float

    @property
    def between_looks(self) -> float:
        return self.longest / 20

    @property
    def gathering(self) -> float:
        """Time for a phone to reconnect, an order to be carried out, or an ending to be undone."""
        return self.longest / 4

    @property
    def between_calls(self) -> float:
        return self.longest * 3 / 4


@dataclass(frozen=True)
class Progress:
    """What a table's channels have been told. It is stored as JSON, so a new field needs a default."""

    recapped_to: float  # evenings that were over by then get no recap, or have had it
    last_recap: str = ""  # a digest
    last_call: float = 0
    called: list[str] = field(default_factory=list)  # the waits that are announced, and still go on
    unattended: dict[str, float] = field(default_factory=dict)  # the others whose seat is absent, and since


class Review(NamedTuple):
    progress: Progress
    notices: list[Notice]
    look_again: float | None  # even if the table has not changed by then


def review(
    progress: Progress,
    state: State,
    evenings: Sequence[Evening],
    connected: Collection[str],
    now: float,
    timing: Timing,
) -> Review:
    recaps = _recaps(progress, state, evenings, now, timing)
    call = _call(recaps.progress, state, connected, now, timing)
    times = [each.look_again for each in (recaps, call) if each.look_again is not None]
    return Review(call.progress, recaps.notices + call.notices, min(times, default=None))


def trial(table_name: str) -> Notice:
    return Notice(table_name, "Testing, testing. This channel will hear whose move it is, and each recap.")


def _call(progress: Progress, state: State, connected: Collection[str], now: float, timing: Timing) -> Review:
    """One notice that names everyone who is waited for and absent. Each wait is announced once."""
    current = {_key(state, wait): wait for wait in waits(state)}
    called = [key for key in progress.called if key in current]
    unattended = {
        key: progress.unattended.get(key, now)
        for key, wait in current.items()
        if key not in called and wait.seat not in connected
    }
    notices = []
    ripe = any(now >= since + timing.gathering for since in unattended.values())
    if ripe and now >= progress.last_call + timing.between_calls:
        notices = [_whose_move(state, [current[key] for key in unattended], now)]
        progress, called, unattended = replace(progress, last_call=now), [*called, *unattended], {}
    # Whoever is connected may leave, which changes nothing in the table.
    look_again = 0 if len(called) < len(current) else None
    return Review(replace(progress, called=called, unattended=unattended), notices, look_again)


def _key(state: State, wait: Wait) -> str:
    """The Space Man is called once a round, since a call for each turn would count the unseen."""
    if wait.kind == "turn" and state.situation and state.seats[wait.seat].is_space_man:
        return f"{wait.seat} round {state.situation.round}"
    return f"{wait.seat} {wait.kind} {wait.since}"


def _whose_move(state: State, absent: Sequence[Wait], now: float) -> Notice:
    by_task: dict[str, list[str]] = {}
    for wait in absent:
        seat = state.seats[wait.seat]
        name = "the Space Man" if seat.is_space_man and seat.name == "Space Man" else seat.name
        by_task.setdefault(f"{wait.words}.{_time_left(wait.deadline, now)}", []).append(name)
    lines = (f"Waiting for {listed(list(dict.fromkeys(names)))} {task}" for task, names in by_task.items())
    return Notice(state.settings.name, "\n".join(map(one_line, lines)))


def _time_left(deadline: float | None, now: float) -> str:
    """Not a time of day, since the readers' clocks may differ."""
    if deadline is None or deadline <= now:
        return ""
    minutes = max(1, round((deadline - now) / 60))
    if minutes < 60:
        return f" The deadline is in {counted(minutes, 'minute')}."
    hours = round(minutes / 60)
    left = counted(hours, "hour") if hours < 48 else counted(round(hours / 24), "day")
    return f" The deadline is in about {left}."


def _recaps(
    progress: Progress, state: State, evenings: Sequence[Evening], now: float, timing: Timing
) -> Review:
    ends = {
        place: end
        for place, evening in enumerate(evenings)
        if (end := _end_of(evening)) is not None and end > progress.recapped_to
    }
    over = {place: end for place, end in ends.items() if now >= end + timing.gathering}
    # By post a long break follows nearly every move, so there only `end_evening` calls for a recap.
    wanted = [place for place in over if evenings[place].ended or not state.pace.slow][-_MOST_RECAPS:]
    pages = journal(state, evenings, Reader(ONLOOKER, now))["evenings"] if wanted else []
    notices, last_recap = [], progress.last_recap
    for page in (pages[place] for place in wanted):
        digest = blake2s(repr((page["id"], page["text"])).encode(), digest_size=8).hexdigest()
        if digest != last_recap:  # an ending may be undone, and made again
            title = f"{state.settings.name}, evening {page['number']}: {page['title']}"
            notices.append(Notice(title, page["text"]))
        last_recap = digest
    recapped_to = max(over.values(), default=progress.recapped_to)
    next_end = min((end + timing.gathering for place, end in ends.items() if place not in over), default=None)
    return Review(replace(progress, recapped_to=recapped_to, last_recap=last_recap), notices, next_end)


def _end_of(evening: Evening) -> float | None:
    if evening.ended:
        return evening.last
    return evening.last + BREAK_BETWEEN_EVENINGS if evening.played else None
