"""Which of the machine's addresses goes in a link."""

import pytest
from fastapi import Request

from drifting.server import links
from drifting.server.config import Config
from tests.adapters import HOME_AND_VPN, plug_in

ROOM = Config(port=80, lan=True)


@pytest.mark.parametrize(
    ("wrong", "right"),
    [
        ("docker0 172.17.0.1/16", "wlan0 10.0.0.7/24"),
        ("eth0 169.254.3.3/16", "tun0 10.8.0.2/24"),
        ("utun4 192.168.0.2/24", "en0 172.20.10.2/28"),
        ("nordlynx 10.5.0.2/16", "wlp3s0 10.9.0.7/24"),
        ("office 192.168.0.2/32", "enp2s0 10.9.0.7/24"),
        ("office 192.168.0.2/24", "en0 10.9.0.7/24"),
        ("Ethernet 2|TAP-Windows Adapter V9 192.168.0.6/24", "Wi-Fi|Intel(R) AX201 160MHz 192.168.1.9/24"),
        ("Ethernet 3|Fortinet Virtual Ethernet Adapter 10.1.1.2/24", "Ethernet|Realtek PCIe GbE 10.9.0.7/24"),
        ("Ethernet 4|Unheard-of Adapter 192.168.0.2/24", "WLAN|Realtek 8822CE 10.9.0.7/24"),
        ("Connection* 2|Microsoft Wi-Fi Direct Virtual Adapter 192.168.0.1/24", "Wi-Fi|Intel 10.9.0.7/24"),
    ],
)
def test_the_rooms_address_is_the_real_networks(monkeypatch, wrong, right):
    plug_in(monkeypatch, "lo 127.0.0.1/8", wrong, right)
    address = right.split()[-1].partition("/")[0]
    assert links.advertised(ROOM) == (f"http://{address}:80", "room")


def test_with_no_network_only_this_machine_is_reached(monkeypatch):
    plug_in(monkeypatch, "lo 127.0.0.1/8")
    assert links.advertised(ROOM) == ("http://127.0.0.1:80", "machine")


def test_the_hosts_choice_holds_for_as_long_as_the_machine_has_that_address(monkeypatch):
    chosen = Config(port=80, lan=True, address="10.8.0.2")
    plug_in(monkeypatch, *HOME_AND_VPN)
    assert links.advertised(chosen)[0] == "http://10.8.0.2:80"
    plug_in(monkeypatch, HOME_AND_VPN[0])
    assert links.advertised(chosen)[0] == "http://192.168.1.9:80"


def link_asked_for(caller, host, owner=True):
    scope = {"type": "http", "path": "/", "headers": [(b"host", host.encode())], "client": (caller, 5000)}
    return links.link_to("join/a/b", ROOM, Request(scope), None, owner)


def test_the_owner_at_the_hosts_machine_alone_is_offered_the_link_on_each_network(monkeypatch):
    plug_in(monkeypatch, *HOME_AND_VPN)
    offered = link_asked_for("127.0.0.1", "127.0.0.1").networks
    assert [(each.network, each.link) for each in offered] == [
        ("wlan0", "http://192.168.1.9:80/#/join/a/b"),
        ("tun0", "http://10.8.0.2:80/#/join/a/b"),
    ]
    assert link_asked_for("192.168.1.20", "192.168.1.9").networks == []
    assert link_asked_for("127.0.0.1", "localhost", owner=False).networks == []


def test_one_network_is_no_choice(monkeypatch):
    plug_in(monkeypatch, HOME_AND_VPN[0])
    assert link_asked_for("127.0.0.1", "localhost").networks == []
