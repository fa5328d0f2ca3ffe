import sys

import pytest

import run


@pytest.fixture
def launch(monkeypatch):
    """Gives what would be installed, as (postgres, tests), and the program that would run."""

    def become(command):
        raise SystemExit(command)

    def launch(arguments):
        installed = []
        monkeypatch.setattr(run, "install", lambda postgres, group="": installed.append((postgres, group)))
        with pytest.raises(SystemExit) as handover:
            run.main(arguments)
        return *installed, handover.value.code

    monkeypatch.chdir(run.ROOT)
    monkeypatch.setenv("PYTHONPATH", "")  # so that it is put back
    monkeypatch.delenv("DRIFT_DATABASE", raising=False)
    monkeypatch.setattr(run, "become", become)
    return launch


@pytest.mark.parametrize(
    ("arguments", "program", "extras"),
    [
        ([], ["drifting", "serve"], (False, "")),
        (["--lan", "--port", "9"], ["drifting", "serve", "--lan", "--port", "9"], (False, "")),
        (["--database=postgresql://db"], ["drifting", "serve", "--database=postgresql://db"], (True, "")),
        (["backup", "--database", "URL"], ["drifting", "backup", "--database", "URL"], (True, "")),
        (["roll", "-3"], ["drifting", "roll", "-3"], (False, "")),
        (["site", "--out", "www"], ["scripts.site", "--out", "www"], (False, "site")),
        (
            ["test", "-k", "odds"],
            ["pytest", "--numprocesses=auto", "--dist=worksteal", "-k", "odds"],
            (True, "dev"),
        ),
    ],
)
def test_the_launcher_installs_what_a_command_needs_and_hands_over(launch, arguments, program, extras):
    assert launch(arguments) == (extras, program)


def test_a_database_named_in_the_environment_gets_its_driver(launch, monkeypatch):
    monkeypatch.setenv("DRIFT_DATABASE", "postgresql://db")
    assert launch([]) == ((True, ""), ["drifting", "serve"])


@pytest.mark.parametrize(
    ("difference", "suits"),
    [
        ({}, True),
        ({"version": [3, 11], "platform": "macosx-14.0-arm64"}, True),
        ({"version": [3, 10]}, False),
        ({"version": [3, 15]}, False),
        ({"platform": "win-arm64"}, False),
        ({"platform": "win32"}, False),
        ({"implementation": "pypy"}, False),
        ({"free_threaded": True}, False),
    ],
)
def test_only_a_python_with_a_wheel_of_everything_suits(difference, suits):
    usual = {"version": [3, 14], "implementation": "cpython", "platform": "win-amd64", "free_threaded": False}
    assert run.suits(**usual | difference) == suits


@pytest.fixture
def venv(monkeypatch, tmp_path):
    """Where the launcher keeps its environment, with a file in it that a rebuild would remove."""
    folder = tmp_path / ".venv"
    (folder / run.SCRIPTS.name).mkdir(parents=True)
    (folder / "left-over").touch()
    monkeypatch.setattr(run, "VENV", folder)
    monkeypatch.setattr(run, "SCRIPTS", folder / run.SCRIPTS.name)
    monkeypatch.setattr(run, "find_uv", lambda: "uv")
    return folder


@pytest.fixture
def pythons_asked_for(monkeypatch):
    asked = []

    def step(command, given=""):
        if command[1] == "venv":
            asked.append(command[command.index("--python") + 1])

    monkeypatch.setattr(run, "step", step)
    return asked


def test_a_sound_environment_is_kept(venv, pythons_asked_for):
    (run.SCRIPTS / "python").symlink_to(sys.executable)
    run.install(postgres=False)
    assert pythons_asked_for == []
    assert (venv / "left-over").exists()


def test_an_environment_whose_python_has_gone_is_made_again(venv, pythons_asked_for):
    (run.SCRIPTS / "python").symlink_to(venv / "uninstalled")
    run.install(postgres=False)
    assert pythons_asked_for == [sys.executable]
    assert not (venv / "left-over").exists()


@pytest.mark.parametrize(
    ("windows", "wanted"),
    [(False, "cpython>=3.11,<3.15"), (True, "cpython->=3.11,<3.15-windows-x86_64-none")],
)
def test_where_no_python_at_hand_suits_another_is_asked_for(
    venv, pythons_asked_for, monkeypatch, windows, wanted
):
    (run.SCRIPTS / "python").symlink_to(sys.executable)
    monkeypatch.setattr(run, "suits", lambda **_: False)
    monkeypatch.setattr(run, "WINDOWS", windows)
    run.install(postgres=False)
    assert pythons_asked_for == [wanted]
