"""The worst of each kind of work. A kind yields the name of each piece of work when it has done it.

It yields None after setting up by means that no request has.
"""

import base64
import json
import time
from concurrent.futures import ThreadPoolExecutor
from random import Random

import yaml

from benchmarks.map_imports import painted, saved
from benchmarks.map_moves import CELL, warren
from benchmarks.server import long_table
from drifting.host.rows import SNAPSHOT_EVERY
from tests.maps.small_maps import spots
from tests.serving import Seat, ok
from tests.stories.small_stories import written
from tests.stories.test_limits import looped
from tests.table.maps.map_table import character

NEARLY_2_MB = 2 * 2**20 - 5000
TASK = {"attributes": ["brain", "eyes"]}


def fetch(seat, method, path="", **options):
    """The reply's bytes. Parsing them would take CPU from the server."""
    reply = seat.request(method, path, **options)
    assert reply.is_success, reply.text
    return reply.content


def refused(reply):
    assert reply.is_client_error, reply.text[:200]


def wordy(name, kind="baddie"):
    """A character with long lists."""
    return character(name, kind) | {"gear": [f"{number} {'thing ' * 19}" for number in range(100)]}


def crew_of(space_man, count):
    players = [space_man.join(f"Player {number}") for number in range(count)]
    for number, player in enumerate(players):
        space_man.do("add", character=character(f"crew{number}"), owner=player.id)
    return players


def copy_of(space_man):
    server, export = space_man.server, fetch(space_man, "GET", "/export")
    made = ok(server.request("POST", "/api/imports", server.host_key, content=export))
    return Seat(server, made["table"], made["token"])


def nothing(_):
    time.sleep(2)
    yield "an idle server"


def pages(server):
    for path in ("/openapi.json", "/docs/files/swagger-ui-bundle.js", "/api/stories"):
        assert server.request("GET", path).is_success
        yield path


def generate(server):
    space_man = server.open_table()
    with space_man.socket():
        for style in ("ship", "station", "site"):
            space_man.do("map_generate", style=style, rooms=60, seed="1")
            fetch(space_man, "GET")
            yield f"a {style} of 60 rooms"


def walls(server):
    space_man, side = server.open_table(), 99
    (player,) = crew_of(space_man, 1)
    lines, portals = warren(side, Random(1))
    file = {
        "resolution": {"map_size": {"x": side * CELL, "y": side * CELL}},
        "line_of_sight": [spots(*each) for each in lines],
        "portals": [{"bounds": spots(*each), "closed": False} for each in portals],
    }
    options = {"name": "big.dd2vtt", "square_metres": 1, "open_portals": "door"}
    big = ok(space_man.request("POST", "/maps", params=options, content=json.dumps(file)))["map"]
    yield "importing 98,000 walls"
    with space_man.socket(max_queue=None), player.socket(max_queue=None):
        space_man.do("place", who=["crew0"], map=big, at=(12, 12))
        yield "its first views"
        fetch(space_man, "GET", f"/maps/{big}/ground")
        yield "all its ground"
        space_man.do("map_draw", map=big, points=[(n * 3.9, 100 + 50 * (n % 2)) for n in range(200)])
        yield "drawing 199 walls"
        ids = [
            f"{8000 * x + 5000}_{8000 * y}_{8000 * x + 8000}_{8000 * y}" for x in range(99) for y in range(50)
        ]
        space_man.do("map_erase", map=big, ids=ids)
        yield "erasing 4,950"
        space_man.do("map_fog", map=big, mode="reveal")
        fetch(player, "GET", f"/maps/{big}/ground")
        yield "revealing it, and a player's ground"
        far = {"do": "walk", "who": "crew0", "to": (700, 700), "via": [(300, 20), (20, 300)]}
        fetch(player, "POST", "/maps/preview", json=far)
        space_man.do(**far)
        yield "a long walk and its preview"
        space_man.do("map_scale", map=big, points=[(0, 0), (1, 0)], metres=1.1)
        yield "rescaling"
        space_man.do("undo")
        yield "undoing that"
    copy = copy_of(space_man)
    yield "export and import"
    fetch(copy, "GET", "/log")
    yield "opening the copy, and its log"
    for _ in range(SNAPSHOT_EVERY):
        copy.do("say", text="Hello.")
    yield "a snapshot"
    for each in (space_man, copy):
        fetch(each, "DELETE")
    yield "deleting both"


def fog(server):
    space_man = server.open_table()
    (player,) = crew_of(space_man, 1)
    space_man.do("map_blank", width=2000, height=2000)
    wide = space_man.view()["maps"][0]["id"]
    space_man.do("place", who=["crew0"], map=wide, at=(1000, 1000))
    with player.socket(max_queue=None):
        space_man.do("task", who="crew0", **TASK)
        for step in range(99):
            space_man.do("walk", who="crew0", to=(1000 + step, 1000))
        space_man.do("amend", modifier=1, confirm=True)
        yield "99 walks, and amending under them"
        space_man.do("map_fog", map=wide, mode="reveal")
        fetch(player, "GET")
        yield "revealing 2 km square"
        space_man.do("map_fog", map=wide, mode="hide", points=[(n * 10, 2000 * (n % 2)) for n in range(200)])
        fetch(player, "GET")
        yield "hiding a zigzag across it"
        space_man.do("map_fog", map=wide, mode="forget")
        yield "forgetting it all"


