"""Stand-ins for a machine's network adapters."""

import ifaddr

HOME_AND_VPN = ("wlan0 192.168.1.9/24", "tun0 10.8.0.2/24")


def plug_in(monkeypatch, *adapters):
    """Each is `NAME ADDRESS/PREFIX`, or as Windows has them, `NAME|DESCRIPTION ADDRESS/PREFIX`."""
    listed = []
    for adapter in adapters:
        names, _, network = adapter.rpartition(" ")
        name, _, description = names.partition("|")
        address, prefix = network.split("/")
        listed.append(ifaddr.Adapter(name, description or name, [ifaddr.IP(address, int(prefix), name)]))
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: listed)
