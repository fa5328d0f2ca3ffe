"""Plays or tests the game from a checkout, with nothing installed but Python.

python3 run.py [FLAGS]        `drift serve`, with any of its flags, such as --lan
python3 run.py test [ARGS]    the tests, with any of pytest's arguments
python3 run.py COMMAND ...    any other `drift` command, such as `roll 12`
"""

import importlib.util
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
OLDEST_PYTHON = (3, 11)


def main(arguments: "list[str]") -> None:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"This needs Python 3.11 or later, and this one is {sys.version.split()[0]}.")
    if arguments[:1] == ["test"]:
        install(postgres=True, tests=True)
        os.chdir(ROOT)
        become(["pytest", "--numprocesses=auto", *arguments[1:]])
    install(postgres=any("postgres" in argument for argument in arguments), tests=False)
    names_command = arguments and not arguments[0].startswith("-")
    become(["drifting", *arguments] if names_command else ["drifting", "serve", *arguments])


def install(postgres: bool, tests: bool) -> None:
    """Brings .venv up to date. When it already is, this is quick and needs no network."""
    uv = find_uv()
    if not shutil.which("python", path=SCRIPTS):
        say("Setting up. The first time takes about a minute, and needs the internet.")
        step([uv, "venv", "--quiet", "--allow-existing", "--python", sys.executable, str(VENV)])
    command = [uv, "pip", "install", "--quiet", "--python", str(VENV), "--constraints", "pins.txt"]
    if tests:
        command += ["--group", "dev"]
    if not (ROOT / "src" / "drifting" / "client" / "index.html").exists():
        command += ["--reinstall-package", "drifting-through-space"]
    # uv rebuilds a folder named on its command line every time, but one in a list only when it has changed.
    step([*command, "--requirements", "-"], given="-e .[postgres]" if postgres else "-e .")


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
