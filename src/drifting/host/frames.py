"""What a seat is sent of a game: a command's receipt, a page of the log, and the WebSocket's messages."""

from typing import Annotated, Literal

import msgspec
from pydantic import BaseModel, Field, RootModel, StringConstraints
from pydantic_core import to_jsonable_python
from typing_extensions import TypedDict

from drifting.table.view.patches import Change, Patch
from drifting.table.view.shapes import LogEntry
from drifting.table.view.table import TableView

Secret = Annotated[str, StringConstraints(max_length=200)]

# Quicker than pydantic on plain data, which is nearly all that a seat is sent.
as_json = msgspec.json.Encoder(enc_hook=to_jsonable_python).encode


class Receipt(TypedDict):
    warnings: list[str]
    entries: list[LogEntry]


class LogPage(TypedDict):
    entries: list[LogEntry]
    next: str | None


class Hello(BaseModel):
    token: Secret
    after: Secret | None = Field(default=None, description="The last log entry that the client has.")
    patches: bool = Field(default=False, description="Whether updates hold `patch` in place of `changes`.")
    presence: bool = Field(default=False, description="Whether to be sent `presence` frames.")


class Ping(BaseModel):
    type: Literal["ping"]


class Typing(BaseModel):
    """It holds for six seconds. Everyone is told, so don't send it for a whisper."""

    type: Literal["typing"]
    typing: bool = True


class FullFrame(TypedDict):
    """Where `continues` is true, `entries` follow on from the client's; otherwise they replace them."""

    type: Literal["full"]
    now: float
    view: TableView
    entries: list[LogEntry]
    continues: bool
    before: str | None


class UpdateFrame(TypedDict):
    """Each change is a path of keys and indexes into the view, and the value that now stands there."""

    type: Literal["update"]
    changes: list[Change]
    entries: list[LogEntry]


class PatchFrame(TypedDict):
    """An update for a client that asked for `patches`. `patch` is a JSON Patch (RFC 6902) of the view."""

    type: Literal["update"]
    patch: Patch
    entries: list[LogEntry]


class WaitingClaim(BaseModel):
    claim: str
    seat: str
    name: str
    word: str
    until: float = Field(description="When to stop showing it, in seconds since 1970, unless it is renewed.")


class ClaimsFrame(TypedDict):
    type: Literal["claims"]
    claims: list[WaitingClaim]


class PresenceFrame(TypedDict):
    """Seats' ids. It goes only to a client that asked for `presence`."""

    type: Literal["presence"]
    connected: list[str]
    typing: list[str]


class BeatFrame(TypedDict):
    type: Literal["beat"]
    now: float


class ServerFrame(RootModel[FullFrame | UpdateFrame | PatchFrame | ClaimsFrame | PresenceFrame | BeatFrame]):
    pass


class ClientFrame(RootModel[Hello | Ping | Typing]):
    pass
