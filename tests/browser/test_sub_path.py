from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.browser.screens import HOST, LAPTOP, PHONE, button, log
from tests.postgres import free_port
from tests.serving import Server


def test_under_a_sub_path_the_client_asks_for_nothing_outside_it(screens, tmp_path):
    """A proxy would pass on nothing else. The server's own tests put a real nginx in front."""
    port = free_port()
    public = f"http://{HOST}:{port}/drift"
    host, phone, asked = screens.device(LAPTOP), screens.device(PHONE), []
    for page in (host, phone):
        page.on("request", lambda request: asked.append(urlsplit(request.url)))
        page.on("websocket", lambda socket: asked.append(urlsplit(socket.url)))

    with Server(tmp_path, "--public-url", public, port=port) as server:
        host.goto(f"{public}#/host/{server.host_key}")
        button(host, "New table").click()
        phone.goto(host.locator(".link-text").inner_text())
        expect(phone.get_by_role("link", name="Licences")).to_have_js_property(
            "pathname", "/drift/licences.txt"
        )
        phone.get_by_label("Your name").fill("Ada")
        button(phone, "Come aboard").tap()
        expect(log(host)).to_contain_text("Ada pulls up a chair")

    assert {url.scheme for url in asked} >= {"http", "ws"}
    assert [url for url in asked if url.netloc and not url.path.startswith("/drift")] == []
