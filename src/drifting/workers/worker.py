"""A worker process. It reads pickled calls from its standard input, and answers on its standard output."""

import os
import pickle
import signal
import traceback
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Thread
from typing import IO, Any, NamedTuple

IDLE_SECONDS = 300  # then it leaves, and gives its memory back

_answers: IO[bytes] | None = None


class Progress(NamedTuple):
    value: object


class Failure(NamedTuple):
    """An exception in parts. Pickle would call its class with arguments that the class may not take."""

    kind: type[Exception]
    args: tuple[object, ...]
    attributes: dict[str, Any]

    def error(self) -> Exception:
        error = self.kind.__new__(self.kind)
        error.args = self.args
        vars(error).update(self.attributes)
        return error


def report(progress: object) -> None:
    """Tells whoever asked how far the work has got. Outside a worker it does nothing."""
    _send(Progress(progress))


def serve() -> None:
    global _answers
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the server
    # The pipes move to other descriptors, so that no library's printing can spoil an answer.
    requests, _answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    calls: SimpleQueue[bytes] = SimpleQueue()
    Thread(target=_listen, args=(requests, calls), daemon=True).start()
    with suppress(Empty, BrokenPipeError):
        while True:
            _send(_answer(calls.get(timeout=IDLE_SECONDS)))
    os._exit(0)


def _listen(requests: IO[bytes], calls: SimpleQueue[bytes]) -> None:
    """The pipe closes when the server ends, even if it is killed. The worker then ends too, busy or not."""
    with suppress(EOFError, pickle.UnpicklingError):
        while True:
            calls.put(pickle.load(requests))
    os._exit(0)


def _answer(call: bytes) -> object:
    try:
        return pickle.loads(call)()
    except Exception as error:
        if isinstance(error, OSError) or type(error).__module__.startswith("drifting."):
            return Failure(type(error), error.args, vars(error))
        return Failure(RuntimeError, (f"A worker failed:\n{traceback.format_exc()}",), {})


def _send(answer: object) -> None:
    if _answers:
        pickle.dump(answer, _answers)
        _answers.flush()
