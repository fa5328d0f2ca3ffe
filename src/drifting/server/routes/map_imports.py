"""Importing a map. Another process reads the file, and the map exists only once all its tiles are stored."""

import asyncio
import secrets
import time
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Annotated, Literal
from weakref import WeakValueDictionary

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import StreamingResponse
from pydantic_core import to_json

from drifting.errors import BadInput
from drifting.host.errors import Unavailable
from drifting.host.live_table import LiveTable
from drifting.maps import tiling
from drifting.maps.walls import SQUARE_METRES, WallKind
from drifting.server import unused_tiles, worker_tasks
from drifting.server.database_hub import DatabaseHub, WithDatabase
from drifting.server.file_transfers import TAKES_A_FILE, receive_file, scratch_file
from drifting.server.guards import AsSpaceMan, Caller
from drifting.store import blobs
from drifting.table.core.places import Picture
from drifting.table.maps.shapes import ImportProgress
from drifting.workers.processes import in_process

router = APIRouter(prefix="/api/tables/{table}/maps", tags=["maps"])

LINES = "application/x-ndjson"
_readers = asyncio.Semaphore(2)  # each may take a gigabyte
_turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
_under_way: set[asyncio.Task[ImportProgress]] = set()


@router.post("", status_code=201, response_model=ImportProgress, **TAKES_A_FILE)
async def import_map(
    request: Request,
    caller: AsSpaceMan,
    hub: WithDatabase,
    name: Annotated[str, Query(min_length=1, max_length=255, description="The file's name.")],
    square_metres: Annotated[float, Query(ge=0.01, le=100)] = SQUARE_METRES,
    open_portals: Literal["window", "door"] = "window",
) -> Response:
    """A Universal VTT file, or a PNG, JPEG or WebP. Accept `application/x-ndjson` for lines of progress."""
    async with AsyncExitStack() as tidying:
        upload = await tidying.enter_async_context(scratch_file())
        await receive_file(request, upload, "map_mb")
        job = _Import(hub, caller, upload, name, square_metres, open_portals)
        # A task of its own, so that a browser that goes away never leaves it half done.
        task = asyncio.create_task(job.run(tidying.pop_all()))
    _under_way.add(task)
    task.add_done_callback(_under_way.discard)
    if LINES in request.headers.get("accept", ""):
        return StreamingResponse(_lines(job, task), media_type=LINES)
    return Response(to_json(await asyncio.shield(task)), 201, media_type="application/json")


async def _lines(job: "_Import", task: asyncio.Task[ImportProgress]) -> AsyncIterator[bytes]:
    while not task.done():
        yield to_json(job.progress) + b"\n"
        await asyncio.wait([task], timeout=0.25)
    try:
        yield to_json(task.result()) + b"\n"
    except BadInput as error:
        yield to_json({**job.progress, "error": str(error)}) + b"\n"
    except Unavailable:
        yield (
            to_json({**job.progress, "error": "The disk is full or the database is away. Try again."}) + b"\n"
        )


def _turn_of(table: str) -> asyncio.Lock:
    """A table's imports go one at a time, so they never take both readers."""
    return _turns.setdefault(table, asyncio.Lock())


class _Import:
    def __init__(
        self,
        hub: DatabaseHub,
        caller: Caller,
        upload: Path,
        name: str,
        square_metres: float,
        open_portals: WallKind,
    ) -> None:
        self._hub, self._caller, self._folder = hub, caller, upload.parent
        self._map = secrets.token_hex(8)
        self._reading = partial(worker_tasks.read_map, upload, name, self._map, square_metres, open_portals)
        self.progress = ImportProgress(stage="Waiting for another import", done=0, map=None, error=None)

    async def run(self, tidying: AsyncExitStack) -> ImportProgress:
        async with tidying, _turn_of(self._caller.table.id), _readers:
            self._report("Reading the file", 0)
            table = self._caller.table
            command = await in_process(table.id, self._reading, progress=lambda news: self._report(*news))
            async with tiles_stored(self._hub, table, self._map, command.picture, self._folder, self._stored):
                await self._caller.send(command)
        return ImportProgress(stage="Done", done=1, map=self._map, error=None)

    def _report(self, stage: str, done: float) -> None:
        self.progress = {**self.progress, "stage": stage, "done": done}

    def _stored(self, share: float) -> None:
        self._report("Storing tiles", round(0.9 + 0.1 * share, 2))


@asynccontextmanager
async def tiles_stored(
    hub: DatabaseHub,
    table: LiveTable,
    map_id: str,
    picture: Picture | None,
    folder: Path,
    report: Callable[[float], None] = lambda _: None,
) -> AsyncIterator[None]:
    """Stores the tiles in that folder. Within it, send the command that makes the map."""
    storage = hub.storage
    places = tiling.grid(picture.width, picture.height) if picture else []
    files = {tiling.stored_as(map_id, *each): folder / tiling.file_name(*each) for each in places}
    await unused_tiles.clear_unused(storage, table)
    try:
        await storage.write(blobs.put, table.id, [unused_tiles.mark(map_id, time.time())])
        size = sum(each.stat().st_size for each in files.values())
        hub.limits.check_share("pictures", size + await storage.read(blobs.total_size, table.id))
        names = list(files)
        for start in range(0, len(names), blobs.AT_ONCE):
            report(start / len(names))
            some = names[start : start + blobs.AT_ONCE]
            await storage.write(
                blobs.put, table.id, (blobs.Blob(n, "image/jpeg", files[n].read_bytes()) for n in some)
            )
        yield
    except BadInput:  # after any other failure the command may yet land, and need its tiles
        await unused_tiles.remove_tiles(storage, table.id, map_id)
        raise
    with suppress(Unavailable):  # the map is there, and an old mark does no harm
        await storage.write(blobs.remove_some, table.id, unused_tiles.mark_name(map_id))
