"""A throw-away PostgreSQL, on a free loopback port."""

import os
import shutil
import socket
import subprocess
import tempfile
import uuid
from contextlib import contextmanager
from pathlib import Path

import psycopg
import pytest

from tests import needs
from tests.serving import eventually


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Postgres:
    def __init__(self):
        debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
        self._programs = Path(needs.program("initdb", *map(str, reversed(debian)))).resolve().parent
        self._user = "nobody" if os.geteuid() == 0 else None  # it won't run as root
        self.port = free_port()
        self.url = f"postgresql://drift@127.0.0.1:{self.port}/postgres"

    def __enter__(self):
        self._folder = Path(tempfile.mkdtemp(prefix="drift-postgres-"))
        if self._user:
            shutil.chown(self._folder, self._user)
        self._run("initdb", "--auth=trust", "--username=drift", "--encoding=UTF8", "--locale=C", "--no-sync")
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self._folder)

    def start(self):
        options = f"-p {self.port} -k {self._folder} -c listen_addresses=127.0.0.1 -c fsync=off"
        self._run("pg_ctl", "start", "--wait", "--log", self._folder / "log", "-o", options)

    def stop(self):
        self._run("pg_ctl", "stop", "--wait", "--mode=fast")

    def execute(self, statement):
        with psycopg.connect(self.url, autocommit=True) as connection:
            return connection.execute(statement).rowcount

    def new_database(self):
        """A schema of its own, which is far quicker to make and to remove than a database."""
        name = f"drift_{uuid.uuid4().hex}"
        self.execute(f"CREATE SCHEMA {name}")
        return f"{self.url}?options=-csearch_path%3D{name}"

    @contextmanager
    def bouncer(self, database):
        """The URL of a database, through a PgBouncer that lends its connections a transaction at a time."""
        program, port = needs.program("pgbouncer", "/usr/sbin/pgbouncer"), free_port()
        settings, log = self._folder / f"{port}.ini", self._folder / f"{port}.log"
        settings.write_text(
            f"[databases]\n{database} = host=127.0.0.1 port={self.port} user=drift\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
            "auth_type = any\npool_mode = transaction\ndefault_pool_size = 4\nserver_round_robin = 1\n"
        )
        with (
            log.open("wb") as output,
            subprocess.Popen([program, settings], user=self._user, stderr=output) as run,
        ):
            try:
                eventually(lambda: "process up" in log.read_text())
                yield f"postgresql://drift@127.0.0.1:{port}/{database}"
            finally:
                run.kill()

    def _run(self, program, *arguments):
        command = [self._programs / program, "--pgdata", self._folder / "data", *arguments]
        subprocess.run(command, user=self._user, cwd=self._folder, check=True, stdout=subprocess.DEVNULL)


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as running:
        yield running
