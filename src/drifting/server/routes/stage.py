"""What a seat has been shown."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Path, Response
from msgspec.json import encode

from drifting.server.file_transfers import GIVES_A_FILE
from drifting.server.guards import AtSeat, TheHub
from drifting.table.campaign.pictures.records import stored_as
from drifting.table.campaign.pictures.uploads import NoPicture
from drifting.table.campaign.stage.picture_access import may_see
from drifting.table.view.stage import OpenShown, ShownEntries, open_shown, shown_entries

router = APIRouter(prefix="/api/tables/{table}", tags=["stage"])


@router.get("/shown")
async def list_shown(caller: AtSeat) -> ShownEntries:
    """The pictures and handouts that this seat keeps, the newest first."""
    return await caller.table.compute(partial(shown_entries, caller.state, caller.seat), slow=True)


@router.get("/shown/{shown}", response_model=OpenShown)
async def show_shown(caller: AtSeat, shown: Annotated[str, Path(max_length=200)]) -> Response:
    """One of them, as it was when shown."""
    text = await caller.table.compute(lambda: encode(open_shown(caller.state, caller.seat, shown)), slow=True)
    return Response(text, media_type="application/json")


@router.get("/pictures/{picture}", **GIVES_A_FILE)
async def show_picture(
    caller: AtSeat, hub: TheHub, picture: Annotated[str, Path(max_length=200)]
) -> Response:
    """404 for one that this seat has not been shown, as for an unknown one."""
    allowed = await caller.table.compute(partial(may_see, caller.state, caller.seat, picture), slow=True)
    blob = await hub.blob(caller.table.id, stored_as(picture)) if allowed else None
    if blob is None:
        raise NoPicture
    return Response(blob.data, media_type=blob.media_type)
