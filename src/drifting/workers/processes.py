"""For slow work on files: it runs in another process, which takes nothing from play and can be stopped.

The function, its arguments and its result are pickled. The worker imports the function's module, so keep
that clear of the web framework.
"""

import pickle
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from threading import BoundedSemaphore, Event, Lock, Timer
from typing import Any, TypeVar

from drifting.table.core.refusal import Refused
from drifting.workers import worker
from drifting.workers.threads import IN_A_BROWSER, in_turn

T = TypeVar("T")

MOST_SECONDS = 120
_places = BoundedSemaphore(8)  # more than there are kinds of work, so one table can't take them all


class GaveUp(Refused):
    status = 422


@dataclass(eq=False)
class _Worker:
    process: subprocess.Popen[bytes]
    idle_since: float | None = None

    def stop(self) -> None:
        with suppress(OSError), self.process:  # which closes its pipes
            self.process.kill()


_workers: list[_Worker] = []
_choosing = Lock()


async def in_process(
    table: str,
    work: partial[T],
    *,
    seconds: float = MOST_SECONDS,
    progress: Callable[[Any], None] = lambda _: None,
) -> T:
    """It queues as `in_thread` does, for up to `seconds`, and may then run for as long again.

    `progress` gets whatever the work passes to `worker.report`.
    """
    call = work if IN_A_BROWSER else partial(_call, work, seconds, progress)
    return await in_turn(table, work.func.__qualname__, call, seconds)


def stop_all() -> None:
    """Work under way fails, so that the server needn't wait for it."""
    with _choosing:
        for each in _workers:
            each.process.kill()


def _call(work: partial[T], seconds: float, progress: Callable[[Any], None]) -> T:
    with _places:
        chosen, late = _take(), Event()

        def give_up() -> None:
            late.set()
            chosen.process.kill()
            chosen.process.wait()

        deadline = Timer(seconds, give_up)
        deadline.start()
        try:
            answer = _ask(chosen.process, work, progress)
        except (EOFError, OSError, pickle.UnpicklingError):
            chosen.stop()
            why = (
                f"took over {seconds:g} seconds"
                if late.is_set()
                else "was stopped, perhaps for lack of memory"
            )
            raise GaveUp(f"The work on that {why}. Try something smaller.") from None
        finally:
            deadline.cancel()
            deadline.join()
            chosen.idle_since = time.monotonic()
    if isinstance(answer, worker.Failure):
        raise answer.error()
    result: T = answer
    return result


def _ask(process: subprocess.Popen[bytes], work: object, progress: Callable[[Any], None]) -> Any:
    assert process.stdin
    assert process.stdout
    pickle.dump(pickle.dumps(work), process.stdin)
    process.stdin.flush()
    while isinstance(answer := pickle.load(process.stdout), worker.Progress):
        progress(answer.value)
    return answer


def _take() -> _Worker:
    """An idle worker that isn't about to leave, or else a new one."""
    with _choosing:
        for each in [each for each in reversed(_workers) if each.idle_since is not None]:
            leaving = time.monotonic() - (each.idle_since or 0) > worker.IDLE_SECONDS - 10
            if not leaving and each.process.poll() is None:
                each.idle_since = None
                return each
            each.stop()
            _workers.remove(each)
        # With -P, no file in the current folder can pass for a module.
        command = [sys.executable, "-P", "-c", f"from {worker.__name__} import serve; serve()"]
        _workers.append(_Worker(subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)))
        return _workers[-1]
