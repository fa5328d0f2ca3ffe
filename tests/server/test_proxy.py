"""Behind a real nginx, under a sub-path, set up as docs/hosting.md says."""

import re
import subprocess
from contextlib import suppress
from copy import copy
from pathlib import Path

import httpx
import pytest

from tests import needs
from tests.postgres import free_port
from tests.serving import Server, eventually, ok

HOSTING = Path(__file__).resolve().parents[2] / "docs" / "hosting.md"


@pytest.fixture(scope="module")
def proxied(tmp_path_factory):
    nginx, folder, port = (
        needs.program("nginx", "/usr/sbin/nginx"),
        tmp_path_factory.mktemp("nginx"),
        free_port(),
    )
    (folder / "index.html").write_text("<title>Adrift</title>")
    public = f"http://127.0.0.1:{port}/drift"
    with Server(
        folder / "data", "--public-url", f"{public}/", env={"DRIFT_CLIENT_DIR": str(folder)}
    ) as server:
        location = re.search(r"```nginx\n(.*?)```", HOSTING.read_text(encoding="utf-8"), re.S)[1]
        temporary = " ".join(
            f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        )
        (folder / "nginx.conf").write_text(
            "daemon off; master_process off; pid nginx.pid; events {} "
            f"http {{ access_log access.log; {temporary} "
            f"server {{ listen 127.0.0.1:{port}; {location.replace('8642', str(server.port))} }} }}"
        )
        with subprocess.Popen([nginx, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as process:
            outside = copy(server)
            outside.url = public

            def answers():
                with suppress(httpx.TransportError):
                    return outside.request("GET", "/healthz").is_success

            try:
                eventually(answers)
                yield outside, server, folder / "access.log"
            finally:
                process.terminate()


def test_a_table_plays_through_the_proxy_and_no_secret_reaches_a_log(proxied):
    outside, server, access_log = proxied
    space_man = outside.open_table()
    ada = space_man.join()
    with ada.socket() as phone:
        space_man.do("say", text="Can you hear me?")
        phone.until_said("Can you hear me?")
    invite = space_man.get("/invite")
    assert (invite["link"], invite["reach"]) == (f"{outside.url}/#/join/{ada.table}/{ada.invite}", "public")
    export = space_man.request("GET", "/export").content
    ok(outside.request("POST", "/api/imports", outside.host_key, content=export))

    eventually(lambda: "/socket" in access_log.read_text())
    for secret in (outside.host_key, space_man.token, ada.token, ada.invite):
        assert secret not in access_log.read_text() + server.stderr


def test_the_pages_load_under_the_sub_path(proxied):
    outside, _, _ = proxied
    assert "Adrift" in outside.request("GET", "", follow_redirects=True).text
    docs = outside.request("GET", "/docs").text
    for address in re.findall(r'(?:src|href)="(docs/[^"]+)"', docs):
        assert outside.request("HEAD" if "files" in address else "GET", f"/{address}").is_success
    assert ok(outside.request("GET", "/openapi.json"))["servers"] == [{"url": "/drift"}]


def test_a_proxy_may_also_pass_the_sub_path_on(proxied):
    _, server, _ = proxied
    assert server.request("GET", "/drift/healthz").is_success
    assert server.request("GET", "/drift").headers["location"] == "/drift/"
