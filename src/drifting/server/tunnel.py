"""A Cloudflare quick tunnel to this server, which is started again whenever it ends."""

import os
import secrets
import signal
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Event, Thread
from typing import IO, Literal, NamedTuple

from drifting.server import cloudflared
from drifting.table.core.refusal import Refused

_KEEPER = Path(__file__).with_name("tunnel_keeper.py")
_CONNECT_SECONDS = 60
_LONGEST_PAUSE_SECONDS = 60
_LOOK_UP_SECONDS = 0.1  # between looks at whether to stop


class Status(NamedTuple):
    state: Literal["off", "starting", "open"]
    url: str | None = None
    problem: str | None = None  # why the last try ended


def needed_program() -> str:
    if program := cloudflared.find():
        return program
    raise Refused(
        "Sharing needs Cloudflare's free program, cloudflared. Install it, and try again:\n"
        f"  {cloudflared.install_command()}"
    )


class Tunnel:
    """It is watched from a thread, as the event loop that Windows gets can't run a process."""

    def __init__(self, port: int) -> None:
        self.status = Status("off")
        self.on_change: Callable[[Status], None] = lambda _: None  # called in the thread
        # cloudflared sends this as the Host of each request, which tells them from other local callers'.
        self.host_header = f"{secrets.token_hex(16)}.invalid"
        self._port = port
        self._stopping = Event()
        self._watcher: Thread | None = None

    def start(self) -> None:
        if self._watcher and self._watcher.is_alive():
            return
        self._watcher = Thread(target=self._keep_open, args=(needed_program(),), daemon=True)
        self._stopping.clear()
        self.status = Status("starting")
        self._watcher.start()

    def stop(self) -> None:
        """It returns once the program has gone."""
        self._stopping.set()
        if self._watcher:
            self._watcher.join()

    def _keep_open(self, program: str) -> None:
        pause = 1
        try:
            while not self._stopping.is_set():
                began = time.monotonic()
                try:
                    problem = self._run_once(program)
                except OSError as error:
                    problem = f"cloudflared couldn't be started: {error.strerror}."
                if self.status.url and time.monotonic() - began > _LONGEST_PAUSE_SECONDS:
                    pause = 1
                if not self._stopping.is_set():
                    self._report(Status("starting", problem=problem))
                self._stopping.wait(pause)
                pause = min(2 * pause, _LONGEST_PAUSE_SECONDS)
        finally:
            self.status = Status("off")

    def _run_once(self, program: str) -> str:
        """Gives the reason that it ended."""
        keeper = subprocess.Popen(
            [sys.executable, "-I", _KEEPER, *cloudflared.command(program, self._port)],
            env=cloudflared.environment(self.host_header),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            start_new_session=True,  # so that the keeper outlives a signal to the server's whole group
        )
        assert keeper.stdin and keeper.stdout
        lines: SimpleQueue[str | None] = SimpleQueue()
        Thread(target=_read_lines, args=(keeper.stdout, lines), daemon=True).start()
        try:
            return self._follow(keeper, lines)
        finally:
            keeper.stdin.close()
            keeper.wait()
            if sys.platform != "win32":
                with suppress(OSError):  # anything that is left if the keeper itself was killed
                    os.killpg(keeper.pid, signal.SIGKILL)

    def _follow(self, keeper: subprocess.Popen[bytes], lines: SimpleQueue[str | None]) -> str:
        url, said, give_up = None, "", time.monotonic() + _CONNECT_SECONDS
        while not self._stopping.is_set():
            if not self.status.url and time.monotonic() > give_up:
                return f"cloudflared couldn't reach Cloudflare.{said}"
            try:
                line = lines.get(timeout=_LOOK_UP_SECONDS)
            except Empty:
                line = "" if keeper.poll() is None else None
            if line is None:
                break
            if found := cloudflared.ADDRESS.search(line):
                url = found[1]
            elif url and not self.status.url and cloudflared.CONNECTED.search(line):
                said = ""
                self._report(Status("open", url))
            elif self.status.url and cloudflared.FORGOTTEN.search(line):
                return "Cloudflare has dropped the address."
            elif complaint := cloudflared.complaint(line):
                said = f" It said: {complaint}"
        return f"cloudflared stopped.{said}"

    def _report(self, status: Status) -> None:
        if status != self.status:
            self.status = status
            with suppress(OSError):  # a terminal that has gone must not close the tunnel
                self.on_change(status)


def _read_lines(output: IO[bytes], lines: SimpleQueue[str | None]) -> None:
    with output:
        for line in output:
            lines.put(line.decode(errors="replace").strip())
    lines.put(None)
