"""The binder's way in and out: Markdown files, zipped folders, and pictures for its pages."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterable, Iterator
from contextlib import asynccontextmanager
from functools import partial
from itertools import chain
from typing import IO, Annotated

from fastapi import APIRouter, Query, Request, Response
from pydantic_core import to_json

from drifting.binder_files.uploads import Received, read_picture, read_upload
from drifting.binder_files.vaults import written_out
from drifting.binder_files.zips import write_zip
from drifting.host.access import hashed
from drifting.host.jobs import Batch, Plan, seat_of
from drifting.server.database_hub import DatabaseHub, WithDatabase
from drifting.server.file_transfers import (
    GIVES_A_FILE,
    TAKES_A_FILE,
    receive_file,
    scratch_file,
    zip_download,
)
from drifting.server.guards import AsSpaceMan, Caller
from drifting.server.routes.pictures import stored
from drifting.store import blobs
from drifting.table.campaign.binder.exporting import BinderFiles, files_of
from drifting.table.campaign.binder.filing import PictureFile, known_pictures
from drifting.table.campaign.binder.importing import AttachPicture, FileCommand, ImportPages
from drifting.table.campaign.binder.records import TOP
from drifting.table.campaign.binder.shapes import AttachedPicture, BinderImport
from drifting.table.campaign.pictures.records import stored_as
from drifting.table.core.draft import Draft
from drifting.table.playing import admit, finish, no_die
from drifting.workers.processes import in_process
from drifting.workers.threads import in_thread

router = APIRouter(prefix="/binder")

FileName = Annotated[str, Query(min_length=1, max_length=255, description="The file's name.")]
IntoFolder = Annotated[str, Query(max_length=140, description="A folder's id. Without it, the top.")]

MOST_SECONDS_A_ZIP = 900  # it may hold hundreds of photographs


@router.post("", status_code=201, response_model=BinderImport, **TAKES_A_FILE)
async def import_pages(
    request: Request, caller: AsSpaceMan, hub: WithDatabase, name: FileName, folder: IntoFolder = TOP
) -> Response:
    """A Markdown file, or a zip of such files and pictures. Pages that came before are brought up to date."""
    async with scratch_file() as file:
        await receive_file(request, file, "zip_mb")
        reading = partial(read_upload, file, name, hub.limits, await pictures_known_to(caller))
        received = await in_process(caller.table.id, reading, seconds=MOST_SECONDS_A_ZIP)
        command = partial(ImportPages, name=name, folder=folder, warnings=tuple(received.warnings))
        return await asyncio.shield(filed(hub, caller, received, command))


@router.post("/pictures", status_code=201, response_model=AttachedPicture, **TAKES_A_FILE)
async def attach_picture(
    request: Request, caller: AsSpaceMan, hub: WithDatabase, name: FileName, folder: IntoFolder = TOP
) -> Response:
    async with scratch_file() as file:
        await receive_file(request, file, "picture_mb")
        reading = partial(read_picture, file, name, await pictures_known_to(caller))
        received = await in_process(caller.table.id, reading)
        command = partial(AttachPicture, name=name, folder=folder)
        return await asyncio.shield(filed(hub, caller, received, command))


@router.get("/file", **GIVES_A_FILE)
async def export_pages(caller: AsSpaceMan, hub: WithDatabase) -> Response:
    """The whole binder, as a zipped folder."""

    def write(file: IO[bytes]) -> None:
        files = files_of(caller.state)
        write_zip(file, "Binder", chain(written_out(files), pictures_out(hub, caller, files.pictures)))

    return await zip_download(
        lambda file: in_thread(caller.table.id, write, file), f"{caller.state.settings.name} binder", ".zip"
    )


async def pictures_known_to(caller: Caller) -> dict[str, str]:
    return await caller.table.compute(partial(known_pictures, caller.state), slow=True)


@asynccontextmanager
async def pictures_stored(
    hub: DatabaseHub, caller: Caller, received: Received
) -> AsyncIterator[tuple[BinderFiles, dict[str, int]]]:
    """The files with their pictures' true ids, and the sizes for `add_pictures`. A refusal removes them."""
    cleaned = ((each.file.read_bytes(), each.media_type) for each in received.new.values())
    async with stored(hub, caller, cleaned) as sizes:
        ids = dict(zip(received.new, sizes, strict=True))
        pictures = [
            each._replace(picture=ids.get(each.picture, each.picture)) for each in received.files.pictures
        ]
        yield received.files._replace(pictures=pictures), sizes


def pictures_out(
    hub: DatabaseHub, caller: Caller, pictures: Iterable[PictureFile]
) -> Iterator[tuple[str, bytes]]:
    """For `write_zip`, in a thread."""
    for path, picture, _ in pictures:
        with hub.storage.database.reading() as connection:
            blob = blobs.get(connection, caller.table.id, stored_as(picture))
        if blob:
            yield path, blob.data


async def filed(
    hub: DatabaseHub, caller: Caller, received: Received, make: Callable[..., FileCommand]
) -> Response:
    async with pictures_stored(hub, caller, received) as (files, sizes):
        reply = await caller.table.submit(partial(_plan, caller, make(files=files, sizes=sizes)), slow=True)
    return Response(reply, 201, media_type="application/json")


def _plan(caller: Caller, command: FileCommand, batch: Batch) -> Plan:
    """A job of its own, as the reply is a report and not a receipt."""
    seat = seat_of(batch.state, batch.access, hashed(caller.token))
    admit(batch.state, seat, command)
    draft = Draft(batch.state, seat, no_die, batch.now)
    reply = to_json(command.file(draft))
    return Plan([finish(draft, command)] if draft.changes() else [], reply=reply)
