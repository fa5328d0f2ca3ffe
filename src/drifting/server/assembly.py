"""An application that is made of some routers, for a server or for the site."""

from collections.abc import Iterable
from typing import Any

from fastapi import APIRouter, FastAPI

from drifting.server.models import Refusal


def assembled(routers: Iterable[APIRouter], **options: Any) -> FastAPI:
    app = FastAPI(
        title="Drifting Through Space",
        openapi_url=None,  # `serve_pages` has these
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
        strict_content_type=False,  # no cookie is used, so a forged request from another site has no token
        separate_input_output_schemas=False,
        generate_unique_id_function=lambda route: route.name,
        responses={status: {"model": Refusal, "description": "A refusal"} for status in ("4XX", 503)},
        telemetry={"tracing": False, "metrics": False, "logs": False},
        **options,
    )
    for router in routers:
        app.include_router(router)
    return app
