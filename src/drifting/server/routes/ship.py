"""The ship's ledger. The rest of its sheet is in the view."""

from typing import Annotated

from fastapi import APIRouter, Query

from drifting.server.guards import AtSeat
from drifting.table.view.ship import Ledger, ledger

router = APIRouter(prefix="/api/tables/{table}", tags=["ship"])


@router.get("/ledger")
async def read_ledger(caller: AtSeat, most: Annotated[int, Query(ge=1)] = 100) -> Ledger:
    return ledger(caller.state, most)
