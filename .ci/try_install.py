"""Installs the project outside the checkout, and makes sure that it serves the whole client with no Node.

By default it installs a wheel built from the source archive; with --git, the last commit by its git URL.
"""

import json
import shutil
import socket
import subprocess
import sys
import tempfile
import time
import urllib.request
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
START_SECONDS = 60


def install(folder):
    if "--git" in sys.argv:
        source = f"git+{ROOT.as_uri()}"
    else:
        subprocess.run(["uv", "build", "--quiet", "--out-dir", folder, ROOT], check=True)
        [source] = folder.glob("*.whl")
    subprocess.run(["uv", "venv", "--quiet", "--python", sys.executable, folder / "venv"], check=True)
    pinned = ["--constraints", ROOT / "pins.txt", "--no-compile-bytecode"]
    subprocess.run(
        ["uv", "pip", "install", "--quiet", "--python", folder / "venv", *pinned, source], check=True
    )


def fetch(url):
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(url, timeout=10) as reply:
        return reply.read()


def wait_for(server, url):
    deadline = time.monotonic() + START_SECONDS
    while server.poll() is None and time.monotonic() < deadline:
        try:
            return fetch(url)
        except OSError:
            time.sleep(0.2)
    sys.exit("The installed server did not start.")


def try_commands(folder, place):
    def drift(*arguments):
        return subprocess.check_output(["drift", *arguments], **place)

    (folder / "crew.json").write_bytes(drift("crew", "random", "--json"))
    drift("sheet", "crew.json", "--out", "crew.pdf")
    assert (folder / "crew.pdf").read_bytes().startswith(b"%PDF")
    assert json.loads(drift("story", "list", "--json")), "the wheel holds no stories"


def try_server(folder, place):
    [client] = folder.glob("venv/lib/*/site-packages/drifting/client")
    files = [file for file in client.rglob("*") if file.is_file()]
    assert {".html", ".js", ".css", ".woff2"} <= {file.suffix for file in files}, "the client is incomplete"
    assert any("licen" in file.name.lower() for file in files), "the client's licence notices are missing"
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    address = f"http://127.0.0.1:{port}"
    command = ["drift", "serve", "--no-browser", "--port", str(port), "--data", "data"]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, **place) as server:
        try:
            wait_for(server, f"{address}/healthz")
            assert b"<script" in fetch(f"{address}/")
            for file in files:
                name = file.relative_to(client).as_posix()
                assert fetch(f"{address}/{name}") == file.read_bytes(), (
                    f"{name} is not served as it was built"
                )
        finally:
            server.terminate()
    print(f"The installed server served all {len(files)} files of the client.")


with tempfile.TemporaryDirectory() as temporary:
    outside = Path(temporary)
    install(outside)
    scripts = str(outside / "venv" / "bin")
    assert not shutil.which("node", path=scripts)
    without_node = {"cwd": outside, "env": {"PATH": scripts, "HOME": temporary}}
    try_server(outside, without_node)
    try_commands(outside, without_node)
