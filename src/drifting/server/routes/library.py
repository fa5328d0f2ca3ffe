"""The baddies and custom actions that every Space Man on this host shares."""

from functools import partial
from typing import Literal

from fastapi import APIRouter, Request, Response

from drifting.host.limits import MB, Limits, PastLimit
from drifting.server import library_contents as contents
from drifting.server.database_hub import DatabaseHub, WithDatabase
from drifting.server.file_transfers import GIVES_A_FILE, TAKES_A_FILE, download
from drifting.server.guards import AsSpaceMan, Caller
from drifting.server.large_bodies import Route
from drifting.server.library_contents import Library
from drifting.server.middleware import BODY_LIMIT
from drifting.server.routes.characters import FileName
from drifting.store import library
from drifting.table.core.refusal import Unknown
from drifting.workers.processes import in_process
from drifting.workers.threads import in_thread

router = APIRouter(prefix="/api/tables/{table}/library", tags=["library"], route_class=Route)

_MOST_EXPORT_SECONDS = 600


def _file_limit(limits: Limits) -> str:
    return "library_mb" if limits.library_mb > limits.file_mb else "file_mb"


async def _shown(caller: Caller, hub: DatabaseHub) -> Response:
    whole = await hub.storage.read_aside(caller.table.id, contents.as_json)
    return Response(whole, media_type="application/json")


async def _added(caller: Caller, hub: DatabaseHub, items: list[contents.Item]) -> Response:
    for portion in contents.in_portions(items):
        await hub.storage.write(contents.save, portion, items, hub.limits)
    return await _shown(caller, hub)


@router.get("", response_model=Library)
async def show_library(space_man: AsSpaceMan, hub: WithDatabase) -> Response:
    return await _shown(space_man, hub)


@router.post("", response_model=Library)
async def add_to_library(space_man: AsSpaceMan, hub: WithDatabase, more: Library) -> Response:
    return await _added(space_man, hub, await in_thread(space_man.table.id, contents.items_in, more))


@router.get("/file", **GIVES_A_FILE)
async def export_library(space_man: AsSpaceMan, hub: WithDatabase) -> Response:
    whole = await hub.storage.read_aside(space_man.table.id, contents.as_json)
    file = await in_process(
        space_man.table.id, partial(contents.as_file, whole), seconds=_MOST_EXPORT_SECONDS
    )
    limit = _file_limit(hub.limits)
    if len(file) > (megabytes := getattr(hub.limits, limit)) * MB:
        raise PastLimit(f"The library's file would be over {megabytes} MB, too large to import.", limit, 409)
    return download(file, "library", ".yaml", "application/yaml")


@router.post("/file", response_model=Library, **TAKES_A_FILE)
async def import_library(
    space_man: AsSpaceMan, hub: WithDatabase, request: Request, name: FileName = "The file"
) -> Response:
    request.scope[BODY_LIMIT] = _file_limit(hub.limits)
    reading = partial(contents.items_in_file, await request.body(), name)
    return await _added(space_man, hub, await in_process(space_man.table.id, reading))


@router.delete("/{shelf}", response_model=Library)
async def remove_from_library(
    space_man: AsSpaceMan, hub: WithDatabase, shelf: Literal["baddies", "actions"], name: str
) -> Response:
    if not await hub.storage.write(library.remove, shelf, name):
        raise Unknown(
            "Nothing is saved under that name. The actions that come with the program can't be deleted."
        )
    return await _shown(space_man, hub)
