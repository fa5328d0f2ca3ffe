"""The networks that this machine is on, and a guess at which one the room's phones share."""

import re
from dataclasses import dataclass
from ipaddress import IPv4Address

import ifaddr

# Linux and macOS give an adapter a short name, whose start tells its kind. Windows describes it in words.
_VIRTUAL = re.compile(
    r"^(docker|br-|bridge|veth|virbr|vmnet|vbox|lxc|lxd|u?tun|tap|wg|ppp|ipsec|zt|feth|cscotun|gpd)"
    r"|virtual|hyper-v|vmware|vpn|tunnel|wintun|wireguard|tailscale|zerotier|hamachi|nordlynx|anyconnect"
)
_WIRELESS = re.compile(r"^wl|wi-?fi|wireless|wlan|802\.11")
_WIRED = re.compile(r"^en|^eth|ethernet")  # macOS calls its Wi-Fi en0 too


@dataclass(frozen=True)
class Network:
    name: str
    address: str


def room_networks(chosen: str | None = None) -> list[Network]:
    """The one with the chosen address first, and then the likeliest. It sends no packet."""
    found = [
        (ip.ip != chosen, _doubts(adapter, ip), str(ip.ip), ip.nice_name)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if ip.is_IPv4 and not IPv4Address(ip.ip).is_loopback
    ]
    return [Network(name, address) for _, _, address, name in sorted(found)]


def _doubts(adapter: ifaddr.Adapter, ip: ifaddr.IP) -> tuple[bool, ...]:
    """The reasons to think that phones can't reach this address, gravest first."""
    address, names = IPv4Address(ip.ip), f"{adapter.nice_name} {ip.nice_name}".lower()
    return (
        address.is_link_local,
        ip.network_prefix >= 30,  # a tunnel's network has no room for a phone
        bool(_VIRTUAL.search(names)),
        not _WIRELESS.search(names),
        not _WIRED.search(names),
        not address.is_private,
        not str(address).startswith("192.168."),
    )
