"""Every refusal leaves as `{"error": "A sentence."}`."""

import json
import logging
from collections.abc import Mapping

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from drifting.errors import BadInput
from drifting.files import explained
from drifting.store.database import Unavailable
from drifting.table.refusal import Refused, Unknown

_HEADERS = {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": "1"}, 503: {"Retry-After": "2"}}
_SENTENCES = {
    400: "The body can't be read: it is not JSON, or is nested too deeply.",
    404: "There is nothing at this address.",
    405: "This address doesn't take that method.",
}


class NoSeat(Refused):
    status = 401


class NoTable(Unknown):
    def __init__(self) -> None:
        super().__init__("There is no such table. It may have been deleted.")


def refusal(status: int, sentence: str, headers: Mapping[str, str] | None = None) -> Response:
    # In ASCII, as the sentence may quote half an emoji.
    return Response(
        json.dumps({"error": sentence}), status, headers or _HEADERS.get(status), "application/json"
    )


def explain_refusals(app: FastAPI) -> None:
    @app.exception_handler(BadInput)
    async def bad_input(_: Request, error: BadInput) -> Response:
        return refusal(getattr(error, "status", 422), str(error))

    @app.exception_handler(RequestValidationError)
    async def malformed(_: Request, error: RequestValidationError) -> Response:
        errors = [{**each, "loc": each["loc"][1:] or each["loc"]} for each in error.errors()]
        if errors[0]["type"] == "json_invalid":
            return refusal(422, _SENTENCES[400])
        return refusal(422, " ".join(explained(errors)))  # type: ignore[arg-type]

    @app.exception_handler(HTTPException)
    async def no_route(request: Request, error: HTTPException) -> Response:
        # FastAPI wraps whatever goes wrong while it reads a body.
        if isinstance(error.__cause__, BadInput):
            return await bad_input(request, error.__cause__)
        return refusal(
            error.status_code, _SENTENCES.get(error.status_code, f"{error.detail}."), error.headers
        )

    @app.exception_handler(ClientDisconnect)
    async def cut_short(_: Request, error: ClientDisconnect) -> Response:
        return refusal(400, "The request was cut short.")

    @app.exception_handler(Unavailable)
    async def unavailable(_: Request, error: Unavailable) -> Response:
        logging.getLogger(__name__).warning("The database refused: %s", error.cause)
        return refusal(503, str(error))

    @app.exception_handler(Exception)
    async def fault(_: Request, error: Exception) -> Response:
        return refusal(500, "Something broke in the server. The host's terminal says what.")
