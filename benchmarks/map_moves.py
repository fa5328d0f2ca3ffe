"""How long a move takes to reach six players: python -m benchmarks.map_moves

A real server, six sockets and 30 tokens. The crew walk together into new ground, so that most moves explore.
"""

import asyncio
import json
import statistics
import tempfile
import time
from math import sqrt
from random import Random

from websockets.asyncio.client import connect

from tests.maps.small_maps import spots
from tests.serving import Server, apply_update, ok
from tests.table.maps.map_table import character

CELL = 8  # metres


def warren(side, random):
    """Rooms with a crate in each, and an open door in every wall: ten segments a cell."""
    lines, portals = [], []
    for x, y in cells(side):
        lines += [[(x, y + 3), (x, y), (x + 3, y)], [(x + 5, y), (x + CELL, y)], [(x, y + 5), (x, y + CELL)]]
        portals += [[(x + 3, y), (x + 5, y)], [(x, y + 3), (x, y + 5)]]
        lines.append(crate(x + random.uniform(0.5, 1.5), y + random.uniform(0.5, 1.5)))
    return lines, portals


def forest(side, random):
    """Open ground with crates, where one sees far and past many corners: the hard case."""
    corners = [(x + dx, y + 0.3) for x, y in cells(side) for dx in (0.3, 5.3, 1.3)[: 2 + (x + y) // CELL % 2]]
    return [crate(x + random.uniform(0, 1.5), y + random.uniform(0, 1.5)) for x, y in corners], []


def cells(side):
    return [(CELL * column, CELL * row) for column in range(side) for row in range(side)]


def crate(x, y):
    return [(x, y), (x + 0.8, y + 0.1), (x + 0.7, y + 0.9), (x - 0.1, y + 0.8), (x, y)]


def set_up(server, style, segments):
    random, side = Random(1), int(sqrt(segments / 10)) + 1
    lines, portals = style(side, random)
    file = {
        "resolution": {"map_size": {"x": side * CELL, "y": side * CELL}},
        "line_of_sight": [spots(*each) for each in lines],
        "portals": [{"bounds": spots(*each), "closed": False} for each in portals],
    }
    space_man = server.open_table()
    options = {"name": "big.dd2vtt", "square_metres": 1, "open_portals": "door"}
    map_id = ok(space_man.request("POST", "/maps", params=options, content=json.dumps(file)))["map"]
    players = [space_man.join(f"Player {number}") for number in range(6)]
    for number, player in enumerate(players):
        space_man.do("add", character=character(f"crew{number}"), owner=player.id)
        space_man.do("place", who=[f"crew{number}"], map=map_id, at=(12, 12))
    rooms = tour()
    for number in range(24):
        space_man.do("add", character=character(f"baddie{number}", "baddie"))
        space_man.do("place", who=[f"baddie{number}"], map=map_id, at=rooms[number])
    count = len(space_man.get(f"/maps/{map_id}/ground")["all"]["walls"])
    return space_man, players, map_id, count


def tour():
    """The middles of thirty cells, each beside the last."""
    snake = [(2 + (step if row % 2 == 0 else 9 - step), 1 + row) for row in range(3) for step in range(10)]
    return [(CELL * (column + 0.5), CELL * (row + 0.5)) for column, row in snake]


class Phone:
    def __init__(self, socket):
        self.socket, self.heard, self.ground = socket, 0, {}
        self.caught_up = asyncio.Event()

    async def listen(self):
        async for text in self.socket:
            arrived, frame = time.perf_counter(), json.loads(text)
            if frame["type"] == "beat":
                self.caught_up.set()
            elif frame["type"] == "full":
                self.view = frame["view"]
            elif frame["type"] == "update":
                apply_update(self.view, frame)
                if any(path[0] == "maps" for path, _ in frame["changes"]):
                    self.heard, self.ground = arrived, dict(self.view["maps"][0]["ground"])

    async def catch_up(self):
        self.caught_up.clear()
        await self.socket.send('{"type": "ping"}')
        await self.caught_up.wait()


async def measure(space_man, players, map_id):
    address = f"{space_man.server.url.replace('http', 'ws', 1)}/api/tables/{space_man.table}/socket"
    phones = []
    for seat in (*players, space_man):
        phones.append(Phone(await connect(address, proxy=None, max_size=None)))
        await phones[-1].socket.send(json.dumps({"token": seat.token, "after": None}))
    listening = [asyncio.create_task(each.listen()) for each in phones]
    await asyncio.gather(*(each.catch_up() for each in phones))
    random, to_sight, to_walls, told = Random(2), [], [], []
    for x, y in tour():
        for number, player in enumerate(players):
            known, to = phones[number].ground, (x + random.uniform(-0.6, 0.6), y + random.uniform(-0.6, 0.6))
            start = time.perf_counter()
            await asyncio.to_thread(player.do, "walk", who=f"crew{number}", to=to)
            await asyncio.gather(*(each.catch_up() for each in phones))
            to_sight.append(max(each.heard for each in phones[:6]) - start)
            told.append(sum(each.heard > start for each in phones[:6]))
            if new := [name for name, version in phones[number].ground.items() if known.get(name) != version]:
                player.get(f"/maps/{map_id}/ground", patch=new)
            to_walls.append(time.perf_counter() - start)
    for phone in phones:
        await phone.socket.close()
    await asyncio.gather(*listening)
    return to_sight, to_walls, told


def main():
    print("map     segments  moves  players told  sight: median ms  95% ms  with new walls: median ms")
    with tempfile.TemporaryDirectory() as data, Server(data) as server:
        for style in (warren, forest):
            for segments in (2_000, 20_000):
                space_man, players, map_id, count = set_up(server, style, segments)
                sight, walls, told = asyncio.run(measure(space_man, players, map_id))
                middle, late = 1000 * statistics.median(sight), 1000 * statistics.quantiles(sight, n=20)[-1]
                print(
                    f"{style.__name__:7} {count:8,} {len(sight):6} {statistics.mean(told):13.1f} "
                    f"{middle:17.1f} {late:7.1f} {1000 * statistics.median(walls):26.1f}",
                    flush=True,
                )


if __name__ == "__main__":
    main()
