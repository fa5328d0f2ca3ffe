"""How long other tables wait while one does the worst that the limits allow.

python -m benchmarks.waiting.run [KIND...]

Each line is one piece of work. The exit status is 1 if any command waited over 100 ms.
"""

import sys
import tempfile
import time
from contextlib import closing

from benchmarks.waiting.kinds import KINDS
from benchmarks.waiting.neighbour import Neighbours
from tests.serving import Server

MOST_SECONDS = 0.1


def show(kind, work, start, waits):
    """Prints a line, and gives its worst wait."""
    chat, walk = ([each.wall for each in waits if each.on_a_map == wanted] for wanted in (False, True))
    columns = chat, walk, [each.loop_cpu for each in waits], [each.server_cpu for each in waits]
    figures = "".join(f"{1000 * max(each, default=0):10.0f}" for each in columns)
    print(f"{kind:10}{work:38}{time.perf_counter() - start:7.1f}{figures}", flush=True)
    return max((each.wall for each in waits), default=0)


def main(names):
    if unknown := set(names) - set(KINDS):
        sys.exit(f"There is no kind called {unknown.pop()}. Choose from: {', '.join(KINDS)}.")
    print(f"{'':55}{'worst wait, ms':>20}{'most CPU in one':>20}")
    print(f"{'kind':10}{'work':38}{'seconds':>7}{'chat':>10}{'walk':>10}{'loop':>10}{'server':>10}")
    with tempfile.TemporaryDirectory() as data, Server(data) as server, closing(Neighbours(server)) as others:
        server.http.timeout = 300
        others.waits()
        worst = show("", "the server's first map", time.perf_counter(), others.start_walking())
        for name in names or KINDS:
            start = time.perf_counter()
            for work in KINDS[name](server):
                waits = others.waits()
                if work is not None:
                    worst = max(worst, show(name, work, start, waits))
                start = time.perf_counter()
        print(server.stderr, end="", file=sys.stderr)
    print(f"The worst wait was {1000 * worst:.0f} ms.")
    return worst > MOST_SECONDS


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
