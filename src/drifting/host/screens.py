"""The screens that are open at one table, and what each must be told when it changes."""

import logging
import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Protocol

from drifting.host.access import Access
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
    def __init__(self, state: State, limits: Limits, pacer: Pacer) -> None:
        self._feeds: dict[str, _Feed] = {}
        self._state = state
        self._untold: list[Event] = []
        self._viewer = Viewer(state)  # of the state that the feeds have been told of
        self._pacer = pacer
        self._limits = limits

    def __bool__(self) -> bool:
        return bool(self._feeds)

    def add(self, screen: Screen, seat: Seat, access: Access, patches: bool = False) -> TableView:
        """The view that all later frames build on."""
        self._tell()
        state = self._state
        if not self._feeds:
            self._viewer = Viewer(state)
        if seat.id not in self._feeds:
            self._feeds[seat.id] = _Feed(FollowedView(self._viewer, seat))
        feed = self._feeds[seat.id]
        feed.screens[screen] = patches
        # The oldest goes, as it is the likeliest to be a phone that left without a word.
        for oldest in list(feed.screens)[: -self._limits.sockets]:
            oldest.close(TRY_LATER)
        if seat.owner:
            screen.put(_claims_frame(state, access))
        return feed.view.view()

    def remove(self, screen: Screen, seat: Seat) -> None:
        if feed := self._feeds.get(seat.id):
            feed.screens.pop(screen, None)
            if not feed.screens:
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

    def changed(self, state: State, events: Sequence[Event]) -> None:
        self._state = state
        if self._feeds:
            self._untold += events
            self._pacer.soon(self._tell)

    def _tell(self) -> None:
        state, events, self._untold = self._state, self._untold, []
        news: _News | None = None
        for seat_id, feed in list(self._feeds.items()) if events else ():
            try:
                news = news or _News(self._viewer, events, state)
                self._viewer = news.update.viewer
                news.tell(state.seats[seat_id], feed)
            except Exception:
                # One seat's fault must not cost the others their frames. Its feed is behind, so it goes.
                if seat_id in state.seats:
                    logging.getLogger(__name__).exception("A seat's view could not be made.")
                for screen in list(self._feeds.pop(seat_id).screens):
                    screen.close(FAULT)


class _News:
    """Some events, as each seat is told of them. Most seats are told the same, and share the work."""

    def __init__(self, before: Viewer, events: Sequence[Event], state: State) -> None:
        self.update = Update(before, events, state)
        self._events = events
        self._singled_out = set().union(*map(singled_out, events))
        self._public_entries: list[LogEntry] | None = None

    def tell(self, seat: Seat, feed: _Feed) -> None:
        patch, entries = feed.view.follow(self.update), self._entries(seat)
        for screen, patches in feed.screens.items() if patch or entries else ():
            frame = _patch_frame(patch, entries) if patches else _changes_frame(patch, entries, feed.view)
            screen.put(as_json(frame))

    def _entries(self, seat: Seat) -> list[LogEntry]:
        """Worded once for the seats that read the same: without that, a command takes 13% more CPU."""
        if seat.is_space_man or seat.id in self._singled_out:
            return self._word_for(seat)
        if self._public_entries is None:
            self._public_entries = self._word_for(seat)
        return self._public_entries

    def _word_for(self, seat: Seat) -> list[LogEntry]:
        return [entry for event in self._events if (entry := log_entry(event, seat))]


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
