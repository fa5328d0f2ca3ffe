"""Who is asking. A route names the least that it needs as a parameter's type."""

import hmac
from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Header
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from starlette.requests import HTTPConnection

from drifting.host.access import derived, hashed, new_token
from drifting.host.errors import NoSeat
from drifting.host.jobs import Batch, Job, Plan, seat_of
from drifting.host.live_table import LiveTable
from drifting.host.rows import Heading, command_key
from drifting.server.hub import Hub
from drifting.table.core.command import Command
from drifting.table.core.records import Seat
from drifting.table.core.refusal import Forbidden
from drifting.table.core.state import State

BEARER = HTTPBearer(auto_error=False, description="The host key, or a seat's token.")


@dataclass(frozen=True)
class Caller:
    """A seat at a table, and the table as it was when the request came."""

    table: LiveTable
    seat: Seat
    state: State
    token: str

    async def send(self, command: Command) -> bytes:
        """Carry out a command as this seat, and give its `Receipt` as JSON."""
        return await self.table.send(hashed(self.token), command)

    async def has_done(self, hub: Hub, key: str | None) -> bool:
        """Whether `submit_once` has stored a job under this key."""
        if key is None:
            return False
        return bool(await hub.storage.replies(self.table.id, {command_key(self.seat.id, hashed(key))}))

    async def submit_once(self, job: Job, key: str | None) -> None:
        """A slow job, which a retry under the same key doesn't repeat."""

        def once(batch: Batch) -> Plan:
            if key is None:
                return job(batch)
            stored_as = command_key(self.seat.id, hashed(key))
            return batch.earlier(self.seat, hashed(key)) or job(batch)._replace(command=stored_as)

        await self.table.submit(once, slow=True)


def same_secret(given: str, known: str) -> bool:
    return hmac.compare_digest(hashed(given), hashed(known))


async def the_hub(connection: HTTPConnection) -> Hub:
    hub: Hub = connection.app.state.hub
    return hub


async def bearer(given: Annotated[HTTPAuthorizationCredentials | None, Depends(BEARER)]) -> str:
    if given is None:
        raise NoSeat("This needs a key or a token, sent as 'Authorization: Bearer …'.")
    return given.credentials


TheHub = Annotated[Hub, Depends(the_hub)]
Bearer = Annotated[str, Depends(bearer)]


_RETRY = (
    "A random secret of your own. Send it again after a lost reply, to get that reply and make nothing twice."
)


RetryKey = Annotated[
    str | None, Header(alias="idempotency-key", min_length=16, max_length=200, description=_RETRY)
]


async def _first_token(connection: HTTPConnection, hub: TheHub, idempotency_key: RetryKey = None) -> str:
    """The token for a new seat. A retry gets the same one, although only its hash is stored."""
    if idempotency_key is None:
        return new_token()
    return derived(hub.secret, "token", connection.scope["path"], idempotency_key)


FirstToken = Annotated[str, Depends(_first_token)]


async def any_table(table: str, hub: TheHub) -> LiveTable:
    live = await hub.table(table)
    await live.refresh()
    return live


AnyTable = Annotated[LiveTable, Depends(any_table)]


async def _host(key: Bearer, hub: TheHub) -> Hub:
    if not same_secret(key, hub.host_key):
        raise NoSeat("This needs the host key. It is in the link that `drift serve` prints.")
    return hub


async def _seat(token: Bearer, table: AnyTable) -> Caller:
    seat = seat_of(table.state, table.access, hashed(token))
    table.rates.spend(seat, "read_rate")
    return Caller(table, seat, table.state, token)


AsHost = Annotated[Hub, Depends(_host)]
AtSeat = Annotated[Caller, Depends(_seat)]


async def _space_man(caller: AtSeat) -> Caller:
    if not caller.seat.is_space_man:
        raise Forbidden("Only the Space Man can do that.")
    return caller


async def _owner(caller: AtSeat) -> Caller:
    if not caller.seat.owner:
        raise Forbidden("Only the table's owner can do that.")
    return caller


async def _host_or_owner(token: Bearer, hub: TheHub, table: str) -> Heading:
    """The host key needs only the heading, so the host can export or delete a table that won't load."""
    if not same_secret(token, hub.host_key):
        await _owner(await _seat(token, await any_table(table, hub)))
    return await hub.heading(table)


AsSpaceMan = Annotated[Caller, Depends(_space_man)]
AsOwner = Annotated[Caller, Depends(_owner)]
AsHostOrOwner = Annotated[Heading, Depends(_host_or_owner)]
