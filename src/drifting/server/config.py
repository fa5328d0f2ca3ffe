"""How one server was started."""

from dataclasses import dataclass, field
from ipaddress import IPv4Network, IPv6Network
from pathlib import Path

from drifting.host.limits import Limits

BUILT_CLIENT = Path(__file__).resolve().parents[1] / "client"


@dataclass(frozen=True)
class Config:
    port: int = 0
    lan: bool = False
    address: str | None = None  # which of this machine's addresses goes in links; None: the likeliest
    public_url: str | None = None  # with no slash at its end
    proxies: tuple[IPv4Network | IPv6Network, ...] = ()  # those whose X-Forwarded-For is believed
    host_key: str | None = None  # None: the one that belongs to the database
    client: Path = BUILT_CLIENT
    limits: Limits = field(default_factory=Limits)
