"""The names that a server answers to, and the address that it gives out at home."""

import socket
from types import SimpleNamespace

import psutil
import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from fruitbowl.web.server import addresses
from fruitbowl.web.server.settings import Limits, Settings
from tests.api import Api, refusal
from tests.serving import serving


@pytest.mark.parametrize(
    ("host", "ours"),
    [
        ("localhost:8050", True),
        ("games.localhost", True),
        ("192.168.1.20:8050", True),
        ("[fe80::1]:8050", True),
        ("ADAS-LAPTOP:8050", True),
        ("adas-laptop.local.:8050", True),
        ("fruit.example.org", True),
        ("other.example", False),
        ("adas-laptop.other.example", False),
        ("fruit.example.org.other.example", False),
        ("127.0.0.1.other.example", False),
        ("localhost:1@other.example", False),
        ("other.example/.localhost", False),
        ("notlocalhost", False),
        ("", False),
    ],
)
def test_only_the_servers_own_names_are_accepted(monkeypatch, host, ours):
    monkeypatch.setattr(socket, "gethostname", lambda: "Adas-Laptop.local")
    names = addresses.OwnNames(Settings(public_url="https://Fruit.example.org/games"))
    assert (host in names) == ours


def test_another_name_is_refused_with_the_option_that_allows_it(server, api):
    table = api.seated()
    foreign = {"Host": "other.example", "Origin": "http://other.example"}
    with Api(server.url, headers=foreign) as page:
        assert refusal(page.create()) == (421, "unknown-host")
        assert "--public-url" in page.get("/").text
    link = socket.create_connection(("127.0.0.1", server.port))
    with pytest.raises(InvalidStatus, match="403"), link:
        connect(f"ws://other.example/api/tables/{table.id}/live", sock=link)


def test_a_visitor_by_the_public_name_has_limits_even_through_a_bare_tunnel(tmp_path):
    settings = {"public_url": "https://fruit.example", "limits": Limits(tables=1)}
    by_name = {"Host": "fruit.example"}
    with serving(tmp_path, **settings) as server, Api(server.url, headers=by_name) as far:
        assert [far.create().status_code for _ in range(2)] == [200, 429]


@pytest.mark.parametrize("home", ["192.168.1.20", "10.0.0.20"])
@pytest.mark.parametrize(
    ("name", "address", "netmask", "peer"),
    [
        ("utun4", "10.8.0.2", "255.255.255.0", "10.8.0.1"),
        ("office", "192.168.77.2", "255.255.255.0", "192.168.77.1"),
        ("tailscale0", "100.101.102.103", "255.255.255.255", None),
        ("OpenVPN Wintun", "192.168.200.6", "255.255.255.0", None),
        ("docker0", "172.17.0.1", "255.255.0.0", None),
    ],
)
def test_the_home_network_is_chosen_over_a_vpn(monkeypatch, home, name, address, netmask, peer):
    def interface(address, netmask="255.255.255.0", peer=None):
        return [SimpleNamespace(family=socket.AF_INET, address=address, netmask=netmask, ptp=peer)]

    found = {
        "lo": interface("127.0.0.1"),
        name: interface(address, netmask, peer),
        "Wi-Fi": interface(home),
        "unplugged": interface("192.168.9.9"),
    }
    states = {it: SimpleNamespace(isup=it != "unplugged") for it in found}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: found)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: states)
    monkeypatch.setattr(addresses, "_outward_address", lambda: address)
    assert addresses.home_address() == home
