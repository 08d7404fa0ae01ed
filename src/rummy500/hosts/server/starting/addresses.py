"""Where the server can be reached, and the links that say so."""

import ipaddress
import re
import shlex
import socket
import subprocess
import sys
import time
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache, lru_cache
from typing import Any
from urllib.parse import urlsplit

import ifaddr

OWN_ADDRESS = {"0.0.0.0": "127.0.0.1", "::": "::1"}  # of a server on every interface
# Linux and macOS name an adapter by its driver, and Windows describes it.
_VIRTUAL_ADAPTER = re.compile(
    r"^(br-|bridge|cni|docker|feth|flannel|ham|incus|ipsec|lx[cd]|podman|ppp|tap|u?tun|vbox|veth|virbr|vme?net"
    r"|vnic|wg|zt)|hamachi|tailscale|tunnel|virtual|vpn|zerotier",
    re.IGNORECASE,
)
_INTERFACES_KEPT_SECONDS = 5


@dataclass
class Addresses:
    host: str
    port: int
    public_url: str | None = None  # a tunnel that starts again may change it
    database_flag: str = field(default="", repr=False)  # what a command needs to open the same database
    tunnel: tuple[str, bool] | None = None  # its name, and whether its address lasts

    @property
    def local_url(self) -> str:
        return _url(OWN_ADDRESS.get(self.host, self.host), self.port)

    @property
    def shared_url(self) -> str | None:
        """Where other devices reach the server, if they can."""
        if self.public_url:
            return self.public_url
        address = network_address() if self.host in OWN_ADDRESS else self.host
        return _url(address, self.port) if address and not is_loopback(address) else None

    @property
    def named_url(self) -> str | None:
        """The same by this machine's `.local` name. Some iPhones open no WebSocket to a bare address."""
        at_home = not self.public_url and (self.host in OWN_ADDRESS or self.host == network_address())
        return _url(name, self.port) if at_home and self.shared_url and (name := local_name()) else None

    def link(self, fragment: str) -> dict[str, Any]:
        shared, named = self.shared_url, self.named_url
        command = None if shared else f"rummy500 --share{self.database_flag}"

        def at(site: str) -> dict[str, Any]:
            return {"url": (url := f"{site}/#/{fragment}" if fragment else site), "qr": qr_rows(url)}

        return at(shared or self.local_url) | {"named": named and at(named), "command": command}

    def is_own_host(self, header: str) -> bool:
        """A page from a name that only resolves to this machine must not pass for ours."""
        if (name := hostname_of(header)) is None:
            return False
        if is_loopback(name) or name in (
            self.host.lower(),
            self.public_url and urlsplit(self.public_url).hostname,
        ):
            return True
        machine = socket.gethostname().lower()
        names = (machine, f"{machine.partition('.')[0]}.local", local_name())
        return name in names or any(name == address for _, address in _interfaces())

    def is_own_origin(self, origin: str, host_header: str) -> bool:
        return origin.lower() in (f"http://{host_header.lower()}", self.public_url)


def hostname_of(header: str) -> str | None:
    try:
        parts = urlsplit(f"//{header}")
        parts.port  # noqa: B018 - raises if it is no number
    except ValueError:
        return None
    return parts.hostname if parts.netloc == header and "@" not in header else None


def read_public_url(text: str) -> str:
    """The URL as a browser would write its origin."""
    problem = ValueError("--public-url must be a site with no path, such as https://cards.example.org.")
    try:
        parts = urlsplit(text.strip())
        name, port = (parts.hostname or "").encode("idna").decode(), parts.port
    except ValueError:
        raise problem from None
    usual_port = {"http": 80, "https": 443}.get(parts.scheme)
    if not usual_port or not name or parts.path.strip("/") or parts.query or parts.fragment or parts.username:
        raise problem
    return f"{parts.scheme}://{_bracketed(name)}" + ("" if port in (None, usual_port) else f":{port}")


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def network_address() -> str | None:
    """This machine's likeliest address on the home network. Nothing is contacted to find it."""

    def unlikeliness(found: tuple[str, str]) -> tuple[bool, bool, bool]:
        adapter, address = found
        virtual = bool(_VIRTUAL_ADAPTER.search(adapter))
        return virtual, not ipaddress.ip_address(address).is_private, not address.startswith("192.168.")

    usable = [
        (adapter, address)
        for adapter, address in _interfaces()
        if ":" not in address and not is_loopback(address) and not address.startswith("169.254.")
    ]
    return min(usable, key=unlikeliness)[1] if usable else None


def local_name() -> str | None:
    """The name under which this machine announces itself on the home network, if it does."""
    label = (_bonjour_name() or socket.gethostname()).partition(".")[0].lower()
    return f"{label}.local" if re.fullmatch(r"[a-z0-9-]+", label) and label != "localhost" else None


@cache
def _bonjour_name() -> str:
    """A Mac's host name may come from the router instead."""
    name = ""
    if sys.platform == "darwin":
        with suppress(OSError, subprocess.SubprocessError):
            command = ["/usr/sbin/scutil", "--get", "LocalHostName"]
            name = subprocess.run(command, capture_output=True, text=True, timeout=2).stdout.strip()
    return name


def shell_word(text: str) -> str:
    """As it is typed in this machine's shells. cmd.exe knows only double quotes."""
    if re.fullmatch(r"[\w/.:-]+", text):
        return text
    plain = sys.platform == "win32" or not re.search(r'["$`\\!]', text)
    return f'"{text}"' if plain else shlex.quote(text)


@lru_cache(maxsize=1024)
def qr_rows(url: str) -> tuple[str, ...]:
    import segno

    # Scoring all eight masks would hold up the event loop, and any of them scans.
    return tuple("".join(map(str, row)) for row in segno.make_qr(url, mask=2).matrix)


def _interfaces() -> list[tuple[str, str]]:
    # A laptop changes networks while the server runs.
    return _interfaces_at(int(time.monotonic() / _INTERFACES_KEPT_SECONDS))


@lru_cache(maxsize=1)
def _interfaces_at(_period: int) -> list[tuple[str, str]]:
    return [
        (adapter.nice_name, ip.ip if isinstance(ip.ip, str) else ip.ip[0])
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
    ]


def _bracketed(host: str) -> str:
    return f"[{host}]" if ":" in host else host


def _url(host: str, port: int) -> str:
    return f"http://{_bracketed(host)}:{port}"
