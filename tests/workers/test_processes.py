import asyncio
import os
import subprocess
import sys
import time
from functools import partial
from pathlib import Path

import pytest

from drifting.host.limits import Limits, PastLimit
from drifting.workers import processes
from drifting.workers.processes import GaveUp, in_process
from tests.serving import eventually


@pytest.fixture(autouse=True)
def _no_worker_is_left():
    yield
    processes.stop_all()
    while processes._workers:
        processes._workers.pop().stop()


def ask(function, *args, table="a table", **options):
    return asyncio.run(in_process(table, partial(function, *args), **options))


def test_work_runs_in_another_process_which_is_used_again():
    assert ask(os.getpid) == ask(os.getpid) != os.getpid()


def test_a_refusal_keeps_its_kind_its_words_and_its_status():
    with pytest.raises(
        PastLimit, match=r"more than 1 MB\. The host can raise DRIFT_MAX_IMPORT_MB\.$"
    ) as caught:
        ask(Limits(import_mb=3).check_share, "log", 2**30)
    assert caught.value.status == 413


def test_a_fault_comes_with_the_worker_s_traceback():
    with pytest.raises(RuntimeError, match="ValueError: invalid literal"):
        ask(int, "many")


def test_what_the_work_prints_does_not_spoil_its_answer():
    assert ask(os.write, 1, b"noise") == 5


@pytest.mark.parametrize(
    ("work", "seconds", "says"),
    [((time.sleep, 600), 0.1, "took over 0.1 seconds"), ((os._exit, 1), 60, "stopped")],
)
def test_a_worker_that_takes_too_long_or_dies_is_replaced(work, seconds, says):
    first = ask(os.getpid)
    with pytest.raises(GaveUp, match=says):
        ask(*work, seconds=seconds)
    assert ask(os.getpid) != first


def test_one_table_s_queue_leaves_a_worker_for_another_table():
    async def both():
        queue = [asyncio.create_task(in_process("hog", partial(time.sleep, 600))) for _ in range(20)]
        await asyncio.sleep(0)
        await in_process("other", partial(time.sleep, 0))
        assert not any(each.done() for each in queue)

    asyncio.run(both())


@pytest.mark.skipif(sys.platform != "linux", reason="it looks in /proc")
def test_a_busy_worker_ends_when_its_server_is_killed():
    work = "import os, time; from drifting.workers.worker import report; report(os.getpid()); time.sleep(600)"
    program = (
        "import asyncio, functools; from drifting.workers.processes import in_process;"
        f"asyncio.run(in_process('', functools.partial(exec, {work!r}), progress=print))"
    )
    with subprocess.Popen([sys.executable, "-u", "-c", program], stdout=subprocess.PIPE) as server:
        status = Path(f"/proc/{int(server.stdout.readline())}/status")
        server.kill()

    def ended():
        try:
            return "zombie" in status.read_text()
        except OSError:
            return True

    eventually(ended)
