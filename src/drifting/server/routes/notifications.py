"""The host's routes for a table's channels. An address goes in, and never comes out."""

import asyncio
import time
from collections.abc import Callable
from functools import partial
from typing import Annotated, ClassVar, Self

from fastapi import APIRouter, Depends
from pydantic import BaseModel, Field, ModelWrapValidatorHandler, ValidationError, model_validator
from pydantic_core import PydanticCustomError

from drifting.errors import BadInput
from drifting.host.access import derived
from drifting.host.limits import PastLimit
from drifting.notices import services
from drifting.notices.due import trial
from drifting.server import notifier
from drifting.server.database_hub import DatabaseHub, WithDatabase
from drifting.server.guards import AsHost
from drifting.server.large_bodies import Route
from drifting.store import channels
from drifting.store.channels import Channel
from drifting.table.core.refusal import Refused

router = APIRouter(prefix="/api/tables/{table}/notifications", tags=["lobby"], route_class=Route)


class _Unquoted(BaseModel):
    """The usual refusal of a malformed body quotes it, and these hold passwords."""

    example: ClassVar[str]

    @model_validator(mode="wrap")
    @classmethod
    def _without_quoting(cls, given: object, validate: ModelWrapValidatorHandler[Self]) -> Self:
        try:
            return validate(given)
        except ValidationError:
            raise PydanticCustomError(
                "addresses", "Send it as {example}.", {"example": cls.example}
            ) from None


class Addresses(_Unquoted):
    example = '{"urls": ["ntfys://ntfy.sh/TOPIC"]}'
    urls: list[str] = Field(description="Apprise URLs. An empty list stops the notices.")


class Address(_Unquoted):
    example = '{"url": "ntfys://ntfy.sh/TOPIC"}'
    url: str = Field(description="An Apprise URL.")


class ChannelSummary(BaseModel):
    id: str
    service: str
    added: float
    failed: float | None = Field(description="When its latest notice failed; null if that one arrived.")


class Channels(BaseModel):
    channels: list[ChannelSummary]


async def _hosts_hub(_: AsHost, hub: WithDatabase, table: str) -> DatabaseHub:
    await hub.heading(table)  # which refuses an unknown table
    return hub


HostsHub = Annotated[DatabaseHub, Depends(_hosts_hub)]


@router.get("")
async def list_channels(hub: HostsHub, table: str) -> Channels:
    return Channels(
        channels=[
            ChannelSummary(id=each.id, service=each.service, added=each.added, failed=each.failed)
            for each in await hub.storage.read(channels.of_table, table)
        ]
    )


@router.put("", status_code=204)
async def set_channels(hub: HostsHub, table: str, wanted: Addresses) -> None:
    _check_count(hub, len(wanted.urls))
    if wanted.urls:
        services.require()
    fresh = []
    for number, url in enumerate(wanted.urls, 1):
        try:
            fresh.append(await _channel(hub, url))
        except BadInput as refusal:
            raise BadInput(f"urls #{number}: {refusal}") from None
    await _change(hub, table, lambda _: fresh)


@router.post("", status_code=204)
async def add_channel(hub: HostsHub, table: str, wanted: Address) -> None:
    services.require()
    fresh = await _channel(hub, wanted.url)
    await _change(hub, table, lambda kept: [*kept, fresh])


@router.delete("/{channel}", status_code=204)
async def remove_channel(hub: HostsHub, table: str, channel: str) -> None:
    await _change(hub, table, lambda kept: [each for each in kept if each.id != channel])


@router.post("/test")
async def try_channels(hub: HostsHub, table: str) -> Channels:
    """Sends each channel a notice now, and answers once all have taken it or failed."""
    notices = [trial((await hub.heading(table)).name.decode())]
    kept = await hub.storage.read(channels.of_table, table)
    services.require()
    if not kept:
        raise Refused("This table has no channel to try. Add one first.")
    await asyncio.gather(*(notifier.deliver(hub, table, each, notices) for each in kept))
    return await list_channels(hub, table)


async def _channel(hub: DatabaseHub, url: str) -> Channel:
    address = url.strip()
    service = await notifier.in_background(partial(services.service_of, address))
    return Channel(derived(hub.secret, "channel", address), service, address.encode(), time.time())


async def _change(hub: DatabaseHub, table: str, edit: Callable[[list[Channel]], list[Channel]]) -> None:
    def checked(kept: list[Channel]) -> list[Channel]:
        distinct = list({each.id: each for each in edit(kept)}.values())
        if len(distinct) > len(kept):
            _check_count(hub, len(distinct))
        return distinct

    await hub.storage.write(channels.change, table, checked, notifier.no_progress())


def _check_count(hub: DatabaseHub, count: int) -> None:
    if count > hub.limits.channels:
        raise PastLimit(f"A table can have {hub.limits.channels} channels.", "channels")
