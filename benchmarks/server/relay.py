"""The yardstick: a bare FastAPI relay, with no rules, seats or views.

It stores each command as durably as drift does (SQLite, WAL, synchronous=FULL, committed in groups), and then
sends it to the table's sockets.
"""

import asyncio
import sqlite3
import sys
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor

import uvicorn
from fastapi import FastAPI, Request, Response, WebSocket

app = FastAPI(telemetry={"tracing": False, "metrics": False, "logs": False})
database = sqlite3.connect(sys.argv[2], check_same_thread=False)
database.executescript(
    "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL;"
    "CREATE TABLE events (table_id, seq, id, body, PRIMARY KEY (table_id, seq), UNIQUE (table_id, id));"
)
writer = ThreadPoolExecutor(1)
sockets = defaultdict(list)
heads = defaultdict(int)
waiting = []
committing = asyncio.Lock()


def commit(rows):
    with database:
        database.executemany("INSERT INTO events VALUES (?, ?, ?, ?)", rows)


async def commit_waiting():
    async with committing:
        group, waiting[:] = waiting[:], []
        await asyncio.get_running_loop().run_in_executor(writer, commit, [row for row, _ in group])
    for _, stored in group:
        stored.set_result(None)


@app.post("/api/tables/{table}/commands")
async def command(table: str, request: Request):
    body, given = await request.body(), await request.json()
    heads[table] += 1
    stored = asyncio.get_running_loop().create_future()
    waiting.append(((table, heads[table], given["id"], body), stored))
    if len(waiting) == 1:
        await commit_waiting()
    await stored
    frame = f'{{"type":"update","command":{body.decode()}}}'
    for socket in sockets[table]:
        await socket.send_text(frame)
    return Response(b"{}", media_type="application/json")


@app.websocket("/api/tables/{table}/socket")
async def listen(table: str, socket: WebSocket):
    await socket.accept()
    await socket.receive()
    sockets[table].append(socket)
    await socket.send_text('{"type":"full"}')
    await socket.receive()
    sockets[table].remove(socket)


uvicorn.run(
    app, port=int(sys.argv[1]), log_level="error", ws_per_message_deflate=False, timeout_keep_alive=75
)
