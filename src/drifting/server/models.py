"""The bodies and replies of the lobby's and the seats' routes."""

from typing import Literal

from pydantic import BaseModel, Field

from drifting.host.frames import Secret
from drifting.rules.character import Name

Reach = Literal["machine", "room", "public"]


class Refusal(BaseModel):
    error: str


class NewTable(BaseModel):
    name: Name


class OpenedTable(BaseModel):
    table: str
    token: str = Field(description="The owner's.")
    invite: str


class ImportedTable(OpenedTable):
    warnings: list[str]


class TableSummary(BaseModel):
    table: str
    name: str
    created: float = Field(description="Seconds since 1970.")
    played: float = Field(description="Seconds since 1970.")


class Lobby(BaseModel):
    tables: list[TableSummary]


class LinkOnNetwork(BaseModel):
    network: str = Field(description="What this machine calls the connection, such as Wi-Fi.")
    address: str
    link: str
    qr: str


class Link(BaseModel):
    link: str
    qr: str = Field(description="The link's QR code: an SVG picture, as a data: URL.")
    reach: Reach = Field(description="Who can open it: this machine alone, its network, or anyone.")
    advice: str | None = Field(description="How to let friends in, while only this machine can.")
    networks: list[LinkOnNetwork] = Field(
        description="The link on each of this machine's networks, if it has several and the owner asks at it."
    )


class Lock(BaseModel):
    locked: bool = Field(description="Whether the invite is only for coming back to an old seat.")


class Invite(Link, Lock):
    invite: str


class Invited(BaseModel):
    invite: Secret


class Joining(Invited):
    name: Name


class Seated(BaseModel):
    token: str
    seat: str


class ClaimableSeat(BaseModel):
    seat: str
    name: str


class Preview(Lock):
    name: str
    seats: list[ClaimableSeat]


class Claiming(Invited):
    seat: Secret
    attended: bool = Field(
        default=False,
        description="A promise to keep asking for the status. The owner sees the claim only while you do, "
        "and the seat moves only when you next ask.",
    )


class Claimed(BaseModel):
    token: str
    word: str = Field(description="Shown to the claimant and to the owner, to tell two claims apart.")


class ClaimStatus(BaseModel):
    status: Literal["waiting", "granted", "refused"]


class ClaimAnswer(BaseModel):
    grant: bool
