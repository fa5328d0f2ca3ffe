"""The journal, on screen and on paper, and the search of the log."""

import time
from collections.abc import Callable, Sequence
from functools import partial
from typing import Annotated, TypeVar

from fastapi import APIRouter, Depends, Query, Response

from drifting.host.frames import LogPage, as_json
from drifting.server import worker_tasks
from drifting.server.file_transfers import GIVES_A_FILE, download_pdf
from drifting.server.guards import AtSeat, Caller
from drifting.sheets import PaperSize
from drifting.table.campaign.journal.commands import MOST_OFFSET
from drifting.table.campaign.ship.records import Ship
from drifting.table.core.state import State
from drifting.table.view.journal.chronicle import Evening
from drifting.table.view.journal.reading import Reader, journal, previously
from drifting.table.view.journal.shapes import Journal, Previously
from drifting.table.view.log_search import LogKind, LogSearch
from drifting.workers.processes import in_process

T = TypeVar("T")

router = APIRouter(prefix="/api/tables/{table}", tags=["journal"])

Words = Annotated[str, Query(max_length=200)]
_COST_OF_THE_JOURNAL, _COST_OF_A_SEARCH, _COST_OF_A_PDF = 10, 50, 200  # in ordinary reads
_PUBLIC = "For the Space Man: only what all the players know."
_OFFSET = "Your minutes ahead of UTC. They date the evenings if no `end_evening` has given the table's."


async def _reader(
    caller: AtSeat,
    public: Annotated[bool, Query(description=_PUBLIC)] = False,
    utc_offset: Annotated[int | None, Query(ge=-MOST_OFFSET, le=MOST_OFFSET, description=_OFFSET)] = None,
) -> Reader:
    return Reader(caller.seat, time.time(), public, utc_offset)


AsReader = Annotated[Reader, Depends(_reader)]


async def _read(caller: Caller, reader: Reader, read: Callable[[State, Sequence[Evening], Reader], T]) -> T:
    evenings = await caller.table.history.evenings(caller.state.seq)
    return await caller.table.compute(partial(read, caller.state, evenings, reader), slow=True)


def _json(answer: object) -> Response:
    return Response(as_json(answer), media_type="application/json")


@router.get("/journal", response_model=Journal)
async def read_journal(caller: AtSeat, reader: AsReader) -> Response:
    """Every evening, oldest first, as this seat may know it. The last may be under way."""
    caller.table.rates.spend(caller.seat, "read_rate", _COST_OF_THE_JOURNAL)
    return _json(await _read(caller, reader, journal))


@router.get("/journal/previously", response_model=Previously)
async def read_previously(caller: AtSeat, reader: AsReader) -> Response:
    return _json(await _read(caller, reader, previously))


@router.get("/journal/printout", **GIVES_A_FILE)
async def print_journal(caller: AtSeat, reader: AsReader, size: PaperSize = "a4") -> Response:
    """Any warnings come in the header X-Warnings, as a percent-encoded JSON list."""
    caller.table.rates.spend(caller.seat, "read_rate", _COST_OF_A_PDF)
    ship, evenings = caller.state.the(Ship), (await _read(caller, reader, journal))["evenings"]
    name = ship.name if ship else caller.state.settings.name
    printing = partial(worker_tasks.print_journal, name, evenings, size)
    pdf, warnings = await in_process(caller.table.id, printing)
    return download_pdf(pdf, f"{name} journal", warnings)


@router.get("/log/search", response_model=LogPage)
async def search_log(
    caller: AtSeat, q: Words = "", kind: LogKind | None = None, who: Words = "", before: Words = ""
) -> Response:
    """The latest entries with all the words of `q`. For earlier ones, give `next` as `before`."""
    caller.table.rates.spend(caller.seat, "read_rate", _COST_OF_A_SEARCH)
    wanted = LogSearch(q, kind, who)
    return _json(await caller.table.history.search(caller.seat, caller.state.seq, wanted, before or None))
