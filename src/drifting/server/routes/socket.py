"""The WebSocket: one greeting in, then frames out. docs/http.md has the protocol."""

import asyncio
import logging
import time
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import ValidationError

from drifting.host.access import hashed
from drifting.host.errors import Busy, NoSeat, NoTable, Unavailable
from drifting.host.frames import (
    BeatFrame,
    ClientFrame,
    FullFrame,
    Hello,
    LogPage,
    ServerFrame,
    Typing,
    as_json,
)
from drifting.host.history import PAGE
from drifting.host.jobs import seat_of
from drifting.host.limits import PastLimit
from drifting.host.screens import FAULT, NO_SEAT, NO_TABLE, TRY_LATER
from drifting.server.guards import TheHub, any_table
from drifting.server.hub import Hub
from drifting.server.socket_screen import SocketScreen
from drifting.table.view.table import TableView

BEAT_SECONDS = 15
_FIRST_ENTRIES = 25  # fill a screen; one that is catching up gets a whole page
_GREETING_SECONDS = 10
_FRAMES_FIRST_SECONDS = 2
_BAD_GREETING = 1008
_FULL_FRAME_COST = 20  # in ordinary reads

router = APIRouter()
described = APIRouter()


@described.post("socket", summary="A frame on /api/tables/{table}/socket", response_model=ClientFrame)
def _frames(frame: ServerFrame) -> None:
    """OpenAPI has no word for a WebSocket: the body is the server's message, and the reply a client's."""


@router.websocket("/api/tables/{table}/socket")
async def socket(websocket: WebSocket, table: str, hub: TheHub) -> None:
    await websocket.accept()
    try:
        first = await asyncio.wait_for(websocket.receive(), _GREETING_SECONDS)
        code = await _serve(websocket, hub, table, Hello.model_validate_json(first.get("text") or ""))
    except (TimeoutError, ValidationError):
        code = _BAD_GREETING
    except NoSeat:
        code = NO_SEAT
    except NoTable:
        code = NO_TABLE
    except (Unavailable, PastLimit):
        code = TRY_LATER
    with suppress(RuntimeError, WebSocketDisconnect, TimeoutError):  # it has gone, or isn't reading
        await asyncio.wait_for(websocket.close(code), 1)


async def _serve(websocket: WebSocket, hub: Hub, table_id: str, hello: Hello) -> int:
    table = await any_table(table_id, hub)
    screen = SocketScreen(websocket, hashed(hello.token), hub.limits)
    seat = seat_of(table.state, table.access, screen.token_hash)
    table.rates.spend(seat, "read_rate", _FULL_FRAME_COST)
    joining = table.screens.add(screen, seat, table.access, hello.patches)

    async def speak() -> None:
        view, head = await joining
        page = await table.history.page(
            seat, head, backwards=True, size=PAGE if hello.after else _FIRST_ENTRIES
        )
        await screen.send_frames(await table.compute(lambda: as_json(_full_frame(view, page, hello.after))))

    async def beat() -> None:
        # On its own clock, so that its rhythm says nothing of what the table is doing.
        while True:
            await asyncio.sleep(BEAT_SECONDS)
            screen.put(_beat())

    async def listen() -> None:
        while (message := await websocket.receive())["type"] == "websocket.receive":
            table.rates.spend(seat, "read_rate")
            if typing := _as_typing(message.get("text")):
                table.presence.set_typing(seat.id, typing.typing and seat.role != "watcher")
                continue
            with suppress(TimeoutError):  # the answer follows the frames that are due, unless they are slow
                await asyncio.wait_for(table.screens.catch_up(), _FRAMES_FIRST_SECONDS)
            screen.put(_beat())

    table.presence.arrive(screen, seat.id, screen.put if hello.presence else None)
    tasks = [asyncio.create_task(work()) for work in (speak, beat, listen)]
    for task in tasks:
        task.add_done_callback(lambda ended: screen.close(_code_for(ended)))
    try:
        return await screen.closed
    finally:
        table.screens.remove(screen, seat)
        table.presence.leave(screen)
        table.used = time.monotonic()
        for task in tasks:
            task.cancel()


def _as_typing(text: str | None) -> Typing | None:
    """Anything else counts as a ping."""
    try:
        return Typing.model_validate_json(text or "")
    except ValidationError:
        return None


def _code_for(task: asyncio.Task[None]) -> int:
    error = None if task.cancelled() else task.exception()
    if error is None or isinstance(
        error, Unavailable | PastLimit | Busy | WebSocketDisconnect | RuntimeError
    ):
        return TRY_LATER
    logging.getLogger(__name__).error("A socket failed.", exc_info=error)
    return FAULT


def _full_frame(view: TableView, page: LogPage, after: str | None) -> FullFrame:
    ids = [entry["id"] for entry in page["entries"]]
    return {
        "type": "full",
        "now": time.time(),
        "view": view,
        "entries": page["entries"][ids.index(after) + 1 :] if after in ids else page["entries"],
        "continues": after in ids,
        "before": page["next"],
    }


def _beat() -> bytes:
    return as_json(BeatFrame(type="beat", now=time.time()))
