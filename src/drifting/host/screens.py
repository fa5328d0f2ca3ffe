"""The screens that are open at one table, and what each must be told when it changes."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Collection, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple, ParamSpec, Protocol, TypeVar

from drifting.host.access import Access
from drifting.host.aside import Aside, at_once
from drifting.host.frames import ClaimsFrame, PatchFrame, UpdateFrame, WaitingClaim, as_json
from drifting.host.limits import Limits
from drifting.host.pacing import Pacer
from drifting.table.core.events import Event
from drifting.table.core.records import Seat
from drifting.table.core.state import State
from drifting.table.view.following import FollowedView, Update
from drifting.table.view.log import log_entry, singled_out
from drifting.table.view.patches import Patch, as_changes
from drifting.table.view.shapes import LogEntry
from drifting.table.view.table import TableView
from drifting.table.view.viewpoint import Viewer
from drifting.table.workload import is_heavy

P = ParamSpec("P")
T = TypeVar("T")

NO_SEAT = 4401
NO_TABLE = 4404
FAULT = 1011
TRY_LATER = 1013


class Screen(Protocol):
    """The host's way to tell a seat: a WebSocket at the server, or a worker's port in a browser."""

    token_hash: str

    def put(self, frame: bytes) -> None:
        """One frame, as JSON. It never waits."""

    def close(self, code: int) -> None: ...


@dataclass
class _Feed:
    """One seat's screens, and the view that they all have, or will have once its frames arrive."""

    view: FollowedView
    screens: dict[Screen, bool] = field(default_factory=dict)  # whether each asked for patches


