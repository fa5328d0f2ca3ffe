"""What a server on Windows needs, as far as another system can show it."""

import asyncio
import mimetypes
import socket
import threading
from contextlib import ExitStack, suppress

import httpx
import uvicorn
from fastapi import FastAPI

from drifting.server.listener import CappedListener
from drifting.server.process import event_loop
from drifting.server.routes.pages import serve_pages
from tests.browser.screens import built_client
from tests.serving import eventually

RIGHT = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".html": "text/html",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
    ".woff": "font/woff",
    ".woff2": "font/woff2",
}


def test_every_kind_of_file_in_the_client_is_served_as_what_it_is_whatever_the_registry_says(monkeypatch):
    client = built_client()
    samples = {file.suffix: file.relative_to(client).as_posix() for file in client.rglob("*.*")}
    mimetypes.init()
    for extension in samples:
        monkeypatch.setitem(mimetypes.types_map, extension, "application/x-wrong")
    app = FastAPI()
    serve_pages(app, client)
    browser = httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://laptop.test")
    for extension, name in samples.items():
        assert asyncio.run(browser.get(name)).headers["content-type"].partition(";")[0] == RIGHT[extension]


def test_windows_gets_the_loop_that_outlives_a_failed_accept():
    config = uvicorn.Config(FastAPI(), loop=event_loop("win32"), log_config=None)
    assert config.get_loop_factory() is asyncio.SelectorEventLoop


def test_past_its_cap_the_server_turns_callers_away_and_plays_on():
    listener = CappedListener(socket.create_server(("127.0.0.1", 0)), most=3)
    address = listener.getsockname()
    server = uvicorn.Server(uvicorn.Config(FastAPI(), loop=event_loop("win32"), log_config=None))
    serving = threading.Thread(target=server.run, args=([listener],))
    serving.start()

    def answers(connection):
        with suppress(ConnectionError):
            connection.sendall(b"GET / HTTP/1.1\r\nHost: laptop.test\r\n\r\n")
            return b"HTTP/1.1 404" in connection.recv(4096)

    try:
        with ExitStack() as stack:

            def call():
                return stack.enter_context(socket.create_connection(address, 30))

            first, second, _ = call(), call(), call()
            assert call().recv(1) == b""
            assert answers(first)
            second.close()
            eventually(lambda: answers(call()))
    finally:
        server.should_exit = True
        serving.join()
