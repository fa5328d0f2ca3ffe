"""Files on their way in and out."""

import json
import re
import tempfile
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator, Mapping
from contextlib import ExitStack, asynccontextmanager, contextmanager
from functools import partial
from pathlib import Path
from typing import IO, Any
from urllib.parse import quote

from fastapi import Request, Response
from fastapi.responses import StreamingResponse

from drifting.host.errors import Unavailable
from drifting.host.limits import MB
from drifting.server.middleware import BODY_LIMIT
from drifting.workers import threads

_MOST_WARNINGS = 3  # a proxy allows a reply only a few kilobytes of headers
_BYTES = {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}
# For a route's decorator, so that the OpenAPI description says what travels.
TAKES_A_FILE: dict[str, Any] = {"openapi_extra": {"requestBody": {"required": True, "content": _BYTES}}}
GIVES_A_FILE: dict[str, Any] = {"response_class": Response, "responses": {200: {"content": {"*/*": {}}}}}


@contextmanager
def nameless_file() -> Iterator[IO[bytes]]:
    """The system removes it even if the server is killed."""
    try:
        with tempfile.TemporaryFile() as file:
            yield file
    except OSError as error:
        raise Unavailable(error) from error


@asynccontextmanager
async def scratch_file() -> AsyncIterator[Path]:
    """The place for one, in a folder of its own. It has a name, so a worker process can open it."""
    try:
        folder = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        try:
            yield Path(folder.name) / "file"
        finally:
            await threads.run(folder.cleanup)
    except OSError as error:
        raise Unavailable(error) from error


async def receive_file(request: Request, path: Path, limit: str = "import_mb") -> None:
    """A body too large to hold in memory. `limit` names a field of `Limits`."""
    request.scope[BODY_LIMIT] = limit
    with path.open("wb") as file:
        async for chunk in request.stream():
            await threads.run(partial(file.write, chunk))


def saved_as(name: str, suffix: str) -> dict[str, str]:
    """The header that makes a browser save a reply, under a name that is safe on any system."""
    stem = re.sub(r"\W+", "-", re.sub("['’]", "", name)).strip("-")[:60] or "drift"
    plain = stem.encode("ascii", "ignore").decode().strip("-") or "drift"
    names = f"filename=\"{plain}{suffix}\"; filename*=UTF-8''{quote(stem)}{suffix}"
    return {"Content-Disposition": f"attachment; {names}"}


def download(
    data: bytes | str, name: str, suffix: str, media_type: str, headers: Mapping[str, str] | None = None
) -> Response:
    return Response(data, headers={**saved_as(name, suffix), **(headers or {})}, media_type=media_type)


async def zip_download(write: Callable[[IO[bytes]], Awaitable[object]], name: str, suffix: str) -> Response:
    """Too large to hold in memory, so it is written to the disk first."""
    with ExitStack() as stack:
        file = stack.enter_context(nameless_file())
        await write(file)
        headers = {"Content-Length": str(file.tell()), **saved_as(name, suffix)}
        file.seek(0)
        kept_open = stack.pop_all()

    async def chunks() -> AsyncIterator[bytes]:
        with kept_open:
            while chunk := await threads.run(partial(file.read, MB)):
                yield chunk

    return StreamingResponse(chunks(), headers=headers, media_type="application/zip")


def download_pdf(pdf: bytes, name: str, warnings: list[str]) -> Response:
    header = quote(json.dumps(warnings[-_MOST_WARNINGS:], ensure_ascii=False), safe=" ,.:")
    return download(pdf, name, ".pdf", "application/pdf", {"X-Warnings": header})
