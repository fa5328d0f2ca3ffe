"""Sheets, cards and the rules summary, as a PDF."""

from functools import partial

from fastapi import APIRouter, Response
from pydantic import BaseModel, Field

from drifting.rules.character import Character
from drifting.server import worker_tasks
from drifting.server.file_transfers import GIVES_A_FILE, download_pdf
from drifting.server.guards import AtSeat
from drifting.server.large_bodies import Route
from drifting.sheets import PaperSize
from drifting.workers.processes import in_process

router = APIRouter(prefix="/api/tables/{table}", tags=["characters"], route_class=Route)

_COST = 200  # in ordinary reads


class PrintOrder(BaseModel):
    characters: list[Character] = Field(default_factory=list, max_length=60)
    size: PaperSize = "a4"
    cards: bool = False
    blank: bool = False
    rules: bool = False


@router.post("/printout", **GIVES_A_FILE)
async def print_sheets(caller: AtSeat, order: PrintOrder) -> Response:
    """Any warnings come in the header X-Warnings, as a percent-encoded JSON list."""
    caller.table.rates.spend(caller.seat, "read_rate", _COST)
    options = order.model_dump(exclude={"characters"})
    printing = partial(worker_tasks.print_sheets, order.characters, **options)
    pdf, warnings = await in_process(caller.table.id, printing)
    name = order.characters[0].name if len(order.characters) == 1 else "drift"
    return download_pdf(pdf, name, warnings)
