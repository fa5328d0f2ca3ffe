"""Who is connected to a table, and who is typing. None of it is in the log, or outlasts its host for long."""

import time
from collections.abc import Callable, Iterable, Mapping

import msgspec

from drifting.host.access import new_id
from drifting.host.frames import PresenceFrame, as_json
from drifting.host.storage import Storage

TYPING_SECONDS = 6  # a client says so again while it lasts
_BELIEVED_SECONDS = 30  # of a host that has stopped without a word
_RENEWED_SECONDS = 10

Seats = dict[str, float]  # those that are connected, each with the time at which it stops typing
_read = msgspec.json.Decoder(dict[str, Seats]).decode
Listener = Callable[[bytes], None]


class Presence:
    """One table's."""

    def __init__(self) -> None:
        self.here: Seats = {}
        self.elsewhere: Seats = {}  # at other hosts
        self._screens: dict[object, tuple[str, Listener | None]] = {}
        self._told = b""

    def connected(self) -> set[str]:
        """The seats with a screen open, at any host. Another host's news takes two sweeps to arrive."""
        return {*self.here, *self.elsewhere}

    def arrive(self, screen: object, seat: str, listener: Listener | None) -> None:
        self.here.setdefault(seat, 0)
        self._tell()
        self._screens[screen] = seat, listener
        if listener:
            listener(self._told)

    def leave(self, screen: object) -> None:
        seat, _ = self._screens.pop(screen)
        if all(seat != other for other, _ in self._screens.values()):
            del self.here[seat]
            self._tell()

    def set_typing(self, seat: str, typing: bool) -> None:
        self.here[seat] = time.time() + TYPING_SECONDS if typing else 0
        self._tell()

    def hear(self, from_others: Iterable[Seats]) -> None:
        """At each sweep, which also ends the typing of anyone who has gone quiet."""
        self.elsewhere = {}
        for seats in from_others:
            for seat, until in seats.items():
                self.elsewhere[seat] = max(until, self.elsewhere.get(seat, 0))
        self._tell()

    def _tell(self) -> None:
        now = time.time()
        typing = {seat for each in (self.here, self.elsewhere) for seat, until in each.items() if until > now}
        frame = as_json(
            PresenceFrame(type="presence", connected=sorted(self.connected()), typing=sorted(typing))
        )
        if frame != self._told:
            self._told = frame
            for _, listener in self._screens.values():
                if listener:
                    listener(frame)


class PresenceExchange:
    """Hosts that share a storage each leave one note there, of who is at their tables."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._host = new_id()
        self._left: dict[str, Seats] = {}
        self._left_at: float = 0
        self._heard: list[dict[str, Seats]] = []

    def tell(self, table: str, presence: Presence) -> None:
        presence.hear(note[table] for note in self._heard if table in note)

    async def exchange(self, tables: Mapping[str, Presence]) -> None:
        now = time.time()
        self._heard = list(map(_read, await self._storage.presence_notes(self._host, now)))
        for table, presence in tables.items():
            self.tell(table, presence)
        # Typing is worth a write only where another host has someone to show it to.
        note = {
            table: dict(each.here) if each.elsewhere else dict.fromkeys(each.here, 0.0)
            for table, each in tables.items()
            if each.here
        }
        if note != self._left or (note and now > self._left_at + _RENEWED_SECONDS):
            await self._storage.leave_presence_note(self._host, as_json(note), now + _BELIEVED_SECONDS)
            self._left, self._left_at = note, now
