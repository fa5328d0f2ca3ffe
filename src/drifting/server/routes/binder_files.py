"""The binder's way in and out: Markdown files and zipped folders."""

from functools import partial
from typing import IO, Annotated

from fastapi import APIRouter, Query, Request, Response
from pydantic_core import to_json

from drifting.binder_files.uploads import read_upload
from drifting.binder_files.vaults import written_out
from drifting.binder_files.zips import write_zip
from drifting.host.access import hashed
from drifting.host.jobs import Batch, Plan, seat_of
from drifting.server.file_transfers import (
    GIVES_A_FILE,
    TAKES_A_FILE,
    receive_file,
    scratch_file,
    zip_download,
)
from drifting.server.guards import AsSpaceMan, Caller, TheHub
from drifting.table.campaign.binder.exporting import files_of
from drifting.table.campaign.binder.importing import ImportPages
from drifting.table.campaign.binder.records import TOP
from drifting.table.campaign.binder.shapes import BinderImport
from drifting.table.core.draft import Draft
from drifting.table.playing import admit, finish, no_die
from drifting.workers.processes import in_process

router = APIRouter(prefix="/binder")

FileName = Annotated[str, Query(min_length=1, max_length=255, description="The file's name.")]
IntoFolder = Annotated[str, Query(max_length=140, description="A folder's id. Without it, the top.")]


@router.post("", status_code=201, response_model=BinderImport, **TAKES_A_FILE)
async def import_pages(
    request: Request, caller: AsSpaceMan, hub: TheHub, name: FileName, folder: IntoFolder = TOP
) -> Response:
    """A Markdown file, or a zip of such files and pictures. Pages that came before are brought up to date."""
    async with scratch_file() as file:
        await receive_file(request, file, "zip_mb")
        upload = await in_process(caller.table.id, partial(read_upload, file, name, hub.limits.zip_mb))
    command = ImportPages(name=name, files=upload.files, folder=folder)
    reply = await caller.table.submit(partial(_filed, caller, command, upload.warnings), slow=True)
    return Response(reply, 201, media_type="application/json")


@router.get("/file", **GIVES_A_FILE)
async def export_pages(caller: AsSpaceMan, hub: TheHub) -> Response:
    """The whole binder, as a zipped folder."""

    def write(file: IO[bytes]) -> None:
        write_zip(file, "Binder", written_out(files_of(caller.state)))

    return await zip_download(caller.table.id, write, f"{caller.state.settings.name} binder", ".zip")


def _filed(caller: Caller, command: ImportPages, warnings: list[str], batch: Batch) -> Plan:
    seat = seat_of(batch.state, batch.access, hashed(caller.token))
    admit(batch.state, seat, command)
    draft = Draft(batch.state, seat, no_die, batch.now)
    report = command.file(draft)
    report["warnings"] += warnings
    return Plan([finish(draft, command)] if draft.facts else [], reply=to_json(report))
