"""Whose request this is. A forwarded address is believed only from our own tunnel, or a named proxy."""

import hmac
from collections.abc import Sequence
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address

from starlette.datastructures import Headers
from starlette.types import Scope

Network = IPv4Network | IPv6Network

_TUNNELLED = "drift.tunnelled"  # in the scope


def mark_if_tunnelled(scope: Scope, tunnel_host: str) -> None:
    """The tunnel's Host header is a secret, so it is taken off before any reply can repeat it."""
    secret = tunnel_host.encode()
    for index, (name, value) in enumerate(scope["headers"]):
        if name == b"host" and hmac.compare_digest(value, secret):
            scope["headers"][index] = (b"host", b"localhost")
            scope[_TUNNELLED] = True


def caller_of(scope: Scope, proxies: Sequence[Network]) -> str:
    """The address that the caller's limits are kept under. It earns no trust, whatever it is."""
    headers = Headers(scope=scope)
    address = _parsed(scope["client"][0] if scope.get("client") else "")
    if scope.get(_TUNNELLED):
        # Cloudflare writes this header itself, whatever the visitor sent.
        address = _parsed(headers.get("cf-connecting-ip", "")) or address
    else:
        # Each proxy adds its own caller at the end. What comes before a stranger is that stranger's word.
        hops = ",".join(headers.getlist("x-forwarded-for")).split(",")
        while hops and address and any(address in proxy for proxy in proxies):
            if (earlier := _parsed(hops.pop())) is None:
                break
            address = earlier
    if isinstance(address, IPv6Address):  # one home has a whole /64
        return str(IPv6Network((int(address), 64), strict=False))
    return str(address)


def _parsed(text: str) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address(text.strip())
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address
