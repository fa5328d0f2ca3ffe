"""What a seat is sent of a game: a command's receipt, a page of the log, and the WebSocket's messages."""

from typing import Any, Literal

from pydantic import BaseModel, Field, RootModel
from typing_extensions import TypedDict

from drifting.server.models import Secret, WaitingClaim
from drifting.table.view.shapes import LogEntry
from drifting.table.view.table import TableView


class Receipt(TypedDict):
    warnings: list[str]
    entries: list[LogEntry]


class LogPage(TypedDict):
    entries: list[LogEntry]
    next: str | None


class Hello(BaseModel):
    token: Secret
    after: Secret | None = Field(default=None, description="The last log entry that the client has.")


class Ping(BaseModel):
    type: Literal["ping"]


class FullFrame(TypedDict):
    """Where `continues` is true, `entries` follow on from the client's; otherwise they replace them."""

    type: Literal["full"]
    now: float
    view: TableView
    entries: list[LogEntry]
    continues: bool
    before: str | None


class UpdateFrame(TypedDict):
    """`sections` replace those of the view; `members` replace single items of a section, by key or index."""

    type: Literal["update"]
    sections: dict[str, Any]
    members: dict[str, dict[str, Any]]
    entries: list[LogEntry]


class ClaimsFrame(TypedDict):
    type: Literal["claims"]
    claims: list[WaitingClaim]


class BeatFrame(TypedDict):
    type: Literal["beat"]
    now: float


class ServerFrame(RootModel[FullFrame | UpdateFrame | ClaimsFrame | BeatFrame]):
    pass


class ClientFrame(RootModel[Hello | Ping]):
    pass
