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


def main(names):
    if unknown := set(names) - set(KINDS):
        sys.exit(f"There is no kind called {unknown.pop()}. Choose from: {', '.join(KINDS)}.")
    print(f"{'':53}{'worst wait, ms':>16}{'most CPU in a wait, ms':>25}")
    print(f"{'kind':11}{'work':34}{'seconds':>8}{'chat':>8}{'walk':>8}{'loop':>17}{'server':>8}")
    worst = 0
    with tempfile.TemporaryDirectory() as data, Server(data) as server, closing(Neighbours(server)) as others:
        server.http.timeout = 300
        others.waits()
        for name in names or KINDS:
            start = time.perf_counter()
            for work in KINDS[name](server):
                seconds, waits = time.perf_counter() - start, others.waits()
                start = time.perf_counter()
                if work is None:
                    continue
                chat, walk = ([w.wall for w in waits if w.on_a_map == each] for each in (False, True))
                columns = chat, walk, [w.loop_cpu for w in waits], [w.server_cpu for w in waits]
                chat, walk, loop, cpu = (1000 * max(each, default=0) for each in columns)
                print(
                    f"{name:11}{work:34}{seconds:8.1f}{chat:8.0f}{walk:8.0f}{loop:17.0f}{cpu:8.0f}",
                    flush=True,
                )
                worst = max(worst, chat, walk)
        print(server.stderr, end="", file=sys.stderr)
    print(f"The worst wait was {worst:.0f} ms.")
    return worst > 1000 * MOST_SECONDS


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
