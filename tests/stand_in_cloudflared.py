"""A stand-in for cloudflared, which prints as it does and forwards from a port on loopback.

Each start adds a line of JSON to the file `starts`, beside the program. A visitor's address is whatever
their X-Visitor header says. SIGUSR1 makes it behave as if Cloudflare had forgotten it.
"""

import asyncio
import json
import os
import signal
import sys
from contextlib import suppress
from pathlib import Path


class StandIn:
    """Give `env` to a Server."""

    def __init__(self, folder):
        self.folder = Path(folder)
        program = self.folder / "cloudflared"
        program.write_text(f'#!/bin/sh\nexec "{sys.executable}" -I "{__file__}" "{self.folder}" "$@"\n')
        program.chmod(0o755)
        self.env = {"DRIFT_CLOUDFLARED": str(program)}

    @property
    def starts(self):
        record = self.folder / "starts"
        return [json.loads(line) for line in record.read_text().splitlines()] if record.exists() else []

    def on_loopback(self, link):
        """Where a link through one of its addresses really leads."""
        [start] = [each for each in self.starts if link.startswith(each["url"])]
        return link.replace(start["url"], f"http://127.0.0.1:{start['port']}")


def log(level, words):
    print(f"2026-01-01T00:00:00Z {level} {words}", file=sys.stderr, flush=True)


async def pour(reader, writer):
    with suppress(OSError):
        while data := await reader.read(65536):
            writer.write(data)
            await writer.drain()
    writer.close()


async def run(folder, flags):
    origin = int(flags[flags.index("--url") + 1].removeprefix("http://127.0.0.1:"))

    async def forward(reader, writer):
        with suppress(OSError, asyncio.IncompleteReadError):
            request, *lines = (await reader.readuntil(b"\r\n\r\n")).decode().strip().split("\r\n")
            headers = {name.lower(): value for name, value in (line.split(": ", 1) for line in lines)}
            headers |= {
                "x-forwarded-host": headers["host"],
                "host": os.environ["TUNNEL_HTTP_HOST_HEADER"],
                "cf-connecting-ip": headers.get("x-visitor", "203.0.113.1"),
                "x-forwarded-proto": "https",
                "connection": "Upgrade" if "upgrade" in headers else "close",
            }
            from_origin, to_origin = await asyncio.open_connection("127.0.0.1", origin)
            to_origin.write("\r\n".join([request, *map(": ".join, headers.items()), "", ""]).encode())
            await asyncio.gather(pour(reader, to_origin), pour(from_origin, writer))
        writer.close()

    log("ERR", f"Configuration file {flags[flags.index('--config') + 1]} was empty")
    log("INF", "Requesting new quick Tunnel on trycloudflare.com...")
    if (folder / "offline").exists():
        sys.exit('failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no such host')
    server = await asyncio.start_server(forward, "127.0.0.1", 0)
    port = server.sockets[0].getsockname()[1]
    url = f"https://stand-in-{port}.trycloudflare.com"
    signal.signal(signal.SIGTERM, signal.SIG_IGN)  # the real one lingers too
    forgotten = 'Register tunnel error from server side error="Unauthorized: Tunnel not found"'
    asyncio.get_running_loop().add_signal_handler(signal.SIGUSR1, log, "ERR", forgotten)
    with (folder / "starts").open("a") as record:
        print(json.dumps({"pid": os.getpid(), "keeper": os.getppid(), "port": port, "url": url}), file=record)
    log("INF", "|  Your quick Tunnel has been created! Visit it at (it may take some time):  |")
    log("INF", f"|  {url}     |")
    log("INF", "Registered tunnel connection connIndex=0 protocol=quic")
    await server.serve_forever()


if __name__ == "__main__":
    asyncio.run(run(Path(sys.argv[1]), sys.argv[2:]))
