"""Adventures: the shelf, loading one, and saving a folder of the binder as one."""

import asyncio
from collections.abc import Iterator
from contextlib import AsyncExitStack
from functools import partial
from itertools import chain
from pathlib import Path
from typing import IO

from fastapi import APIRouter, Request, Response
from typing_extensions import TypedDict

from drifting.adventures import shipped
from drifting.adventures.reading import Unpacked, read_adventure
from drifting.adventures.writing import joined, manifest_and_plans
from drifting.binder_files.vaults import written_out
from drifting.binder_files.zips import write_zip
from drifting.maps import tiling
from drifting.server import unused_tiles
from drifting.server.database_hub import DatabaseHub, WithDatabase
from drifting.server.file_transfers import (
    GIVES_A_FILE,
    TAKES_A_FILE,
    receive_file,
    scratch_file,
    zip_download,
)
from drifting.server.guards import AsSpaceMan, Caller
from drifting.server.routes.binder_files import (
    MOST_SECONDS_A_ZIP,
    FileName,
    filed,
    pictures_known_to,
    pictures_out,
)
from drifting.server.routes.map_imports import tiles_stored
from drifting.store import blobs
from drifting.table.campaign.adventures.belongings import is_loaded
from drifting.table.campaign.adventures.loading import LoadAdventure, LoadedAdventure
from drifting.table.campaign.adventures.saving import Saved, saved
from drifting.table.campaign.binder.exporting import safe_name
from drifting.workers.processes import in_process
from drifting.workers.threads import in_thread

router = APIRouter(prefix="/api/tables/{table}/adventures", tags=["adventures"])


class ShelfEntry(TypedDict):
    id: str
    title: str
    blurb: str
    loaded: bool


class AdventureList(TypedDict):
    adventures: list[ShelfEntry]
    """The first is the one to offer a newcomer."""


@router.get("")
async def list_adventures(caller: AsSpaceMan) -> AdventureList:
    def entries() -> list[ShelfEntry]:
        return [
            ShelfEntry(id=key, title=each.title, blurb=each.blurb, loaded=is_loaded(caller.state, each.key))
            for key, each in shipped.manifests().items()
        ]

    return AdventureList(adventures=await in_thread(caller.table.id, entries))


@router.post("/{adventure}", status_code=201, response_model=LoadedAdventure)
async def load_from_shelf(caller: AsSpaceMan, hub: WithDatabase, adventure: str) -> Response:
    """Players are told nothing, and one undo takes it back. A second load adds only what is missing."""
    return await _loaded(hub, caller, await in_thread(caller.table.id, shipped.from_the_shelf, adventure))


@router.post("", status_code=201, response_model=LoadedAdventure, **TAKES_A_FILE)
async def load_adventure(request: Request, caller: AsSpaceMan, hub: WithDatabase, name: FileName) -> Response:
    """A `drift-adventure/1` zip, which loads as one from the shelf does."""
    async with scratch_file() as file:
        await receive_file(request, file, "zip_mb")
        reading = partial(read_adventure, file, name, hub.limits, await pictures_known_to(caller))
        unpacked = await in_process(caller.table.id, reading, seconds=MOST_SECONDS_A_ZIP)
        return await asyncio.shield(_loaded_with_tiles(hub, caller, unpacked, file.parent))


@router.get("/{folder}/file", **GIVES_A_FILE)
async def save_adventure(caller: AsSpaceMan, hub: WithDatabase, folder: str) -> Response:
    """Any folder of the binder, with the people, encounters and maps that belong to it or are linked to."""
    adventure = await in_thread(caller.table.id, saved, caller.state, folder)
    files, title = adventure.files, adventure.manifest.title

    def write(file: IO[bytes]) -> None:
        pictures = chain(pictures_out(hub, caller, files.pictures), _map_pictures(hub, caller, adventure))
        write_zip(file, safe_name(title), chain(manifest_and_plans(adventure), written_out(files), pictures))

    return await zip_download(lambda file: in_thread(caller.table.id, write, file), title, ".zip")


async def _loaded(hub: DatabaseHub, caller: Caller, unpacked: Unpacked) -> Response:
    contents, received = unpacked
    command = partial(
        LoadAdventure, name=contents.manifest.title, contents=contents, warnings=tuple(received.warnings)
    )
    return await filed(hub, caller, received, command)


async def _loaded_with_tiles(hub: DatabaseHub, caller: Caller, unpacked: Unpacked, scratch: Path) -> Response:
    async with AsyncExitStack() as stack:
        for map_id, _, picture in unpacked.contents.maps.values():
            if picture:
                await stack.enter_async_context(
                    tiles_stored(hub, caller.table, map_id, picture, scratch / map_id)
                )
        reply = await _loaded(hub, caller, unpacked)
    await unused_tiles.clear_unused(hub.storage, caller.table)  # those of maps that were here already
    return reply


def _map_pictures(hub: DatabaseHub, caller: Caller, adventure: Saved) -> Iterator[tuple[str, bytes]]:
    def tile(map_id: str, column: int, row: int) -> bytes | None:
        with hub.storage.database.reading() as connection:
            blob = blobs.get(connection, caller.table.id, tiling.stored_as(map_id, 0, column, row))
        return blob.data if blob else None

    for path, (map_id, picture) in adventure.painted.items():
        yield path, joined(picture, partial(tile, map_id))
