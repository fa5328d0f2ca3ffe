import subprocess
import sys
from importlib.metadata import version

import pytest

from drifting.cli.main import MODULES
from tests.cli.run_drift import drift


@pytest.mark.parametrize(
    ("total", "die", "level"),
    [(18, 14, "super"), (11, 11, "success"), (9, 10, "fail"), (8, 9, "booboo"), (-3, 1, "booboo")],
)
def test_a_given_die_is_judged(total, die, level):
    assert drift("roll", total, "--die", die, "--json").json == {"die": die, "total": total, "level": level}


def test_a_roll_is_told_in_words():
    assert drift("roll", 18, "--die", 14).out.startswith("Rolled 14 against a total of 18: Super Success")


def test_without_a_die_one_is_thrown():
    faces = {drift("roll", 10, "--json").json["die"] for _ in range(20)}
    assert len(faces) > 1 and faces <= set(range(1, 21))


@pytest.mark.parametrize("arguments", [["ten"], [10, "--die", 21], [10, "--die", 0], [10, "--dye", 3], []])
def test_a_bad_roll_gets_status_2(arguments):
    ran = drift("roll", *arguments)
    assert (ran.status, ran.out) == (2, "")
    assert "Error" in ran.err


def test_a_roll_loads_no_heavy_library():
    command = [sys.executable, "-X", "importtime", "-m", "drifting", "roll", "10"]
    imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    loaded = {line.split("|")[-1].strip() for line in imports.splitlines()}
    assert "typer" in loaded
    assert not loaded & {"pydantic", "numpy", "rich", "yaml", "fastapi", "sqlalchemy"}


def test_the_version_is_the_installed_one():
    assert drift("--version").out == f"drift {version('drifting-through-space')}\n"


@pytest.mark.parametrize("command", [command for commands in MODULES.values() for command in commands])
def test_every_command_is_found_where_the_table_says(command):
    ran = drift(command, "--help")
    assert ran.status == 0
    assert f"Usage: drift {command}" in ran.out
