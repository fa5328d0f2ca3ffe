"""Times the server beside a bare relay and boardgame.io: `python -m benchmarks.server.run`. Linux only.

Name some of steady, peak and long to run only those. boardgame.io is installed from npm on the first run.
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
from contextlib import contextmanager
from pathlib import Path

import uvloop

from benchmarks.server import fight, load, long_table
from tests.postgres import free_port
from tests.serving import eventually

HERE = Path(__file__).parent
STEADY_TABLES, STEADY_SECONDS = 200, 12
PEAK_TABLES, PEAK_SECONDS = 50, 4
RIVALS = {"drift": load.DriftTable, "bare relay": load.RelayTable, "boardgame.io": load.BoardgameTable}


def command_for(name, folder, port):
    if name == "drift":
        return [sys.executable, "-m", "drifting", "serve", "--no-browser", "--data", folder, "--port", port]
    if name == "bare relay":
        return [sys.executable, HERE / "relay.py", port, f"{folder}/relay.db"]
    if not (HERE / "boardgame" / "node_modules").exists():
        subprocess.run(["npm", "ci", "--ignore-scripts", "--silent"], cwd=HERE / "boardgame", check=True)
    # The `node` of a virtual environment is a launcher, which would be measured and stopped in its place.
    node = subprocess.check_output(["node", "--print", "process.execPath"], text=True).strip()
    return [node, HERE / "boardgame" / "server.js", port, *fight.CAST]


@contextmanager
def serving(name, folder):
    port = free_port()
    command = command_for(name, folder, str(port))
    env = {**os.environ, "DRIFT_HOST_KEY": "benchmark", "NODE_ENV": "production"}

    def listening():
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    with subprocess.Popen(command, env=env, stdout=subprocess.DEVNULL) as process:
        try:
            eventually(listening)
            yield port, Path("/proc", str(process.pid))
        finally:
            process.kill()


def cpu_seconds(process):
    return sum(map(int, (process / "stat").read_text().split()[13:15])) / os.sysconf("SC_CLK_TCK")


def most_megabytes(process):
    return int(re.search(r"VmHWM:\s+(\d+)", (process / "status").read_text())[1]) / 1024


async def under_load(name, script, count, work, seconds):
    with tempfile.TemporaryDirectory() as folder, serving(name, folder) as (port, process):
        async with asyncio.timeout(120):
            tables = await load.opened(RIVALS[name], port, script, count)
            cpu, start = cpu_seconds(process), time.perf_counter()
            result = await work(tables, seconds)
        measured = result, time.perf_counter() - start, cpu_seconds(process) - cpu, most_megabytes(process)
        for table in tables:
            table.close()
        return measured


async def steady(rivals):
    print(f"\n{STEADY_TABLES} tables of {load.SEATS} sockets, a command a second each: to the last screen")
    print(f"{'':14}{'median':>10}{'p99':>10}{'memory':>10}")
    script, _ = fight.script(STEADY_SECONDS + load.STAGGER)
    for name in rivals:
        delays, _, _, megabytes = await under_load(name, script, STEADY_TABLES, load.steady, STEADY_SECONDS)
        median, p99 = (delays[int(len(delays) * share)] * 1000 for share in (0.5, 0.99))
        print(f"{name:14}{median:7.1f} ms{p99:7.1f} ms{megabytes:7.0f} MB")


async def peak(rivals):
    script, _ = fight.script(2000)
    for work, waiting_for in ((load.flat_out, "its last reply"), (load.in_step, "all six screens")):
        print(f"\nPeak, with {PEAK_TABLES} tables of {load.SEATS} sockets, each waiting for {waiting_for}")
        print(f"{'':14}{'commands/s':>12}{'CPU each':>12}{'drift ÷ it':>12}")
        rates = {}
        for name in rivals:
            done, seconds, cpu, _ = await under_load(name, script, PEAK_TABLES, work, PEAK_SECONDS)
            rates[name] = done / seconds
            ratio = rates["drift"] / rates[name]
            print(f"{name:14}{rates[name]:12,.0f}{cpu / done * 1000:9.2f} ms{ratio:12.2f}")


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
    given = parser.parse_args()
    resource.setrlimit(resource.RLIMIT_NOFILE, (4096, resource.getrlimit(resource.RLIMIT_NOFILE)[1]))
    for part in given.parts:
        uvloop.run(parts[part](["drift"] if given.alone else list(RIVALS)))
