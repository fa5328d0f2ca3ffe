"""Times the server beside a bare relay and boardgame.io: `python -m benchmarks.server.run`. Linux only.

Name some of steady, peak and long to run only those. boardgame.io is installed from npm on the first run.
`--beside FOLDER` times another checkout too, with this environment's packages.
"""

import argparse
import asyncio
import os
import re
import resource
import socket
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from statistics import median

import uvloop

from benchmarks.server import fight, load, long_table
from tests.postgres import free_port
from tests.serving import eventually

HERE = Path(__file__).parent
ROUNDS = 3
STEADY_TABLES, STEADY_SECONDS = (50, 200), 12
PEAK_TABLES, PEAK_SECONDS, PEAK_TURNS = 50, 3, 8
PATIENCE_SECONDS = 120
RIVALS = {"bare relay": load.RelayTable, "boardgame.io": load.BoardgameTable}
CHECKOUTS = {"drift": HERE.resolve().parents[1]}


def table_for(name):
    return load.DriftTable if name in CHECKOUTS else RIVALS[name]


def command_for(name, folder, port):
    if name in CHECKOUTS:
        return [sys.executable, "-m", "drifting", "serve", "--no-browser", "--data", folder, "--port", port]
    if name == "bare relay":
        return [sys.executable, HERE / "relay.py", port, f"{folder}/relay.db"]
    if not (HERE / "boardgame" / "node_modules").exists():
        subprocess.run(["npm", "ci", "--ignore-scripts", "--silent"], cwd=HERE / "boardgame", check=True)
    # The `node` of a virtual environment is a launcher, which would be measured and stopped in its place.
    node = subprocess.check_output(["node", "--print", "process.execPath"], text=True).strip()
    return [node, HERE / "boardgame" / "server.js", port, *fight.CAST]


@contextmanager
def serving(name, data=None):
    port = free_port()
    env = {**os.environ, "DRIFT_HOST_KEY": "benchmark", "NODE_ENV": "production"}
    if name in CHECKOUTS:
        env["PYTHONPATH"] = str(CHECKOUTS[name] / "src")

    def listening():
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    with (
        tempfile.TemporaryDirectory() as empty,
        subprocess.Popen(
            command_for(name, data or empty, str(port)), env=env, stdout=subprocess.DEVNULL
        ) as process,
    ):
        try:
            eventually(listening)
            yield port, Path("/proc", str(process.pid))
        finally:
            process.kill()


def cpu_seconds(process):
    return sum(map(int, (process / "stat").read_text().split()[13:15])) / os.sysconf("SC_CLK_TCK")


def most_megabytes(process):
    return int(re.search(r"VmHWM:\s+(\d+)", (process / "status").read_text())[1]) / 1024


async def in_turns(rivals, measure):
    """The median of each figure. Rivals take turns, so that a machine whose speed drifts favours none."""
    rounds = [[await measure(name) for name in rivals] for _ in range(ROUNDS)]
    return {
        name: [median(figures) for figures in zip(*runs, strict=True)]
        for name, *runs in zip(rivals, *rounds, strict=True)
    }


async def steady(rivals):
    script, _ = fight.script(STEADY_SECONDS + load.STAGGER)

    async def measure(count, name):
        with ExitStack() as stack:
            port, process = stack.enter_context(serving(name))
            async with asyncio.timeout(PATIENCE_SECONDS):
                tables = await load.opened(table_for(name), port, script, count, stack)
                cpu = cpu_seconds(process)
                delays = await load.steady(tables, STEADY_SECONDS)
            middle, p99 = (delays[int(len(delays) * share)] * 1000 for share in (0.5, 0.99))
            return middle, p99, (cpu_seconds(process) - cpu) / len(delays) * 1000, most_megabytes(process)

    for count in STEADY_TABLES:
        print(f"\n{count} tables of {load.SEATS} sockets, a command a second each: to the last screen")
        print(f"{'':14}{'median':>10}{'p99':>10}{'CPU each':>10}{'memory':>10}")
        for name, (middle, p99, cpu, megabytes) in (await in_turns(rivals, partial(measure, count))).items():
            print(f"{name:14}{middle:7.1f} ms{p99:7.1f} ms{cpu:7.2f} ms{megabytes:7.0f} MB")


async def peak(rivals):
    """All are up at once and take many short turns, as a shared machine's speed can halve within seconds."""
    script, _ = fight.script(2000)
    for work, waiting_for in ((load.flat_out, "its last reply"), (load.in_step, "all six screens")):
        with ExitStack() as stack:
            servers, totals = {}, {name: Counter() for name in rivals}
            for name in rivals:
                port, process = stack.enter_context(serving(name))
                servers[name] = process, await load.opened(table_for(name), port, script, PEAK_TABLES, stack)
            for name in rivals * PEAK_TURNS:
                process, tables = servers[name]
                cpu, start = cpu_seconds(process), time.perf_counter()
                done = await asyncio.wait_for(work(tables, PEAK_SECONDS), PATIENCE_SECONDS)
                seconds = time.perf_counter() - start
                totals[name].update(done=done, seconds=seconds, cpu=cpu_seconds(process) - cpu)
        print(f"\nPeak, with {PEAK_TABLES} tables of {load.SEATS} sockets, each waiting for {waiting_for}")
        print(f"{'':14}{'commands/s':>12}{'CPU each':>12}{'drift ÷ it: rate':>20}{'CPU':>8}")
        rates = {name: total["done"] / total["seconds"] for name, total in totals.items()}
        cpu = {name: total["cpu"] / total["done"] * 1000 for name, total in totals.items()}
        for name in rivals:
            ratios = f"{rates['drift'] / rates[name]:20.2f}{cpu['drift'] / cpu[name]:8.2f}"
            print(f"{name:14}{rates[name]:12,.0f}{cpu[name]:9.2f} ms{ratios}")


async def long(_):
    with tempfile.TemporaryDirectory() as folder:
        tables = [long_table.fill(Path(folder), size) for size in long_table.SIZES]
        with serving("drift", folder) as (port, _):
            small, large = await long_table.measure(port, tables)
    print(f"\n{'Events':14}" + "".join(f"{size:12,}" for size in long_table.SIZES) + f"{'ratio':>8}")
    for work in small:
        times = f"{small[work] * 1000:9.2f} ms{large[work] * 1000:9.2f} ms"
        print(f"{work:14}{times}{large[work] / small[work]:8.2f}")


if __name__ == "__main__":
    parts = {part.__name__: part for part in (steady, peak, long)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=list(parts))
    parser.add_argument("--alone", action="store_true", help="leave out the rivals")
    parser.add_argument("--beside", type=Path, metavar="FOLDER", help="another checkout to time")
    given = parser.parse_args()
    if given.beside:
        if not (given.beside / "src" / "drifting").is_dir():
            parser.error(f"{given.beside} holds no src/drifting")
        CHECKOUTS["other checkout"] = given.beside.resolve()
    resource.setrlimit(resource.RLIMIT_NOFILE, (4096, resource.getrlimit(resource.RLIMIT_NOFILE)[1]))
    for part in given.parts:
        uvloop.run(parts[part]([*CHECKOUTS, *(() if given.alone else RIVALS)]))