class Screens:
    """At a heavy table, views and frames are made aside, one piece of work at a time."""

    def __init__(self, state: State, limits: Limits, pacer: Pacer, aside: Aside) -> None:
        self._feeds: dict[str, _Feed] = {}
        self._joining: dict[Screen, str] = {}  # each with its seat's id, while its first view is made
        self._state = state
        self._untold: list[Event] = []
        self._viewer = Viewer(state)  # of the state that the feeds have been told of
        self._turn = asyncio.Lock()
        self._tasks: set[asyncio.Task[Any]] = set()
        self._pacer = pacer
        self._limits = limits
        self._aside = aside

    def __bool__(self) -> bool:
        return bool(self._feeds or self._joining)

    def add(
        self, screen: Screen, seat: Seat, access: Access, patches: bool = False
    ) -> Awaitable[tuple[TableView, int]]:
        """The view that all later frames build on, and the number of the last event that it shows.

        From this call on, the screen is closed if its seat is lost. `remove` it afterwards, come what may.
        """
        if seat.owner:
            screen.put(_claims_frame(self._state, access))
        self._joining[screen] = seat.id
        return self._in_turn(partial(self._join, screen, seat, patches))

    def remove(self, screen: Screen, seat: Seat) -> None:
        self._joining.pop(screen, None)
        if feed := self._feeds.get(seat.id):
            feed.screens.pop(screen, None)
            if not feed.screens:
                del self._feeds[seat.id]

    def close(self, code: int) -> None:
        for screen, _ in self._all():
            screen.close(code)

    def check_access(self, state: State, before: Access, access: Access) -> None:
        for screen, seat_id in self._all():
            seat = state.seats.get(seat_id)
            if seat is None or screen.token_hash not in access.seats:
                screen.close(NO_SEAT)
            elif seat.owner and access.claims != before.claims:
                screen.put(_claims_frame(state, access))

    def changed(self, state: State, events: Sequence[Event]) -> None:
        if state.seats is not self._state.seats:
            self._close_the_recast(state)
        self._state = state
        if self:
            self._untold += events
            self._pacer.soon(self._tell)

    def _close_the_recast(self, state: State) -> None:
        """A seat whose role has changed may know other things, so its screens start afresh."""
        for screen, seat_id in self._all():
            was, now = self._state.seats.get(seat_id), state.seats.get(seat_id)
            if was and now and was.role != now.role:
                self.remove(screen, was)
                screen.close(TRY_LATER)

    async def catch_up(self) -> None:
        """Returns once every change so far has been put on the screens."""
        await self._in_turn(self._tell_in_turn)

    def _in_turn(self, work: Callable[[], Awaitable[T]]) -> Awaitable[T]:
        """In a task of its own: news that was half told when a caller left would be lost to the others."""

        async def when_free() -> T:
            async with self._turn:
                return await work()

        task = asyncio.create_task(when_free())
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return asyncio.shield(task)

    async def _join(self, screen: Screen, seat: Seat, patches: bool) -> tuple[TableView, int]:
        if self._feeds:
            await self._tell_in_turn()
        else:
            self._viewer, self._untold = Viewer(self._state), []
        feed = self._feeds.get(seat.id) or _Feed(await self._compute(FollowedView, self._viewer, seat))
        if self._joining.pop(screen, None) is not None:
            self._feeds[seat.id] = feed
            feed.screens[screen] = patches
        # The oldest goes, as it is the likeliest to be a phone that left without a word.
        for oldest in list(feed.screens)[: -self._limits.sockets]:
            oldest.close(TRY_LATER)
        return feed.view.view(), self._viewer.state.seq

    def _all(self) -> list[tuple[Screen, str]]:
        following = ((screen, seat) for seat, feed in self._feeds.items() for screen in feed.screens)
        return [*following, *self._joining.items()]

    def _is_heavy(self) -> bool:
        return is_heavy(self._state) or is_heavy(self._viewer.state)

    async def _compute(self, work: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        return await (self._aside if self._is_heavy() else at_once)(partial(work, *args, **kwargs))

    def _tell(self) -> None:
        if self._turn.locked() or self._is_heavy():
            self._in_turn(self._tell_in_turn)
        elif self._untold:
            self._put(self._take_news().frames())

    async def _tell_in_turn(self) -> None:
        if self._untold:
            self._put(await self._compute(self._take_news().frames))

    def _take_news(self) -> "_News":
        events, self._untold = self._untold, []
        wanted = {seat: (feed.view, set(feed.screens.values())) for seat, feed in self._feeds.items()}
        return _News(self._viewer, events, self._state, wanted)

    def _put(self, told: "_Told") -> None:
        self._viewer = told.viewer
        for seat_id, feed in list(self._feeds.items()):
            if seat_id not in told.frames:
                for screen in list(self._feeds.pop(seat_id).screens):  # its view is behind, so it goes
                    screen.close(FAULT)
            elif frames := told.frames[seat_id]:
                for screen, patches in feed.screens.items():
                    screen.put(frames[patches])


class _Told(NamedTuple):
    viewer: Viewer
    frames: dict[str, dict[bool, bytes]]  # by seat, and whether as a patch. A seat with a fault is left out


@dataclass
class _News:
    """Some events, as each seat is told of them. It touches no screen, so it can be worked on aside."""

    before: Viewer
    events: Sequence[Event]
    state: State
    wanted: dict[str, tuple[FollowedView, set[bool]]]
    _public_entries: list[LogEntry] | None = None

    def frames(self) -> _Told:
        update: Update | None = None
        frames: dict[str, dict[bool, bytes]] = {}
        insiders = set().union(*map(singled_out, self.events))
        for seat_id, (view, kinds) in self.wanted.items():
            try:
                update = update or Update(self.before, self.events, self.state)
                seat = self.state.seats[seat_id]
                patch, entries = view.follow(update), self._entries(seat, insiders)
                frames[seat_id] = {
                    patches: as_json(
                        _patch_frame(patch, entries) if patches else _changes_frame(patch, entries, view)
                    )
                    for patches in (kinds if patch or entries else ())
                }
            except Exception:
                # One seat's fault must not cost the others their frames.
                if seat_id in self.state.seats:
                    logging.getLogger(__name__).exception("A seat's view could not be made.")
        return _Told(update.viewer if update else Viewer(self.state), frames)

    def _entries(self, seat: Seat, insiders: Collection[str | None]) -> list[LogEntry]:
        """Worded once for the seats that read the same: without that, a command takes 13% more CPU."""
        if seat.is_space_man or seat.id in insiders:
            return self._word_for(seat)
        if self._public_entries is None:
            self._public_entries = self._word_for(seat)
        return self._public_entries

    def _word_for(self, seat: Seat) -> list[LogEntry]:
        return [entry for event in self.events if (entry := log_entry(event, seat))]


def _patch_frame(patch: Patch, entries: list[LogEntry]) -> PatchFrame:
    return {"type": "update", "patch": patch, "entries": entries}


def _changes_frame(patch: Patch, entries: list[LogEntry], view: FollowedView) -> UpdateFrame:
    return {"type": "update", "changes": as_changes(patch, view.view()), "entries": entries}


def _claims_frame(state: State, access: Access) -> bytes:
    waiting = [
        WaitingClaim(
            claim=claim.id,
            seat=claim.seat,
            name=state.seats[claim.seat].name,
            word=claim.word,
            until=claim.shown_until,
        )
        for claim in access.claims
        if claim.shown_until > time.time()
    ]
    return as_json(ClaimsFrame(type="claims", claims=waiting))
