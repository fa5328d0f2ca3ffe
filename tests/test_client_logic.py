import subprocess
from pathlib import Path

from tests import needs

WEB = Path(__file__).parents[1] / "web"


def test_the_clients_own_tests_pass():
    command = [needs.program("npm"), "test"]
    run = subprocess.run(command, cwd=WEB, capture_output=True, encoding="utf-8")
    assert run.returncode == 0, run.stdout + run.stderr
