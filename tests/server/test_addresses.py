"""How other devices are told where the game is. The adapters are made up, and nothing is contacted."""

import re
import shlex
import shutil
import socket
import subprocess
import sys
from types import SimpleNamespace

import ifaddr
import pytest

from rummy500.hosts.server.starting import addresses
from rummy500.hosts.server.starting.addresses import Addresses, read_public_url, shell_word
from rummy500.hosts.server.starting.greeting import greet
from tests.support.machine import need


@pytest.fixture
def machine(monkeypatch):
    """Gives this machine a name and adapters."""

    def become(*adapters, name="Anns-Laptop.fritz.box"):
        found = [SimpleNamespace(nice_name=adapter, ips=[SimpleNamespace(ip=ip)]) for adapter, ip in adapters]
        moment = next(moments)  # a new one, so that the adapters are read again
        monkeypatch.setattr(addresses, "time", SimpleNamespace(monotonic=lambda: moment))
        monkeypatch.setattr(addresses, "sys", SimpleNamespace(platform="linux"))
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)
        monkeypatch.setattr(socket, "gethostname", lambda: name)

    return become


moments = iter(range(-60, -(10**6), -60))
HOME = [("lo", "127.0.0.1"), ("docker0", "172.17.0.1"), ("eth0", "169.254.3.3"), ("wlan0", "10.0.0.7")]


def test_the_home_network_gets_this_machines_own_address_and_name(machine, capsys):
    machine(*HOME)
    site = Addresses("0.0.0.0", 8500)
    link = site.link("join/abc")
    assert (link["url"], link["command"]) == ("http://10.0.0.7:8500/#/join/abc", None)
    assert link["named"]["url"] == "http://anns-laptop.local:8500/#/join/abc"
    assert site.is_own_host("10.0.0.7:8500")
    assert site.is_own_host("anns-laptop.local:8500")
    assert not site.is_own_host("10.0.0.8:8500")
    greet(site, browser=False)
    printed = capsys.readouterr().out
    assert "open http://10.0.0.7:8500" in printed
    assert "try http://anns-laptop.local:8500" in printed
    machine(HOME[0])
    assert (site.link("join/abc")["command"], site.named_url) == ("rummy500 --share", None)


def test_the_name_is_offered_only_where_it_can_lead_to_the_game(machine):
    machine(*HOME)
    assert Addresses("10.0.0.7", 8500).named_url
    for site in (
        Addresses("127.0.0.1", 80),
        Addresses("172.17.0.1", 80),
        Addresses("0.0.0.0", 80, "https://cards.example"),
    ):
        assert site.link("join/abc")["named"] is None
    for name in ("localhost", "Ann’s PC", ""):
        machine(*HOME, name=name)
        assert Addresses("0.0.0.0", 8500).named_url is None


@pytest.mark.parametrize(
    "virtual",
    [
        "bridge100",
        "vmenet0",
        "utun3",
        "lxdbr0",
        "podman0",
        "Hyper-V Virtual Ethernet Adapter",
        "TAP-Windows Adapter V9",
        "WireGuard Tunnel",
    ],
)
def test_a_virtual_adapter_comes_last(machine, virtual):
    for real in ("en0", "br0", "Intel(R) Wi-Fi 6 AX201 160MHz"):
        machine((virtual, "192.168.64.1"), (real, "10.0.0.7"))
        assert addresses.network_address() == "10.0.0.7"
    machine((virtual, "192.168.64.1"))
    assert addresses.network_address() == "192.168.64.1"


def picture(printed, dark_theme):
    """The printed code as a terminal would paint it, in the PBM format, where 1 is black."""
    black = {"16": "1", "231": "0"}
    rows = []
    for line in (line for line in printed.splitlines() if "█" in line or "\x1b" in line):
        colours = re.match(r"\x1b\[38;5;(\d+);48;5;(\d+)m", line)
        theme = "01" if dark_theme else "10"
        ink, paper = map(black.get, colours.groups()) if colours else theme
        text = re.sub(r"\x1b\[.*?m", "", line)
        for inked in ("▀█", "▄█"):
            row = theme[1] * 20 + "".join((ink if cell in inked else paper) * 4 for cell in text)
            rows += [row + theme[1] * 20] * 4
    return f"P1 {len(rows[0])} {len(rows)}\n" + "\n".join(map(" ".join, rows)) + "\n"


@pytest.mark.parametrize("dark_theme", [False, True])
def test_the_terminals_code_scans_on_any_background(machine, capsys, tmp_path, dark_theme, monkeypatch):
    need(shutil.which("zbarimg"), "zbarimg")
    monkeypatch.setenv("NO_COLOR", "1")
    machine(*HOME)
    greet(Addresses("0.0.0.0", 8500), browser=False)
    (file := tmp_path / "terminal.pbm").write_text(picture(capsys.readouterr().out, dark_theme))
    scan = subprocess.run(["zbarimg", "--quiet", "--raw", "--nodbus", file], capture_output=True, text=True)
    assert scan.stdout.strip() == "http://10.0.0.7:8500"


def test_a_printed_path_has_the_quotes_that_cmd_exe_knows(monkeypatch):
    monkeypatch.setattr(addresses, "sys", SimpleNamespace(platform="win32"))
    path = r"C:\Users\Ann O'Neil & Co\games.db"
    assert shell_word(path) == f'"{path}"'


@pytest.mark.skipif(sys.platform == "win32", reason="it has no sh")
@pytest.mark.parametrize("path", ["/games.db", "/Ann's 100% games?.db", '/$HOME "a" `b` \\ !.db'])
def test_a_printed_path_reaches_the_program_unchanged(path):
    assert subprocess.check_output(["sh", "-c", f"printf %s {shell_word(path)}"], text=True) == path
    assert len(shlex.split(shell_word(path))) == 1


def test_a_public_url_is_read_as_a_browser_writes_its_origin():
    assert read_public_url(" HTTPS://Kärten.example:443/ ") == "https://xn--krten-gra.example"
    assert read_public_url("http://[::1]:8080") == "http://[::1]:8080"
