"""The host's routes that open the server to friends who are apart, through a tunnel."""

from typing import Literal

from fastapi import APIRouter
from pydantic import BaseModel, Field

from drifting.server import cloudflared
from drifting.server.guards import AsHost
from drifting.table.core.refusal import Refused
from drifting.workers import threads

router = APIRouter(prefix="/api/share", tags=["lobby"])


class Sharing(BaseModel):
    state: Literal["off", "starting", "open", "needless"] = Field(
        description="`needless` where the server has a public address of its own."
    )
    url: str | None
    problem: str | None = Field(description="Why the last try ended, while it is being started again.")
    install: str | None = Field(description="A command that installs cloudflared, while that is missing.")
    caveats: list[str] = Field(description="What the host should know first.")


@router.get("")
async def show_sharing(hub: AsHost) -> Sharing:
    state, url, problem = hub.tunnel.status
    return Sharing(
        state="needless" if hub.config.public_url else state,
        url=url,
        problem=problem,
        install=cloudflared.install_command() if state == "off" and not cloudflared.find() else None,
        caveats=list(cloudflared.CAVEATS),
    )


@router.put("")
async def start_sharing(hub: AsHost) -> Sharing:
    """Answered at once: ask again until it is `open`."""
    if hub.config.public_url:
        raise Refused(f"This server already has a public address, {hub.config.public_url}.")
    hub.tunnel.start()
    return await show_sharing(hub)


@router.delete("")
async def stop_sharing(hub: AsHost) -> Sharing:
    await threads.run(hub.tunnel.stop)
    return await show_sharing(hub)
