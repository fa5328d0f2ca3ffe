"""Tables of six sockets, each sending the fight's commands one after another."""

import asyncio
import json
import random
import time
from contextlib import closing

from benchmarks.server import fight
from benchmarks.server.wire import Http, Socket, connect

SEATS = fight.PLAYERS + 1
STAGGER = 5


class Table:
    def __init__(self, port, script):
        self.port, self.script, self.sent, self.connections = port, script, 0, []
        self.asides = 0

    def expect(self, frames, holding=b""):
        self.holding = holding
        self.missing, self.all_seen = frames, asyncio.get_running_loop().create_future()
        return self.all_seen

    def seen(self, message):
        self.missing -= self.holding in message
        if self.missing == 0 and not self.all_seen.done():
            self.all_seen.set_result(time.perf_counter())

    async def hurry(self):
        seat, command = self.script[self.sent]
        await self.send(seat, {"id": str(self.sent), **command})
        self.sent += 1

    async def play(self):
        """The seconds from sending the next command to its reaching the last screen."""
        all_seen, start = self.expect(SEATS), time.perf_counter()
        await self.hurry()
        return await all_seen - start

    async def last_word(self):
        all_seen = self.expect(SEATS, holding=b"Good night")
        await self.send(0, {"id": f"after {self.sent}", "do": "say", "text": "Good night"})
        self.asides += 1
        await all_seen

    def close(self):
        for connection in self.connections:
            connection.transport.close()


class RelayTable(Table):
    async def open(self, number):
        self.http = await connect(self.port, Http())
        self.connections.append(self.http)
        await self.seat_everyone(number)
        for token in self.tokens:
            ready = self.expect(1)
            socket = Socket(f"{self.path}/socket", self.heard)
            socket.token = token
            self.connections.append(await connect(self.port, socket))
            await ready

    async def seat_everyone(self, number):
        self.path, self.tokens = f"/api/tables/{number}", ["token"] * SEATS

    def heard(self, socket, message):
        if message is None:
            socket.send(json.dumps({"token": socket.token, "patches": True}).encode())
        elif message.startswith((b'{"type":"update"', b'{"type":"full"')):
            self.seen(message)

    def send(self, seat, command):
        return self.http.request(
            "POST", f"{self.path}/commands", self.tokens[seat], json.dumps(command).encode()
        )


class DriftTable(RelayTable):
    async def seat_everyone(self, number):
        async def post(path, token, **body):
            return json.loads(await self.http.request("POST", path, token, json.dumps(body).encode()))

        opened = await post("/api/tables", "benchmark", name=f"Table {number}")
        self.path, self.tokens = f"/api/tables/{opened['table']}", [opened["token"]]
        for character in fight.CREW:
            seated = await post(f"{self.path}/seats", "", invite=opened["invite"], name=character["name"])
            self.tokens.append(seated["token"])
            await self.send(
                0, {"id": character["id"], "do": "add", "character": character, "owner": seated["seat"]}
            )
        for character in fight.BADDIES:
            await self.send(0, {"id": character["id"], "do": "add", "character": character})
        await self.send(0, {"id": "start", "do": "start"})


class BoardgameTable(Table):
    """Speaks Socket.IO. A move has no reply of its own: the mover's update stands for it."""

    async def open(self, number):
        self.match, self.moved = f"match-{number}", None
        for player in range(SEATS):
            ready = self.expect(1)
            socket = Socket("/socket.io/?EIO=4&transport=websocket", self.heard)
            socket.player = str(player)
            self.connections.append(await connect(self.port, socket))
            await ready

    def heard(self, socket, message):
        if message is None:
            return
        if message.startswith((b'42/drift,["update"', b'42/drift,["sync"')):
            self.seen(message)
            if socket is self.connections[0] and self.moved:
                self.moved.set_result(None)
        elif message == b"2":
            socket.send(b"3")
        elif message.startswith(b"0"):
            socket.send(b"40/drift,")
        elif message.startswith(b"40"):
            self.emit(socket, "sync", self.match, socket.player, None, SEATS)

    def emit(self, socket, *event):
        socket.send(b"42/drift," + json.dumps(event).encode())

    async def send(self, seat, command):
        move = {"type": "MAKE_MOVE", "payload": {"type": "command", "args": [command], "playerID": "0"}}
        self.emit(self.connections[0], "update", move, self.sent + self.asides, self.match, "0")
        self.moved = asyncio.get_running_loop().create_future()
        await self.moved


async def opened(kind, port, script, count, stack):
    tables = [stack.enter_context(closing(kind(port, script))) for _ in range(count)]
    for start in range(0, count, 20):
        await asyncio.gather(*(table.open(start + n) for n, table in enumerate(tables[start : start + 20])))
    # This warms the server up, and keeps the tables from all being on the same kind of command at once.
    for number, table in enumerate(tables):
        for _ in range(number % STAGGER):
            await table.play()
    return tables


async def steady(tables, seconds):
    """A command a second at each table, at its own moment. Time spent behind schedule counts as delay."""
    rng, start = random.Random(0), time.perf_counter()

    async def keep_time(table, offset):
        delays = []
        for second in range(seconds):
            wait = start + offset + second - time.perf_counter()
            await asyncio.sleep(wait)
            delays.append(max(0, -wait) + await table.play())
        return delays

    each = await asyncio.gather(*(keep_time(table, rng.random()) for table in tables))
    return sorted(delay for delays in each for delay in delays)


async def flat_out(tables, seconds):
    """The number of commands, each sent as soon as the last is answered. Every screen gets them all."""
    done = await _repeat(Table.hurry, tables, seconds)
    await asyncio.gather(*(table.last_word() for table in tables))
    return done + len(tables)


async def in_step(tables, seconds):
    """The number of commands, each sent only when every screen has the last, so that no two share a frame."""
    return await _repeat(Table.play, tables, seconds)


async def _repeat(step, tables, seconds):
    end, before = time.perf_counter() + seconds, sum(table.sent for table in tables)

    async def keep_on(table):
        while time.perf_counter() < end:
            await step(table)

    await asyncio.gather(*map(keep_on, tables))
    return sum(table.sent for table in tables) - before