def picture(server):
    space_man = server.open_table()
    (player,) = crew_of(space_man, 1)
    file = saved(painted(8192, 8192, 4), "JPEG", quality=90)
    big = ok(space_man.request("POST", "/maps", params={"name": "big.jpg"}, content=file))["map"]
    yield "importing 8,192 pixels square"
    space_man.do("place", who=["crew0"], map=big, at=(5, 5))
    with ThreadPoolExecutor(12) as pool:
        list(pool.map(lambda n: fetch(player, "GET", f"/maps/{big}/tiles/0/{n % 8}/{n // 8}"), range(64)))
    yield "64 tiles under fog, 12 at a time"
    refused(space_man.request("POST", "/maps", params={"name": "big.png"}, content=[bytes(2**20)] * 255))
    yield "255 MB that is no picture"
    fetch(copy_of(space_man), "DELETE")
    yield "export, import and deletion"


def pdfs(server):
    hog, other = server.open_table(), server.open_table()
    order = {"characters": [character(f"crew{number}") for number in range(60)], "rules": True}
    with ThreadPoolExecutor(3) as pool:
        queue = [pool.submit(fetch, hog, "POST", "/printout", json=order) for _ in range(3)]
        time.sleep(0.2)
        fetch(other, "POST", "/printout", json={"blank": True})
        yield "one sheet, behind another's queue"
        for each in queue:
            each.result()
    yield "the rest of 3 PDFs of 60 sheets"


def lab(server):
    space_man = server.open_table()
    names = [f"{kind}{number}" for kind in ("crew", "baddie") for number in range(20)]
    for name in names:
        space_man.do("add", character=character(name, name.rstrip("0123456789")))
    space_man.post("/lab/verdict", who=names)
    yield "a verdict on 40"
    space_man.post("/lab/fight", who=names[:6], aim="fair", seed=1)
    space_man.post("/lab/build", **character("Vex"))
    yield "making a fight; a build"


def files(server):
    space_man = server.open_table()
    for name, text in (("a.yaml", "- a\n" * 100_000), ("a.json", f"[{'[],' * (NEARLY_2_MB // 3)}1]")):
        refused(space_man.request("POST", "/characters/parse", params={"name": name}, content=text))
        yield f"a character's file: {name}"
    junk = dict.fromkeys(map(str, range(NEARLY_2_MB // 13)), 1)
    refused(space_man.attempt("add", character=junk))
    yield "a command of 2 MB"
    refused(space_man.request("POST", "/characters/check", json=junk))
    yield "another body of 2 MB"


def story(server):
    def begin(**parts):
        text = json.dumps(written(**parts))
        file = {"name": "long.yaml", "data": base64.b64encode(text.encode()).decode()}
        return server.request("POST", "/api/story-tables", server.host_key, json={"play": {"file": file}})

    mix = {"stories": ["hunt", "air", "boarders"], "seed": 1}
    ok(server.request("POST", "/api/story-tables", server.host_key, json={"play": mix}))
    yield "the first mix of three"
    server.open_table().post("/kit", **mix)
    yield "its kit"
    steps = [{"if": f"n + {number} > 3 * n", "then": "Oh <n>."} for number in range(100)]
    actions = {
        f"a{number}": {"label": "Work", "when": f"n == {number}", "do": steps} for number in range(450)
    }
    ok(begin(vars={"n": 0}, actions=actions))
    yield "a story of 2 MB"
    reply = begin(**looped(*[{"set": "n = 1"}] * 200))
    assert "steps between two choices" in reply.text, reply.text
    yield "the longest move"


def library(server):
    space_man = server.open_table()
    baddies = [wordy(f"Baddie {number}") for number in range(2000)]
    file = yaml.dump({"baddies": baddies}, Dumper=yaml.CSafeDumper)
    fetch(space_man, "POST", "/library/file", params={"name": "library.yaml"}, content=file)
    yield f"importing 2,000 baddies, {len(file) / 2**20:.0f} MB"
    fetch(space_man, "GET", "/library")
    yield "showing them"
    fetch(space_man, "GET", "/library/file")
    yield "exporting them"


def crowd(server):
    space_man = server.open_table()
    players = crew_of(space_man, 5)
    space_man.do("add", character=wordy("Grunt"))
    with space_man.socket(max_queue=None), players[0].socket(max_queue=None):
        for count in (*[50] * 9, 44):
            space_man.do("clone", who="grunt", count=count)
        yield "cloning to 500 characters"
        space_man.do("start")
        for _ in range(5):
            space_man.do("end_turn")
        yield "starting a fight"
        fetch(space_man, "GET")
        fetch(space_man, "GET", "/offers", params={"who": "crew0"})
        yield "a view, and offers"
        space_man.do("task", who="crew0", **TASK)
        for _ in range(99):
            space_man.do("end_turn")
        space_man.do("amend", modifier=1, confirm=True)
        yield "99 turns, and amending under them"
    for number in range(100):
        space_man.do("note", title=str(number), text="word " * 4000)
    with space_man.socket():
        yield "100 of the longest notes"


def log(server):
    space_man = Seat(server, long_table.fill(server.data, 20_000), "benchmark")
    yield None
    fetch(space_man, "GET")
    yield "opening 20,000 events"
    for path in ("/log", "/recap", "/scene", "/lab/dice"):
        space_man.request("GET", path)
        yield path
    copy_of(space_man)
    yield "export and import"


KINDS = {
    each.__name__: each
    for each in (nothing, pages, generate, pdfs, lab, files, story, library, crowd, log, picture, fog, walls)
}
