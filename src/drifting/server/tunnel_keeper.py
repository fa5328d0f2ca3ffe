"""A program that runs another, and kills it when its own standard input closes.

The server holds the other end of that pipe, and the system closes it however the server ends.
This file is run by its path, and imports only the standard library.
"""

import ctypes
import os
import signal
import subprocess
import sys
from threading import Thread

_PR_SET_PDEATHSIG = 1


def _die_with_the_keeper() -> None:
    """For when the keeper is killed along with the server. Only Linux offers this."""
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)


def keep(command: list[str]) -> int:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the server
    prepare = None if sys.platform == "win32" else _die_with_the_keeper
    child = subprocess.Popen(command, stdin=subprocess.DEVNULL, preexec_fn=prepare)

    def kill_when_let_go() -> None:
        os.read(0, 1)
        child.kill()  # asked politely, cloudflared waits half a minute for its sockets

    Thread(target=kill_when_let_go, daemon=True).start()
    return child.wait()


if __name__ == "__main__":
    try:
        sys.exit(keep(sys.argv[1:]))
    except OSError as error:
        sys.exit(f"It can't be run: {error.strerror}.")
