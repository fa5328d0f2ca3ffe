"""The Space Man's binder, and the search over it and all else."""

import time
from collections.abc import Callable
from functools import partial
from typing import Annotated

from fastapi import APIRouter, BackgroundTasks, Query, Response
from pydantic_core import to_json

from drifting.server.guards import AsSpaceMan, AtSeat, Caller
from drifting.server.routes import binder_files
from drifting.table.campaign.binder.contents import contents, open_page
from drifting.table.campaign.binder.shapes import BinderContents, OpenPage, SearchResults
from drifting.table.view.journal.reading import Reader, journal
from drifting.table.view.search import search

router = APIRouter(prefix="/api/tables/{table}", tags=["binder"])
router.include_router(binder_files.router)

_COST_OF_A_SEARCH = 10  # in ordinary requests
_IN_NO_TEXT = "\0"


async def _worked_out(caller: Caller, work: Callable[[], object]) -> Response:
    body = await caller.table.compute(lambda: to_json(work()), slow=True)
    return Response(body, media_type="application/json")


@router.get("/binder", response_model=BinderContents)
async def list_binder(caller: AsSpaceMan, afterwards: BackgroundTasks) -> Response:
    afterwards.add_task(_search, caller, _IN_NO_TEXT)  # so that his first search finds all of it in memory
    return await _worked_out(caller, partial(contents, caller.state))


@router.get("/binder/pages/{page}", response_model=OpenPage)
async def read_page(caller: AsSpaceMan, page: str) -> Response:
    return await _worked_out(caller, partial(open_page, caller.state, page))


@router.get("/search", response_model=SearchResults)
async def search_table(caller: AtSeat, q: Annotated[str, Query(max_length=200)] = "") -> Response:
    """Whatever has all the words of `q`, among what this seat may know."""
    caller.table.rates.spend(caller.seat, "read_rate", _COST_OF_A_SEARCH)
    return await _search(caller, q)


async def _search(caller: Caller, q: str) -> Response:
    state, seat = caller.state, caller.seat
    evenings = await caller.table.history.evenings(state.seq)

    def find() -> SearchResults:
        return search(state, seat, q, journal(state, evenings, Reader(seat, time.time()))["evenings"])

    return await _worked_out(caller, find)
