"""What a browser loads: the built client, and the OpenAPI page with its files served from here."""

import mimetypes
from importlib.resources import files
from pathlib import Path

from fastapi import FastAPI, Response
from fastapi.responses import HTMLResponse, JSONResponse, PlainTextResponse
from fastapi.staticfiles import StaticFiles

from drifting.workers.threads import NO_TABLE, in_thread

# FastAPI's own page has an inline script and absolute addresses, which the policy and a sub-path rule out.
_DOCS = """<!doctype html>
<html lang="en"><meta charset="utf-8"><title>Drifting Through Space: the HTTP routes</title>
<link rel="icon" href="data:,"><link rel="stylesheet" href="docs/files/swagger-ui.css">
<main id="routes"></main>
<script src="docs/files/swagger-ui-bundle.js"></script><script src="docs/start.js"></script>
</html>"""
_START = (
    'SwaggerUIBundle({url: "openapi.json", dom_id: "#routes", validatorUrl: null, syntaxHighlight: false});'
)
# Python asks the system for these. Windows' registry can be wrong, and browsers then refuse the file.
_MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
    ".woff": "font/woff",
    ".woff2": "font/woff2",
}


def serve_pages(app: FastAPI, client: Path) -> None:
    for extension, media_type in _MEDIA_TYPES.items():
        mimetypes.add_type(media_type, extension)

    @app.api_route("/openapi.json", methods=["GET", "HEAD"], include_in_schema=False)
    async def description() -> Response:
        return await in_thread(NO_TABLE, lambda: JSONResponse(app.openapi()))

    @app.get("/docs", include_in_schema=False)
    async def docs() -> Response:
        return HTMLResponse(_DOCS)

    @app.get("/docs/start.js", include_in_schema=False)
    async def start() -> Response:
        return Response(_START, media_type="text/javascript")

    app.mount("/docs/files", StaticFiles(directory=str(files("fastapi_offline") / "static")))

    if (client / "index.html").exists():
        app.frontend("/", directory=client, fallback=None)
        return

    @app.get("/", include_in_schema=False)
    async def no_client() -> Response:
        return PlainTextResponse("The client isn't built. In web/, run: npm ci && npm run build", 503)
