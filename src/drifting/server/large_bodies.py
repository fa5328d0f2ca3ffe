"""A large JSON body is read in a worker process, as FastAPI would read it on the event loop."""

import json
from collections.abc import Callable, Coroutine
from functools import partial
from typing import Any, TypeVar, get_type_hints

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.routing import APIRoute
from pydantic import BaseModel, ValidationError

from drifting.errors import BadInput
from drifting.files import explained
from drifting.workers.processes import in_process
from drifting.workers.threads import NO_TABLE

M = TypeVar("M", bound=BaseModel)

LARGE_BYTES = 100_000  # more than the longest note


class Route(APIRoute):
    """The `route_class` of every router that takes JSON."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle, hints = super().get_route_handler(), get_type_hints(self.endpoint)
        models = [
            kind
            for name, kind in hints.items()
            if name != "return" and isinstance(kind, type) and issubclass(kind, BaseModel)
        ]

        async def handle_with_body(request: Request) -> Response:
            request = _Request(request, *models)
            try:
                return await handle(request)
            except RequestValidationError as error:
                raise request.refusal or error from None

        return handle_with_body if models else handle


class _Request(Request):
    def __init__(self, request: Request, model: type[BaseModel]) -> None:
        super().__init__(request.scope, request.receive)
        self._model = model
        self.refusal: BadInput | None = None

    async def json(self) -> Any:
        """FastAPI takes a finished model as it is, and refuses None once it has checked who is asking."""
        body = await self.body()
        if len(body) < LARGE_BYTES:
            return await super().json()
        table = self.path_params.get("table", NO_TABLE)
        queue = table if table in self.app.state.hub.tables else NO_TABLE  # made-up ids get no queue each
        try:
            return await in_process(queue, partial(_read, self._model, body))
        except BadInput as refusal:
            self.refusal = refusal
            return None


def _read(model: type[M], body: bytes) -> M:
    try:
        data = json.loads(body)
    except (ValueError, RecursionError):
        raise BadInput("The body can't be read: it is not JSON, or is nested too deeply.") from None
    try:
        return model.model_validate(data)
    except ValidationError as error:
        errors: list[Any] = [{**each, "loc": each["loc"] or ("body",)} for each in error.errors()]
        raise BadInput(" ".join(explained(errors))) from None
