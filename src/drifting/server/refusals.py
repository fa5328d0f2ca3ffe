"""Every refusal leaves as `{"error": "A sentence."}`."""

import json
import logging
from collections.abc import Mapping
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from drifting.errors import BadInput
from drifting.files import explained
from drifting.host.errors import Unavailable

_logger = logging.getLogger(__name__)
_HEADERS = {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": "1"}, 503: {"Retry-After": "2"}}
_SENTENCES = {
    400: "The body can't be read: it is not JSON, or is nested too deeply.",
    404: "There is nothing at this address.",
    405: "This address doesn't take that method.",
}


def refusal(status: int, sentence: str, headers: Mapping[str, str] | None = None) -> Response:
    # In ASCII, as the sentence may quote half an emoji.
    return Response(
        json.dumps({"error": sentence}), status, headers or _HEADERS.get(status), "application/json"
    )


def refusal_for(error: Exception) -> Response:
    match error:
        case BadInput():
            return refusal(getattr(error, "status", 422), str(error))
        case RequestValidationError():
            errors: list[Any] = [{**each, "loc": each["loc"][1:] or each["loc"]} for each in error.errors()]
            unreadable = errors[0]["type"] == "json_invalid"
            return refusal(422, _SENTENCES[400] if unreadable else " ".join(explained(errors)))
        case HTTPException(
            __cause__=BadInput() as cause
        ):  # FastAPI wraps what is raised while it reads a body
            return refusal_for(cause)
        case HTTPException(status_code=status):
            return refusal(status, _SENTENCES.get(status, f"{error.detail}."), error.headers)
        case ClientDisconnect():
            return refusal(400, "The request was cut short.")
        case Unavailable():
            _logger.warning("The database refused: %s", error.cause)
            return refusal(503, str(error))
    _logger.error("A request failed.", exc_info=error)
    return refusal(500, "Something broke in the server. The host's terminal says what.")


def explain_refusals(app: FastAPI) -> None:
    async def explain(_: Request, error: Exception) -> Response:
        return refusal_for(error)

    for kind in (BadInput, RequestValidationError, HTTPException, ClientDisconnect, Unavailable, Exception):
        app.add_exception_handler(kind, explain)
