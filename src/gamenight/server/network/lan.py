"""This computer's addresses on local networks, and which of them a phone is likeliest to reach."""

import re
import socket
from contextlib import suppress
from ipaddress import ip_address

# Windows may call any adapter "Ethernet 3", so the maker's part of its hardware address counts too.
_VPN_NAME = re.compile(r"^(u?tun|tap|ppp|ipsec|wg|zt|feth)|vpn|tailscale|zerotier|hamachi", re.I)
_VPN_MAKERS = ("00:ff:", "00:05:9a", "00:09:0f", "02:50:41")  # TAP, Cisco, Fortinet, Palo Alto
_VM_NAME = re.compile(
    r"^(docker|podman|br-|bridge|veth|virbr|lx[cd]br|vnic|vm|vbox|virtualb)", re.I
)
_VM_MAKERS = ("0a:00:27", "00:50:56:c0", "00:15:5d")  # VirtualBox, VMware, Hyper-V
_UNASSIGNED = ("198.51.100.1", 9)  # kept for examples (RFC 5737), so it takes the default route


def lan_addresses() -> list[str]:
    """The private IPv4 ones, the likeliest first. Nothing is sent to find them."""
    import psutil

    running = {name for name, stats in psutil.net_if_stats().items() if stats.isup}
    routed = _default_route_address()
    ranks = {}
    for name, entries in psutil.net_if_addrs().items():
        hardware = next((it.address for it in entries if it.family == psutil.AF_LINK), "")
        for it in entries:
            if name in running and it.family == socket.AF_INET and _is_private(it.address):
                rank = _rank(name, hardware.lower().replace("-", ":"), it.address == routed)
                ranks[it.address] = (rank, not it.address.startswith("192.168."))
    return sorted(ranks, key=ranks.__getitem__)


def _rank(name: str, hardware: str, has_default_route: bool) -> int:
    # A VPN often takes the default route. A bridge that has it leads to the real network.
    if not hardware or hardware.startswith(_VPN_MAKERS) or _VPN_NAME.search(name):
        return 2
    if has_default_route:
        return 0
    return 3 if hardware.startswith(_VM_MAKERS) or _VM_NAME.search(name) else 1


def _default_route_address() -> str | None:
    """Connecting a UDP socket only looks up the route."""
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.connect(_UNASSIGNED)
        return str(probe.getsockname()[0])
    return None


def _is_private(address: str) -> bool:
    parsed = ip_address(address)
    return not (parsed.is_global or parsed.is_loopback or parsed.is_link_local)
