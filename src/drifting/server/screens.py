"""The sockets that are open at one table, and what each must be told when it changes."""

import asyncio
import logging
from collections import deque
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from sys import getsizeof
from typing import Any

from pydantic_core import to_json

from drifting.server.frames import ClaimsFrame, UpdateFrame
from drifting.server.models import WaitingClaim
from drifting.server.teller import Teller
from drifting.store.access import Access
from drifting.store.limits import Limits
from drifting.table.events import Event
from drifting.table.records import Seat
from drifting.table.state import State
from drifting.table.view.log import log_entry, singled_out
from drifting.table.view.shapes import LogEntry
from drifting.table.view.table import TableView, Viewer, view

NO_SEAT = 4401
NO_TABLE = 4404
FAULT = 1011
TRY_LATER = 1013


class Screen:
    """One socket's outbox. Putting never waits: a client that falls too far behind is dropped instead."""

    def __init__(self, token_hash: str, limits: Limits) -> None:
        self.token_hash = token_hash
        self.closed: asyncio.Future[int] = asyncio.get_running_loop().create_future()
        self._outbox: deque[str] = deque()
        self._room = limits.backlog_kb * 1024
        self._filled = asyncio.Event()

    def put(self, frame: str) -> None:
        if self._room < 0:
            self.close(TRY_LATER)
        elif not self.closed.done():
            self._room -= getsizeof(frame)
            self._outbox.append(frame)
            self._filled.set()

    async def get(self) -> str:
        while not self._outbox:
            self._filled.clear()
            await self._filled.wait()
        self._room += getsizeof(self._outbox[0])
        return self._outbox.popleft()

    def close(self, code: int) -> None:
        if not self.closed.done():
            self.closed.set_result(code)


@dataclass
class _Feed:
    """One seat's screens, and the view that they all have, or will have once their outboxes are empty."""

    view: TableView
    screens: list[Screen] = field(default_factory=list)


class Screens:
    def __init__(self, state: State, limits: Limits, teller: Teller) -> None:
        self._feeds: dict[str, _Feed] = {}
        self._told = self._state = state
        self._untold: list[Event] = []
        self._teller = teller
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

    def changed(self, state: State, events: Sequence[Event]) -> None:
        self._state = state
        if self._feeds:
            self._untold += events
            self._teller.soon(self._tell)

    def _tell(self) -> None:
        state, events = self._state, self._untold
        only_talk = state.parts is self._told.parts and state.undo is self._told.undo
        self._told, self._untold = state, []
        insiders = set().union(*map(singled_out, events))
        viewer: Viewer | None = None
        common: list[LogEntry] | None = None
        written: list[tuple[UpdateFrame, str]] = []
        for seat_id, feed in self._feeds.items() if events else ():
            try:
                seat = state.seats[seat_id]
                fresh = feed.view
                if not only_talk:
                    viewer = viewer or Viewer(state)
                    fresh = viewer.view(seat)
                if seat.is_space_man or seat_id in insiders:
                    entries = _entries(events, seat)
                else:
                    entries = common = _entries(events, seat) if common is None else common
                frame = _update(feed.view, fresh, entries)
                feed.view = fresh
                if frame["sections"] or frame["members"] or frame["entries"]:
                    text = _written_once(frame, written)
                    for screen in feed.screens:
                        screen.put(text)
            except Exception:
                # One seat's fault must not cost the others their frames.
                if seat_id in state.seats:
                    logging.getLogger(__name__).exception("A seat's view could not be made.")
                for screen in feed.screens:
                    screen.close(FAULT)


def _entries(events: Sequence[Event], seat: Seat) -> list[LogEntry]:
    return [entry for event in events if (entry := log_entry(event, seat))]


def _update(old: Mapping[str, Any], new: Mapping[str, Any], entries: list[LogEntry]) -> UpdateFrame:
    sections, members = {}, {}
    for name, section in () if new is old else new.items():
        was = old.get(name)
        if section is was or section == was:
            continue
        if changed := _changed_members(was, section):
            members[name] = changed
        else:
            sections[name] = section
    return {"type": "update", "sections": sections, "members": members, "entries": entries}


def _changed_members(was: object, now: object) -> dict[str, Any] | None:
    """None unless both have the same keys or length."""
    if isinstance(was, list) and isinstance(now, list) and len(was) == len(now):
        return {str(at): each for at, each in enumerate(now) if each is not was[at] and each != was[at]}
    if isinstance(was, dict) and isinstance(now, dict) and was.keys() == now.keys():
        return {key: each for key, each in now.items() if each is not was[key] and each != was[key]}
    return None


def _written_once(frame: UpdateFrame, written: list[tuple[UpdateFrame, str]]) -> str:
    text = next((text for other, text in written[::-1] if other == frame), None)
    if text is None:
        text = to_json(frame).decode()
        written.append((frame, text))
    return text


def _claims_frame(state: State, access: Access) -> str:
    waiting = [
        WaitingClaim(claim=claim.id, seat=claim.seat, name=state.seats[claim.seat].name, word=claim.word)
        for claim in access.claims
    ]
    return to_json(ClaimsFrame(type="claims", claims=waiting)).decode()
