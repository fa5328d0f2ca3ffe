"""The application, put together from its routers."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from importlib.metadata import version
from typing import Any
from urllib.parse import urlsplit

from fastapi import FastAPI
from starlette.routing import NoMatchFound
from starlette.types import ASGIApp

from drifting.server.assembly import assembled
from drifting.server.database_hub import DatabaseHub
from drifting.server.middleware import Middleware
from drifting.server.notifier import Notifier
from drifting.server.refusals import explain_refusals
from drifting.server.routes import (
    adventures,
    binder,
    builds,
    characters,
    claims,
    journal,
    lab,
    library,
    lobby,
    log_exports,
    map_imports,
    maps,
    notifications,
    people,
    pictures,
    play,
    post,
    printing,
    seats,
    sharing,
    ship,
    socket,
    stage,
    stories,
    voyages,
)
from drifting.server.routes.pages import serve_pages
from drifting.server.strangers import StrangerLimits
from drifting.workers import processes

ROUTERS = [
    play.router,
    post.router,
    socket.router,
    lobby.router,
    sharing.router,
    notifications.router,
    seats.router,
    claims.router,
    characters.router,
    library.router,
    printing.router,
    log_exports.router,
    lab.router,
    builds.router,
    maps.router,
    map_imports.router,
    stories.router,
    voyages.router,
    binder.router,
    stage.router,
    pictures.router,
    people.router,
    ship.router,
    journal.router,
    adventures.router,
]


def create_app(hub: DatabaseHub) -> ASGIApp:
    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        async with hub.running(), Notifier(hub).running():
            yield
            processes.stop_all()

    app = _routed(lifespan=lifespan)
    app.state.hub = hub
    app.servers = [{"url": urlsplit(hub.config.public_url or "").path or "/"}]
    explain_refusals(app)
    serve_pages(app, hub.config.client)
    # FastAPI builds its routes when they are first searched, which would hold up play for 140 ms.
    with suppress(NoMatchFound):
        app.url_path_for("no such route")
    return Middleware(StrangerLimits(play.commands_first(app), hub), hub.config)


def description() -> dict[str, Any]:
    return _routed().openapi()


def _routed(**options: Any) -> FastAPI:
    return assembled(ROUTERS, version=version("drifting-through-space"), webhooks=socket.described, **options)
