"""A real `drift serve` process, and a small client for its routes.

with Server(tmp_path) as server:
    table = server.open_table()
    player = table.join("Ada")
    player.do("say", text="Hello")
    server.restart()
"""

import json
import os
import select
import subprocess
import sys
import time
import uuid
from contextlib import contextmanager
from functools import reduce
from operator import getitem
from pathlib import Path

import httpx
from websockets.sync.client import connect

HOST_KEY = "the-host-key"
PATIENCE = 60
SETTINGS = {
    # All the tests' callers share one address, and many are refused on purpose.
    "DRIFT_MAX_STRANGER_RATE": "100000",
    "DRIFT_MAX_PAGE_RATE": "100000",
    "DRIFT_CLOUDFLARED": "no-such-program",  # so that no test opens a real tunnel
}


def eventually(check, seconds=30):
    """Wait for a condition, and give its value."""
    deadline = time.monotonic() + seconds
    while not (value := check()):
        assert time.monotonic() < deadline, "it never came true"
        time.sleep(0.02)
    return value


def bearer(token):
    return {"Authorization": f"Bearer {token}"} if token else {}


class Server:
    """`flags` go to `drift serve`. With `host_key=None` the server uses its own."""

    def __init__(self, data, *flags, env=None, host_key=HOST_KEY, port=0, preexec_fn=None):
        self.data = Path(data)
        self.flags = [str(flag) for flag in flags]
        self.env = {**os.environ, **SETTINGS, "DRIFT_HOST_KEY": host_key or "", **(env or {})}
        self.port = port
        self.process = None
        self.errors = self.data / f"stderr-{uuid.uuid4().hex}.txt"
        self.http = httpx.Client(timeout=PATIENCE, trust_env=False)
        self._preexec_fn = preexec_fn

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()
        self.http.close()

    def start(self):
        """On the same port as before, if there was a before."""
        self.data.mkdir(parents=True, exist_ok=True)
        command = [sys.executable, "-m", "drifting", "serve", "--no-browser", "--json"]
        with self.errors.open("ab") as errors:
            self.process = subprocess.Popen(
                [*command, "--port", str(self.port), "--data", self.data, *self.flags],
                env=self.env,
                stdout=subprocess.PIPE,
                stderr=errors,
                preexec_fn=self._preexec_fn,
            )
        with self.process.stdout as output:
            line = output.readline() if select.select([output], [], [], PATIENCE)[0] else b""
        if not line:
            self.kill()
            raise AssertionError(f"drift serve didn't start:\n{self.stderr}")
        ready = json.loads(line)
        self.port, self.lobby = ready["port"], ready["lobby"]
        self.url = f"http://127.0.0.1:{self.port}"
        self.host_key = self.lobby.rpartition("/")[2]
        return self

    def stop(self):
        self.process.terminate()
        self.process.wait(PATIENCE)

    def kill(self):
        self.process.kill()
        self.process.wait(PATIENCE)

    def restart(self):
        self.stop()
        self.start()

    @property
    def stderr(self):
        return self.errors.read_text()

    def request(self, method, path, token=None, headers=None, **options):
        return self.http.request(method, self.url + path, headers=bearer(token) | (headers or {}), **options)

    def open_table(self, name="The Leaky Bucket"):
        """The Space Man's seat at a new table."""
        opened = ok(self.request("POST", "/api/tables", self.host_key, json={"name": name}))
        return Seat(self, opened["table"], opened["token"], opened["invite"])


def ok(reply):
    assert reply.is_success, f"{reply.status_code}: {reply.text}"
    return reply.json() if reply.content else None


class Seat:
    def __init__(self, server, table, token, invite=None):
        self.server, self.table, self.token, self.invite = server, table, token, invite

    @property
    def link(self):
        return f"{self.server.url}/#/seat/{self.table}/{self.token}"

    @property
    def id(self):
        return self.view()["me"]["id"]

    def at(self, server):
        return Seat(server, self.table, self.token, self.invite)

    def holding(self, token):
        return Seat(self.server, self.table, token, self.invite)

    def request(self, method, path="", **options):
        return self.server.request(method, f"/api/tables/{self.table}{path}", self.token, **options)

    def get(self, path="", **params):
        return ok(self.request("GET", path, params=params))

    def post(self, path, **body):
        return ok(self.request("POST", path, json=body))

    def join(self, name="Ada"):
        return self.holding(self.holding(None).post("/seats", invite=self.invite, name=name)["token"])

    def television(self):
        return self.holding(self.post("/watchers")["link"].rpartition("/")[2])

    def attempt(self, do, **fields):
        command = {"id": uuid.uuid4().hex, "do": do, **fields}
        return self.request("POST", "/commands", content=json.dumps(command))

    def do(self, do, **fields):
        return ok(self.attempt(do, **fields))

    def view(self):
        return self.get()

    def log(self):
        page = self.get("/log")
        entries = page["entries"]
        while page["next"]:
            page = self.get("/log", after=page["next"])
            entries += page["entries"]
        return entries

    def chat(self):
        return said(self.log())

    @contextmanager
    def socket(self, after=None, hello=None, **options):
        url = f"{self.server.url.replace('http', 'ws', 1)}/api/tables/{self.table}/socket"
        with connect(url, proxy=None, close_timeout=0.1, max_size=None, **options) as connection:
            connection.send(json.dumps({"token": self.token, "after": after, **(hello or {})}))
            yield Screen(connection)


def said(entries):
    return [
        line["text"] for entry in entries for line in entry["lines"] if line["tone"] in ("chat", "whisper")
    ]


def apply_update(view, frame):
    """Gives the frame's entries."""
    for (*way, last), value in frame["changes"]:
        reduce(getitem, way, view)[last] = value
    return frame["entries"]


class Screen:
    """Follows a socket as docs/http.md says that a client must."""

    def __init__(self, connection):
        self.connection = connection
        self.frames, self.entries, self.claims, self.view = [], [], [], None
        self.presence = None
        self.next()

    def next(self):
        frame = json.loads(self.connection.recv(PATIENCE))
        self.frames.append(frame)
        if frame["type"] == "full":
            self.view, self.entries = json.loads(json.dumps(frame["view"])), list(frame["entries"])
        elif frame["type"] == "update":
            self.entries += apply_update(self.view, frame)
        elif frame["type"] == "presence":
            self.presence = set(frame["connected"]), set(frame["typing"])
        elif frame["type"] == "claims":
            self.claims = frame["claims"]
        return frame

    def until(self, check):
        deadline = time.monotonic() + PATIENCE
        while not check():
            assert time.monotonic() < deadline, "it never came true"
            self.next()

    def until_said(self, text):
        self.until(lambda: text in said(self.entries))
