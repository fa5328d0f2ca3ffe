"""What every request passes through: the sub-path, the cap on its body, and the headers of its reply."""

from urllib.parse import unquote, urlsplit

from starlette.middleware.gzip import GZipMiddleware
from starlette.responses import RedirectResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from drifting.host.limits import MB, PastLimit
from drifting.server.config import Config

BODY_LIMIT = "drift.body_limit"  # in the scope: the name of the limit that holds for this request
IN_BASE64 = "drift.in_base64"  # in the scope: the limit is for a file that this body holds in base64
_ROUND_THE_FILE = 4096  # bytes of JSON
POLICY = (
    "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
_HEADERS = [
    (b"content-security-policy", POLICY.encode()),
    (b"referrer-policy", b"no-referrer"),
    (b"x-content-type-options", b"nosniff"),
]


class Middleware:
    def __init__(self, app: ASGIApp, config: Config) -> None:
        self._app = app
        self._compressing = GZipMiddleware(app, compresslevel=6)
        self._limits = config.limits
        self._prefix = unquote(urlsplit(config.public_url or "").path)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        app = self._app
        if self._prefix and scope["type"] != "lifespan":
            # A proxy may pass the sub-path on, or take it off.
            if scope["path"] == self._prefix:
                app = RedirectResponse(f"{self._prefix}/")
            elif scope["path"].startswith(f"{self._prefix}/"):
                scope["path"] = scope["path"].removeprefix(self._prefix)
        if scope["type"] != "http":
            return await app(scope, receive, send)

        path = scope["path"]
        if path.startswith("/api/"):
            caching = b"no-store"
        else:
            caching = b"max-age=31536000, immutable" if path.startswith("/assets/") else b"no-cache"
            app = self._compressing if app is self._app else app
        size = 0

        async def receive_within_limit() -> Message:
            nonlocal size
            limit = scope.get(BODY_LIMIT, "file_mb")
            megabytes = getattr(self._limits, limit)
            most = megabytes * MB * 4 // 3 + _ROUND_THE_FILE if scope.get(IN_BASE64) else megabytes * MB
            promised = next((value for name, value in scope["headers"] if name == b"content-length"), 0)
            if int(promised) <= most:
                message = await receive()
                size += len(message.get("body", b""))
                if size <= most:
                    return message
            raise PastLimit(f"That is larger than {megabytes} MB.", limit)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = message["headers"] = [*message["headers"], *_HEADERS]
                if not any(name == b"cache-control" for name, _ in headers):
                    headers.append((b"cache-control", caching if message["status"] < 400 else b"no-store"))
            await send(message)

        return await app(scope, receive_within_limit, send_with_headers)
