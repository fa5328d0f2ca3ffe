"""What `web/src/site/worker/` calls. Only this module touches JavaScript's objects, and none at import."""

import gc
import random
import zipfile
from collections.abc import Awaitable, Callable
from functools import partial
from io import BytesIO
from pathlib import Path
from typing import Any

from pyodide.ffi import JsException, to_js

from drifting import late_files
from drifting.site.engine import Engine
from drifting.site.hub import BrowserHub
from drifting.site.storage import Ask, BrowserStorage, BrowserTrouble

_ROOT = Path(__file__).parents[2]


class Worker:
    def __init__(self, ask: Ask, late: list[str], download: Callable[[str], Awaitable[Any]]) -> None:
        """`download` gives the zip for one of the `late` paths."""
        random.seed()  # memory that is restored from a snapshot would repeat its draws
        gc.enable()
        self._download = download
        self._hub = BrowserHub(BrowserStorage(ask))
        self._engine = Engine(self._hub)
        self._running = self._hub.running()
        self.socket = self._engine.socket
        for name in late:
            late_files.awaited[_ROOT / name] = partial(self._fetch, name)

    async def start(self) -> None:
        await self._running.__aenter__()  # and never left, as a tab is closed without warning

    async def request(self, method: str, address: str, headers: Any, body: Any) -> Any:
        return to_js(tuple(await self._engine.request(method, address, headers.to_py(), body.to_bytes())))

    async def _fetch(self, name: str) -> None:
        try:
            data = (await self._download(name)).to_bytes()
        except JsException as error:
            raise BrowserTrouble(error.message) from None
        zipfile.ZipFile(BytesIO(data)).extractall(_ROOT)
