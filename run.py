"""Plays or tests the game from a checkout, with nothing installed but Python.

python3 run.py [FLAGS]        `drift serve`, with any of its flags, such as --lan
python3 run.py test [ARGS]    the tests, with any of pytest's arguments
python3 run.py site --out DIR the solo game, as files for any web host
python3 run.py COMMAND ...    any other `drift` command, such as `roll 12`
"""

import importlib.util
import json
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PRIVATE_UV = ROOT / ".uv"
UV_REQUIREMENT = "uv==0.13.15"
WINDOWS = os.name == "nt"
SCRIPTS = VENV / ("Scripts" if WINDOWS else "bin")
# The Pythons for which every package in pins.txt has a wheel. Others would need a compiler.
OLDEST_PYTHON, NEWEST_PYTHON = (3, 11), (3, 14)
DESCRIBE_PYTHON = """import json, sys, sysconfig
print(json.dumps({
    "version": sys.version_info[:2],
    "implementation": sys.implementation.name,
    "platform": sysconfig.get_platform(),
    "free_threaded": bool(sysconfig.get_config_var("Py_GIL_DISABLED")),
}))"""


def main(arguments: "list[str]") -> None:
    if arguments[:1] == ["test"]:
        install(postgres=True, group="dev")
        os.chdir(ROOT)
        become(["pytest", "--numprocesses=auto", "--dist=worksteal", *arguments[1:]])
    if arguments[:1] == ["site"]:
        install(postgres=False, group="site")
        os.environ["PYTHONPATH"] = str(ROOT)
        become(["scripts.site", *arguments[1:]])
    names_database = any(argument.partition("=")[0] == "--database" for argument in arguments)
    install(postgres=names_database or bool(os.environ.get("DRIFT_DATABASE")))
    names_command = arguments and not arguments[0].startswith("-")
    become(["drifting", *arguments] if names_command else ["drifting", "serve", *arguments])


def install(postgres: bool, group: str = "") -> None:
    """Brings .venv up to date. When it already is, this is quick and needs no network."""
    uv = find_uv()
    if not works(SCRIPTS / "python"):
        make_venv(uv)
    command = [uv, "pip", "install", "--quiet", "--python", str(VENV), "--constraints", "pins.txt"]
    if group:
        command += ["--group", group]
    if not (ROOT / "src" / "drifting" / "client" / "index.html").exists():
        command += ["--reinstall-package", "drifting-through-space"]
    extras = "notices,postgres" if postgres else "notices"
    # uv rebuilds a folder named on its command line every time, but one in a list only when it has changed.
    step([*command, "--requirements", "-"], given=f"-e .[{extras}]")


def works(python: "Path | str") -> bool:
    """Whether it starts, and suits. A .venv stops starting when the Python that made it is removed."""
    try:
        answer = subprocess.check_output(
            [str(python), "-I", "-c", DESCRIBE_PYTHON], stderr=subprocess.DEVNULL
        )
    except (OSError, subprocess.CalledProcessError):
        return False
    return suits(**json.loads(answer))


def suits(version: "list[int]", implementation: str, platform: str, free_threaded: bool) -> bool:
    return (
        OLDEST_PYTHON <= tuple(version) <= NEWEST_PYTHON
        and implementation == "cpython"
        and platform not in ("win32", "win-arm64")
        and not free_threaded
    )


def make_venv(uv: str) -> None:
    say("Setting up. It takes about a minute, and needs the internet.")
    python = sys.executable
    if not works(python):
        versions = "{}.{} to {}.{}".format(*OLDEST_PYTHON, *NEWEST_PYTHON)
        say(f"This needs Python {versions}{' for x64' if WINDOWS else ''}. Finding one, or fetching it.")
        python = python_request(WINDOWS)
    shutil.rmtree(VENV, ignore_errors=True)
    step([uv, "venv", "--quiet", "--python", python, str(VENV)])


def python_request(windows: bool) -> str:
    """In uv's words. Windows on ARM runs x64 programs."""
    versions = ">={}.{},<{}.{}".format(*OLDEST_PYTHON, NEWEST_PYTHON[0], NEWEST_PYTHON[1] + 1)
    return f"cpython-{versions}-windows-x86_64-none" if windows else f"cpython{versions}"


def find_uv() -> str:
    folders = [os.environ.get("PATH", ""), str(PRIVATE_UV / "bin"), str(PRIVATE_UV / "Scripts")]
    search = os.pathsep.join(folders)
    if not shutil.which("uv", path=search):
        fetch_uv()
    return shutil.which("uv", path=search) or sys.exit(f"uv did not arrive in {PRIVATE_UV}.")


def fetch_uv() -> None:
    """Into a folder of our own, which works even where the system's Python is externally managed."""
    say(f"Fetching uv, the installer, into {PRIVATE_UV}.")
    pip = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", UV_REQUIREMENT]
    if importlib.util.find_spec("ensurepip"):
        step([sys.executable, "-m", "venv", "--clear", str(PRIVATE_UV)])
        step([str(PRIVATE_UV / SCRIPTS.name / "python"), *pip])
    elif importlib.util.find_spec("pip"):
        step([sys.executable, *pip, "--upgrade", "--target", str(PRIVATE_UV)])
    else:
        sys.exit("This Python came without pip and venv. On Debian or Ubuntu: sudo apt install python3-venv")


def step(command: "list[str]", given: str = "") -> None:
    if subprocess.run(command, cwd=ROOT, input=given, text=True, stdout=sys.stderr).returncode:
        sys.exit("Set-up stopped at the error above. Check the internet connection, and run this again.")


def become(module_and_arguments: "list[str]") -> None:
    """Hands over to the program, so that Ctrl+C and the exit status are its own."""
    os.environ["PATH"] = os.pathsep.join([str(SCRIPTS), os.environ.get("PATH", "")])
    command = [str(SCRIPTS / "python"), "-m", *module_and_arguments]
    if not WINDOWS:
        os.execv(command[0], command)
    # Windows has no exec. The child gets Ctrl+C from the console by itself.
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.call(command))


def say(news: str) -> None:
    print(news, file=sys.stderr)


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
