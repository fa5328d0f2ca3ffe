"""What a long campaign costs, against an empty table: `python -m benchmarks.campaign`.

The campaign has 2,000 pages, 500 people, 300 pictures and 50 evenings, all made over HTTP.
The two tables take turns.
"""

import io
import sys
import tempfile
import time
import zipfile
from collections import defaultdict
from random import Random
from statistics import median

from PIL import Image

from tests.serving import Server, ok
from tests.table.playing import CAST

PAGES, PEOPLE, PICTURES, EVENINGS = 2000, 500, 300, 50
TURNS, RESTARTS = 100, 5
MOST_RATIO, MOST_SEARCH_SECONDS = 2, 0.1
QUERIES = ("purser", "airlock kettle", "e", "page 1999", "nothing-at-all")
WORDS = ("airlock", "kettle", "purser", "cargo", "biscuit", "gate", "ledger", "spanner", "the", "of", "and")
A_ROLL = {"who": "vex", "attributes": ["brain", "eyes"], "label": "hack"}


def prose(rng, words):
    return " ".join(rng.choices(WORDS, k=words - 5) + [f"w{rng.randrange(20_000)}" for _ in range(5)]) + "."


def vault(rng):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for number in range(PAGES):
            picture = f"![[{number}.png]]\n\n" if number < PICTURES else ""
            notes = "\n\n".join(prose(rng, 60) for _ in range(4))
            text = f"{picture}> {prose(rng, 60)}\n\n{notes}\n\nNext: [[Page {rng.randrange(PAGES)}]]\n"
            archive.writestr(f"Part {number // 50}/Page {number}.md", text)
        for number in range(PICTURES):
            picture = io.BytesIO()
            Image.frombytes("RGB", (64, 64), rng.randbytes(64 * 64 * 3)).save(picture, "PNG")
            archive.writestr(f"Pictures/{number}.png", picture.getvalue())
    return file.getvalue()


def seated(server):
    table = server.open_table()
    table.do("add", character=CAST["vex"], owner=table.join().id)
    return table


def fill(table):
    rng = Random(1)
    pages = ok(table.request("POST", "/binder", params={"name": "vault.zip"}, content=vault(rng)))["pages"]
    assert len(pages) == PAGES
    for number in range(PEOPLE):
        writing = {name: prose(rng, 20) for name in ("want", "secret", "voice", "notes")}
        table.do("add_person", details={"name": f"Person {number}", "role": "A purser", **writing})
    for _ in range(EVENINGS):
        for page in rng.sample(pages, 5):
            table.do("stage", page=page["id"])
            for _ in range(4):
                table.do("task", **A_ROLL)
        table.do("end_evening")
    assert len(table.get("/journal")["evenings"]) >= EVENINGS


def seconds(work, *args, **kwargs):
    start = time.perf_counter()
    work(*args, **kwargs)
    return time.perf_counter() - start


def in_ms(span):
    return f"{span * 1000:.1f} ms"


def open_it(table):
    with table.socket():
        pass


def main():
    costs, first_searches = defaultdict(lambda: ([], [])), []
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server:
        tables, warming = (seated(server), seated(server)), seated(server)
        fill(tables[1])
        for _ in range(TURNS):
            for which, table in enumerate(tables):
                costs["a view"][which].append(seconds(table.view))
                costs["opening a screen"][which].append(seconds(open_it, table))
        for _ in range(RESTARTS):
            server.stop()
            server.start()
            open_it(warming)  # the server's first request is slow at any table
            for which, table in enumerate(tables):
                costs["opening it from disk"][which].append(seconds(open_it, table))
            first_searches.append(seconds(tables[1].get, "/search", q=QUERIES[0]))
        for _ in range(TURNS):
            for which, table in enumerate(tables):
                costs["a command"][which].append(seconds(table.do, "task", **A_ROLL))
        searches = [median(seconds(tables[1].get, "/search", q=query) for _ in range(9)) for query in QUERIES]
    ratios = {work: median(full) / median(empty) for work, (empty, full) in costs.items()}
    for work, (empty, full) in costs.items():
        print(f"{work}: {in_ms(median(full))} against {in_ms(median(empty))}, {ratios[work]:.2f} times")
    print(f"a search: at most {in_ms(max(searches))}")
    print(f"the first search after a restart: {in_ms(median(first_searches))}")
    return max(ratios.values()) > MOST_RATIO or max(searches) > MOST_SEARCH_SECONDS


if __name__ == "__main__":
    sys.exit(main())
