"""Finds a browser, or installs one. BROWSER_UNDER_TEST names another: a path, or "firefox"."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

_USUAL = (
    "chromium-headless-shell",  # it opens no window for each test, which halves their time
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
)
_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
# A test's page lives too briefly to repay an optimising compiler, or a process for a graphics card.
_THRIFTY = [
    "--js-flags=--no-wasm-tier-up --no-wasm-dynamic-tiering --no-turbofan",
    "--disable-gpu",
    "--disable-audio-output",
]


def launch(playwright, profile=None):
    """Given a folder for its profile, it returns that one context, which stores on the disk."""
    wanted = os.environ.get("BROWSER_UNDER_TEST")
    if wanted == "firefox":
        found = shutil.which("firefox-esr") or shutil.which("firefox")
        return playwright.firefox.launch(channel="moz-firefox", executable_path=found)
    found = wanted or next(filter(None, map(shutil.which, _USUAL)), None)
    if not found and not Path(playwright.chromium.executable_path).exists():
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)
    if profile:
        return playwright.chromium.launch_persistent_context(profile, executable_path=found, args=_QUIET)
    return playwright.chromium.launch(executable_path=found, args=_QUIET + _THRIFTY)
