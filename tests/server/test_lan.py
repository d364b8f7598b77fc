"""Which address the QR code names, on computers as their systems describe them."""

import socket
from types import SimpleNamespace
from unittest.mock import MagicMock

import psutil
import pytest

from gamenight.server.network import lan

CARD = "3c:22:fb:00:00:01"
WIFI = ("Wi-Fi", "10.0.0.5", CARD)


@pytest.fixture
def addresses(monkeypatch):
    def on(adapters, routed):
        found = {
            name: [SimpleNamespace(family=socket.AF_INET, address=address)]
            + [SimpleNamespace(family=psutil.AF_LINK, address=hardware)] * bool(hardware)
            for name, address, hardware in adapters
        }
        stats = {it: SimpleNamespace(isup=it != "unplugged") for it in found}
        probe = MagicMock(spec=["__enter__", "__exit__", "connect", "getsockname"])  # cannot send
        probe.__enter__.return_value, probe.__exit__.return_value = probe, False
        probe.connect.side_effect = None if routed else OSError("Network is unreachable")
        probe.getsockname.return_value = (routed, 1)
        with monkeypatch.context() as patch:
            patch.setattr(psutil, "net_if_addrs", lambda: found)
            patch.setattr(psutil, "net_if_stats", lambda: stats)
            patch.setattr(socket, "socket", lambda _, kind: {socket.SOCK_DGRAM: probe}[kind])
            return lan.lan_addresses()

    return on


def test_only_private_addresses_that_are_up_count(addresses):
    others = {"lo": "127.0.0.1", "wan": "1.2.3.4", "unplugged": "10.9.9.9", "new": "169.254.1.1"}
    assert addresses([*((*it, CARD) for it in others.items()), WIFI], "1.2.3.4") == ["10.0.0.5"]


@pytest.mark.parametrize("routed", ["10.0.0.5", None])
@pytest.mark.parametrize(
    ("name", "hardware"),
    [
        ("Ethernet 2", "0A-00-27-00-00-0C"),
        ("VMware Network Adapter VMnet8", "00-50-56-C0-00-08"),
        ("vEthernet (WSL)", "00-15-5D-01-02-03"),
        ("bridge100", CARD),
        ("docker0", CARD),
    ],
)
def test_a_virtual_machines_adapter_comes_last(addresses, name, hardware, routed):
    found = addresses([(name, "192.168.56.1", hardware), WIFI], routed)
    assert found == ["10.0.0.5", "192.168.56.1"]


@pytest.mark.parametrize(
    ("name", "hardware"),
    [("utun4", ""), ("Office", ""), ("Ethernet 3", "00-05-9A-3C-7A-00"), ("ProtonVPN", CARD)],
)
def test_a_vpn_comes_later_even_with_the_default_route(addresses, name, hardware):
    found = addresses([(name, "192.168.200.2", hardware), WIFI], "192.168.200.2")
    assert found == ["10.0.0.5", "192.168.200.2"]


@pytest.mark.parametrize("name", ["eth1", "vEthernet (External)", "br-lan"])
def test_otherwise_the_default_route_decides(addresses, name):
    adapters = [("eth0", "192.168.1.2", CARD), (name, "172.16.0.9", CARD)]
    assert addresses(adapters, "172.16.0.9") == ["172.16.0.9", "192.168.1.2"]
