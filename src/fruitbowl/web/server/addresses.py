"""The names and addresses by which this server can be reached."""

import ipaddress
import re
import socket
from urllib.parse import urlsplit

from fruitbowl.web.server.settings import Settings

ALL_ADDRESSES = ("0.0.0.0", "::")
# Routers put these after a computer's name. Nobody can register a name under any of them.
_HOME_DOMAINS = ("", ".local", ".lan", ".home", ".home.arpa", ".internal", ".localdomain")
_VIRTUAL_INTERFACE = re.compile(
    r"^(u?tun|tap|wg|ppp|ipsec|zt|docker|br-|bridge|veth|virbr|vmnet|vbox|lx[cd]br)"
    r"|vpn|tailscale|wireguard|wintun|nordlynx|zerotier|warp|virtual|vmware",
    re.IGNORECASE,
)


class OwnNames:
    """The host names that this server accepts. Any other could be a DNS rebinding attack."""

    def __init__(self, settings: Settings) -> None:
        computer = socket.gethostname().lower()
        public = urlsplit(settings.public_url or "").hostname or ""
        at_home = (computer.partition(".")[0] + domain for domain in _HOME_DOMAINS)
        self._names = {computer, settings.host.lower(), public.rstrip("."), *at_home} - {""}

    def __contains__(self, host_header: str) -> bool:
        name = name_in_host_header(host_header)
        return name in self._names or is_loopback(name) or _as_address(name) is not None


def name_in_host_header(host_header: str) -> str:
    """Return a Host header without its port and brackets, or "" if it is malformed."""
    found = re.fullmatch(r"(?:\[([0-9a-f:.]+)\]|([\w.-]+?)\.?)(?::\d*)?", host_header.lower())
    return (found[1] or found[2]) if found else ""


def is_loopback(host: str | None) -> bool:
    if (address := _as_address(host or "")) is None:
        return f".{host}".endswith(".localhost")
    return address.is_loopback or address.is_unspecified


def _as_address(host: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(host)
    except ValueError:
        return None


def http_url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def local_url(settings: Settings) -> str:
    """The server's address for a browser on the same computer, with no slash at its end."""
    host = "127.0.0.1" if settings.host in ALL_ADDRESSES else settings.host
    return http_url(host, settings.port) + settings.base_path


def owner_link(server_url: str, secret: str) -> str:
    return f"{server_url}/admin/enter#secret={secret}"


def network_url(settings: Settings) -> str | None:
    """The server's address on the home network, if it listens there."""
    host = home_address() if settings.host in ALL_ADDRESSES else settings.host
    return None if host is None or is_loopback(host) else http_url(host, settings.port)


def home_address() -> str | None:
    """The address of this computer that phones on the same network are likeliest to reach.

    The route to the internet is only a tie-break, because a VPN takes that route over.
    """
    import psutil

    outward, interfaces, candidates = _outward_address(), psutil.net_if_stats(), []
    for name, entries in psutil.net_if_addrs().items():
        for entry in entries:
            if entry.family != socket.AF_INET or not (name in interfaces and interfaces[name].isup):
                continue
            address = ipaddress.IPv4Address(entry.address)
            if not (address.is_loopback or address.is_link_local):
                tunnel = bool(entry.ptp) or entry.netmask == "255.255.255.255"
                real = not (tunnel or _VIRTUAL_INTERFACE.search(name))
                usual_at_home = entry.address.startswith("192.168.")
                candidates.append((real, usual_at_home, entry.address == outward, entry.address))
    return str(max(candidates)[-1]) if candidates else None


def _outward_address() -> str | None:
    """Ask the system which of its addresses faces the internet. Nothing is sent."""
    try:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
            probe.connect(("192.0.2.1", 9))  # This address is reserved for documentation.
            return str(probe.getsockname()[0])
    except OSError:
        return None
