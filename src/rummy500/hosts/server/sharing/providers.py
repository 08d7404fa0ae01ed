"""The two programs that can give a public address: how to find each, run it and read what it prints."""

import json
import re
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from rummy500.hosts.server.starting.ports import CannotStart

_TAILSCALE_ON_A_MAC = "/Applications/Tailscale.app/Contents/MacOS/Tailscale"  # the app adds no command
_STATUS_SECONDS = 10
_GET_CLOUDFLARED = {
    "darwin": "brew install cloudflared",
    "win32": "winget install --id Cloudflare.cloudflared",
    "linux": "install cloudflared from https://pkg.cloudflare.com",
}
_DOWNLOADS = {"darwin": "mac", "win32": "windows", "linux": "linux"}


class Provider(NamedTuple):
    name: str
    lasts: bool  # it gives the same address at every start
    command: Callable[[int, Path], list[str]]  # for a port, with a folder for its files
    address: re.Pattern[str]  # a line of its output that gives the address
    asks: bool = False  # it may first print something that the host must act on
    gave_up: str | None = None  # in a line after which it runs on in vain


def _tailscale(program: str) -> Provider:
    return Provider(
        "Tailscale Funnel",
        lasts=True,
        # Without --bg, the funnel closes when this command ends.
        command=lambda port, _: [program, "funnel", str(port)],
        address=re.compile(r"^(https://\S+)$"),  # a link for approval is indented
        asks=True,
    )


def _cloudflare(program: str) -> Provider:
    def command(port: int, folder: Path) -> list[str]:
        # Another tunnel's settings in ~/.cloudflared would take over this one's requests.
        (settings := folder / "cloudflared.yml").write_text("{}", encoding="utf-8")
        flags = ["--no-autoupdate", "--config", str(settings), "--url", f"http://127.0.0.1:{port}"]
        return [program, "tunnel", *flags]

    return Provider(
        "a Cloudflare quick tunnel",
        lasts=False,
        command=command,
        address=re.compile(r"\|\s+(https://\S+)\s+\|"),
        gave_up="Tunnel not found",
    )


def chosen() -> Provider:
    tailscale = shutil.which("tailscale") or shutil.which(_TAILSCALE_ON_A_MAC)
    if tailscale and _is_running(tailscale):
        return _tailscale(tailscale)
    if cloudflared := shutil.which("cloudflared"):
        return _cloudflare(cloudflared)
    raise CannotStart(how_to_get_one(sys.platform, has_tailscale=bool(tailscale)))


def how_to_get_one(system: str, has_tailscale: bool) -> str:
    system = system if system in _DOWNLOADS else "linux"
    sign_in = "run: sudo tailscale up" if system == "linux" else "open it and sign in"
    tailscale = (
        f"Tailscale is installed, but not running. To start it, {sign_in}"
        if has_tailscale
        else f"Install Tailscale from https://tailscale.com/download/{_DOWNLOADS[system]} and {sign_in}"
    )
    return (
        "--share needs one of two free programs. Get one, and run this again.\n\n"
        f"For an address that lasts (it needs an account):\n  {tailscale}\n"
        f"For one evening (no account):\n  {_GET_CLOUDFLARED[system]}"
    )


def _is_running(tailscale: str) -> bool:
    try:
        status = subprocess.run([tailscale, "status", "--json"], capture_output=True, timeout=_STATUS_SECONDS)
        return bool(json.loads(status.stdout)["BackendState"] == "Running")
    except (OSError, ValueError, KeyError, subprocess.TimeoutExpired):
        return False
