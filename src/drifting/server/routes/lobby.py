"""The host's routes: tables are made, listed, moved and deleted here."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from drifting.host.access import hashed, new_id, new_token
from drifting.host.jobs import Plan
from drifting.host.table_file import SUFFIX
from drifting.server.file_transfers import (
    GIVES_A_FILE,
    TAKES_A_FILE,
    receive_file,
    scratch_file,
    zip_download,
)
from drifting.server.guards import AnyTable, AsHost, AsHostOrOwner, FirstToken, TheHub
from drifting.server.large_bodies import Route
from drifting.server.models import ImportedTable, Lobby, NewTable, OpenedTable, Seated, TableSummary
from drifting.table.core.records import Seat

router = APIRouter(tags=["lobby"], route_class=Route)


@router.get("/healthz")
async def health(hub: TheHub) -> dict[str, bool]:
    await hub.check_storage()
    return {"ok": True}


@router.get("/api/tables")
async def list_tables(hub: AsHost) -> Lobby:
    return Lobby(
        tables=[
            TableSummary(table=each.id, name=each.name.decode(), created=each.created, played=each.played)
            for each in await hub.headings()
        ]
    )


@router.post("/api/tables", status_code=201)
async def open_table(hub: AsHost, wanted: NewTable, token: FirstToken) -> OpenedTable:
    owner = Seat(id=new_id(), name="Space Man", role="space_man", owner=True)
    return await hub.open_table(wanted.name, owner, token=token)


@router.post("/api/imports", status_code=201, **TAKES_A_FILE)
async def import_table(
    hub: AsHost,
    request: Request,
    token: FirstToken,
    name: Annotated[str, Query(max_length=300, description="What errors call the file.")] = "The file",
) -> ImportedTable:
    async with scratch_file() as upload:
        await receive_file(request, upload)
        made = await hub.import_table(upload, name, token)
    invite = made.access.invite(hub.secret)
    return ImportedTable(table=made.heading.id, token=made.token, invite=invite, warnings=made.warnings)


@router.post("/api/tables/{table}/owner", status_code=201)
async def return_as_owner(_: AsHost, table: AnyTable) -> Seated:
    token = new_token()
    owner = next(seat for seat in table.state.seats.values() if seat.owner)
    await table.submit(lambda batch: Plan(access=batch.access.admitting(owner.id, hashed(token))))
    return Seated(token=token, seat=owner.id)


@router.get("/api/tables/{table}/export", **GIVES_A_FILE)
async def export_table(table: AsHostOrOwner, hub: TheHub) -> Response:
    """Made whole before its first byte is sent, so that a failure is a refusal and never half a file."""
    return await zip_download(partial(hub.export_table, table), table.name.decode(), SUFFIX)


@router.delete("/api/tables/{table}", status_code=204)
async def delete_table(table: AsHostOrOwner, hub: TheHub) -> None:
    await hub.delete_table(table.id)
