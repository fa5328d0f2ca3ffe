"""The screens that are open at one table, and what each must be told when it changes."""

import logging
import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Protocol

from drifting.host.access import Access
from drifting.host.changes import Differences
from drifting.host.frames import ClaimsFrame, UpdateFrame, WaitingClaim, Worded, as_json
from drifting.host.limits import Limits
from drifting.host.pacing import Pacer
from drifting.table.core.events import Event
from drifting.table.core.records import Seat
from drifting.table.core.state import State
from drifting.table.view.log import log_entry, singled_out
from drifting.table.view.shapes import LogEntry
from drifting.table.view.table import TableView, Viewer, view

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

    view: TableView
    screens: list[Screen] = field(default_factory=list)


class Screens:
    def __init__(self, state: State, limits: Limits, pacer: Pacer) -> None:
        self._feeds: dict[str, _Feed] = {}
        self._told = self._state = state
        self._untold: list[Event] = []
        self._worded: Worded = {}
        self._viewer: Viewer | None = None
        self._pacer = pacer
        self._limits = limits

    def __bool__(self) -> bool:
        return bool(self._feeds)

    def add(self, screen: Screen, seat: Seat, access: Access) -> TableView:
        """The view that all later frames build on."""
        self._tell()
        state = self._state
        feed = self._feeds.get(seat.id) or self._feeds.setdefault(seat.id, _Feed(view(state, seat)))
        feed.screens.append(screen)
        # The oldest goes, as it is the likeliest to be a phone that left without a word.
        for oldest in feed.screens[: -self._limits.sockets]:
            oldest.close(TRY_LATER)
        if seat.owner:
            screen.put(_claims_frame(state, access))
        return feed.view

    def remove(self, screen: Screen, seat: Seat) -> None:
        self._feeds[seat.id].screens.remove(screen)
        if not self._feeds[seat.id].screens:
            del self._feeds[seat.id]

    def close(self, code: int) -> None:
        for feed in self._feeds.values():
            for screen in feed.screens:
                screen.close(code)

    def check_access(self, state: State, before: Access, access: Access) -> None:
        for seat_id, feed in self._feeds.items():
            seat = state.seats.get(seat_id)
            for screen in feed.screens:
                if seat is None or screen.token_hash not in access.seats:
                    screen.close(NO_SEAT)
                elif seat.owner and access.claims != before.claims:
                    screen.put(_claims_frame(state, access))

    def changed(self, state: State, events: Sequence[Event], worded: Worded) -> None:
        self._state = state
        if self._feeds:
            self._untold += events
            self._worded |= worded
            self._pacer.soon(self._tell)

    def _tell(self) -> None:
        state, events, worded = self._state, self._untold, self._worded
        only_talk = state.parts is self._told.parts and state.undo is self._told.undo
        self._told, self._untold, self._worded = state, [], {}
        insiders = set().union(*map(singled_out, events))
        differences = Differences()
        viewer: Viewer | None = None
        common: list[LogEntry] | None = None
        last_frame: UpdateFrame | None = None
        for seat_id, feed in self._feeds.items() if events else ():
            try:
                seat, changes = state.seats[seat_id], []
                if not only_talk:
                    viewer = self._viewer = viewer or Viewer(state, self._viewer)
                    was, feed.view = feed.view, viewer.view(seat)
                    changes = differences.between(was, feed.view)
                if seat.is_space_man or seat_id in insiders:
                    entries = _entries(events, seat, worded)
                else:
                    entries = common = _entries(events, seat, worded) if common is None else common
                if changes or entries:
                    frame: UpdateFrame = {"type": "update", "changes": changes, "entries": entries}
                    if frame != last_frame:  # onlookers mostly get the same
                        last_frame, message = frame, as_json(frame)
                    for screen in feed.screens:
                        screen.put(message)
            except Exception:
                # One seat's fault must not cost the others their frames.
                if seat_id in state.seats:
                    logging.getLogger(__name__).exception("A seat's view could not be made.")
                for screen in feed.screens:
                    screen.close(FAULT)


def _entries(events: Sequence[Event], seat: Seat, worded: Worded) -> list[LogEntry]:
    return [entry for event in events if (entry := worded.get((event.id, seat.id)) or log_entry(event, seat))]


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
