"""The Space Man's binder, and the search over it and all else."""

from functools import partial

from fastapi import APIRouter, Response
from pydantic_core import to_json

from drifting.server.guards import AsSpaceMan
from drifting.table.campaign.binder.contents import contents, open_page
from drifting.table.campaign.binder.shapes import BinderContents, OpenPage

router = APIRouter(prefix="/api/tables/{table}", tags=["binder"])


@router.get("/binder", response_model=BinderContents)
async def list_binder(caller: AsSpaceMan) -> Response:
    found = await caller.table.compute(partial(contents, caller.state), slow=True)
    return Response(to_json(found), media_type="application/json")


@router.get("/binder/pages/{page}", response_model=OpenPage)
async def read_page(caller: AsSpaceMan, page: str) -> Response:
    found = await caller.table.compute(partial(open_page, caller.state, page), slow=True)
    return Response(to_json(found), media_type="application/json")
