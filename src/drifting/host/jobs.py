"""A job is a change that someone wants at a table. It only plans, so it can run again after a race."""

import time
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from drifting.host.access import Access, as_bytes, dump_access
from drifting.host.errors import NoSeat
from drifting.host.frames import as_json
from drifting.host.limits import Limits
from drifting.host.rows import Heading, StoredEvent, Write, as_rows, check_room, command_key, size_of
from drifting.table.core.command import Command
from drifting.table.core.events import Event
from drifting.table.core.records import Seat
from drifting.table.core.state import State, apply_all
from drifting.table.engine import decide, system_die
from drifting.table.post.deadlines import next_deadline
from drifting.table.view.log import log_entry


class Plan(NamedTuple):
    events: Sequence[Event] = ()
    access: Access | None = None
    reply: bytes = b""
    command: bytes | None = None


def seat_of(state: State, access: Access, token_hash: str) -> Seat:
    if seat := state.seats.get(access.seats.get(token_hash, "")):
        return seat
    raise NoSeat("This table doesn't know that token. Ask for a new link, or scan the invite again.")


class Batch:
    """Jobs that one table stores together. Each sees `state` and `access` as the last one left them."""

    def __init__(
        self,
        state: State,
        access: Access,
        limits: Limits,
        stored_replies: Mapping[bytes, bytes] = {},
        log_bytes: int = 0,
    ) -> None:
        self.state = state
        self.access = access
        self.limits = limits
        self.events: list[Event] = []
        self.results: list[bytes | Exception] = []
        self.refused = False
        self.now = time.time()
        self.taken_as_new: set[bytes] = set()  # commands' keys, which the storage may yet turn out to hold
        self._first_access = access
        self._log_bytes = log_bytes
        self._rows: list[StoredEvent] = []
        self._replies = dict(stored_replies)

    def earlier(self, seat: Seat, command_id: str) -> Plan | None:
        """The first reply, if this command has been carried out before."""
        key = command_key(seat.id, command_id)
        if key in self._replies:
            return Plan(reply=self._replies[key])
        self.taken_as_new.add(key)
        return None

    def decide(self, seat: Seat, command: Command) -> Plan:
        decision = decide(self.state, seat, command, system_die, self.now)
        entries = [entry for event in decision.events if (entry := log_entry(event, seat))]
        reply = as_json({"warnings": decision.warnings, "entries": entries})
        return Plan(decision.events, None, reply, _key_of(seat, command))

    def decide_unanswered(self, seat: Seat, command: Command) -> Plan:
        """For a command whose receipt nobody will read, so that none is worded or stored."""
        events = decide(self.state, seat, command, system_die, self.now).events
        return Plan(events, command=_key_of(seat, command))

    def take(self, job: "Job") -> None:
        try:
            plan = job(self)
            rows = as_rows(plan.events, self.state.seq)
            check_room(rows, self._log_bytes, self.limits)
            self.state = apply_all(self.state, plan.events)
        except Exception as error:
            self.refused = True
            self.results.append(error)
            return
        if plan.command and rows:
            rows[0] = rows[0]._replace(command=plan.command, reply=plan.reply)
            self._replies[plan.command] = plan.reply
        self.access = plan.access or self.access
        self.events += plan.events
        self._rows += rows
        self._log_bytes += size_of(rows)
        self.results.append(plan.reply)

    def raise_refusal(self) -> None:
        for result in self.results:
            if isinstance(result, Exception):
                raise result

    def write(self, before: Heading) -> Write | None:
        same_access = self.access is self._first_access
        if same_access and not self._rows:
            return None
        heading = Heading(
            before.id,
            as_bytes(self.state.settings.name),
            before.created,
            self.now if self._rows else before.played,
            self.state.seq,
            before.revision + 1,
            before.access if same_access else dump_access(self.access),
            self._log_bytes,
            next_deadline(self.state),
        )
        return Write(heading, self._rows)


def _key_of(seat: Seat, command: Command) -> bytes | None:
    return command_key(seat.id, command.id) if command.id else None


Job = Callable[[Batch], Plan]


def command_job(token_hash: str, command: Command) -> Job:
    def job(batch: Batch) -> Plan:
        seat = seat_of(batch.state, batch.access, token_hash)
        return (batch.earlier(seat, command.id) if command.id else None) or batch.decide(seat, command)

    return job
