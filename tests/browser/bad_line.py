"""A proxy on loopback that delays every byte, and cuts every connection now and then."""

import asyncio
import threading
import time
from contextlib import suppress


class BadLine:
    """`delay` is each way. After a cut, callers are turned away for `outage`. All are in seconds."""

    def __init__(self, server, delay, cut_every, outage):
        self.server, self.delay, self.cut_every, self.outage = server, delay, cut_every, outage
        self.cuts = 0
        self._writers = set()
        self._down_until = 0

    def __enter__(self):
        ready = threading.Event()
        self._thread = threading.Thread(target=lambda: asyncio.run(self._serve(ready)))
        self._thread.start()
        ready.wait()
        return self

    def __exit__(self, *_):
        self._loop.call_soon_threadsafe(self._stop.set)
        self._thread.join()

    def link(self, seat):
        return seat.link.replace(f":{self.server.port}", f":{self.port}", 1)

    def start_cutting(self):
        self._loop.call_soon_threadsafe(self._loop.call_later, self.cut_every, self._cut)

    async def _serve(self, ready):
        self._loop, self._stop = asyncio.get_running_loop(), asyncio.Event()
        listener = await asyncio.start_server(self._relay, "127.0.0.1", 0)
        self.port = listener.sockets[0].getsockname()[1]
        ready.set()
        await self._stop.wait()
        listener.close()
        self._drop_all()

    def _cut(self):
        self.cuts += 1
        self._down_until = time.monotonic() + self.outage
        self._drop_all()
        self._loop.call_later(self.cut_every, self._cut)

    def _drop_all(self):
        while self._writers:
            self._writers.pop().transport.abort()

    async def _relay(self, from_caller, to_caller):
        if time.monotonic() < self._down_until:
            return to_caller.transport.abort()
        from_server, to_server = await asyncio.open_connection("127.0.0.1", self.server.port)
        self._writers |= {to_caller, to_server}
        with suppress(asyncio.CancelledError):
            await asyncio.gather(self._pour(from_caller, to_server), self._pour(from_server, to_caller))
        return None

    async def _pour(self, reader, writer):
        """What is on its way when the line is cut is lost."""
        on_its_way = asyncio.Queue()

        async def deliver():
            while True:
                due, data = await on_its_way.get()
                await asyncio.sleep(due - time.monotonic())
                if not data or writer.is_closing():
                    return writer.close()
                writer.write(data)

        delivering = asyncio.create_task(deliver())
        with suppress(OSError):
            while data := await reader.read(65536):
                on_its_way.put_nowait((time.monotonic() + self.delay, data))
        on_its_way.put_nowait((time.monotonic() + self.delay, b""))
        await delivering
