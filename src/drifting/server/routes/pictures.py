"""Uploading pictures."""

import asyncio
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Query, Request
from typing_extensions import TypedDict

from drifting.errors import BadInput
from drifting.host.access import new_id
from drifting.server import worker_tasks
from drifting.server.database_hub import DatabaseHub, WithDatabase
from drifting.server.file_transfers import TAKES_A_FILE, receive_file, scratch_file
from drifting.server.guards import AtSeat, Caller
from drifting.store import blobs
from drifting.table.campaign.pictures.records import stored_as
from drifting.table.campaign.pictures.uploads import AddPictures, check_room
from drifting.workers.processes import in_process

router = APIRouter(prefix="/api/tables/{table}/pictures", tags=["pictures"])


class UploadedPicture(TypedDict):
    picture: str


@router.post("", status_code=201, **TAKES_A_FILE)
async def upload_picture(
    request: Request,
    caller: AtSeat,
    hub: WithDatabase,
    name: Annotated[str, Query(min_length=1, max_length=255, description="The file's name.")] = "The file",
    portrait: Annotated[bool, Query(description="It is a face, and so is kept small.")] = False,
) -> UploadedPicture:
    """A PNG, JPEG, WebP, GIF or AVIF. Until it is shown, only this seat and the Space Man can fetch it."""
    await caller.table.compute(partial(check_room, caller.state, caller.seat, {"": 0}), slow=True)
    async with scratch_file() as upload:
        await receive_file(request, upload, "picture_mb")
        cleaned = await in_process(
            caller.table.id, partial(worker_tasks.clean_picture, upload, name, portrait)
        )

    async def keep() -> str:
        async with stored(hub, caller, [cleaned]) as sizes:
            await caller.send(AddPictures(sizes=sizes))
        return next(iter(sizes))

    return UploadedPicture(picture=await asyncio.shield(keep()))


@asynccontextmanager
async def stored(
    hub: DatabaseHub, caller: Caller, pictures: Iterable[tuple[bytes, str]]
) -> AsyncIterator[dict[str, int]]:
    """Stores cleaned pictures, and gives their sizes by their new ids, in order.

    Within it, send a command that passes those to `add_pictures`. A refusal removes them again.
    """
    table, sizes = caller.table.id, {}
    taken = await hub.storage.read(blobs.total_size, table)
    try:
        for data, media_type in pictures:
            picture = new_id()
            sizes[picture] = len(data)
            hub.limits.check_share("pictures", taken := taken + len(data))
            await hub.storage.write(blobs.put, table, [blobs.Blob(stored_as(picture), media_type, data)])
        yield sizes
    except BadInput:  # after any other failure the command may yet land
        for picture in sizes:
            await hub.storage.write(blobs.remove_some, table, stored_as(picture))
        raise
