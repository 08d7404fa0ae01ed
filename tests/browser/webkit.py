"""WebKitGTK, which has Safari's engine, driven by WebDriver."""

import os
import shutil
import signal
import subprocess
import time
from contextlib import contextmanager, suppress

import httpx

from tests.support.machine import free_port, need

_PATIENCE_SECONDS = 120  # the static site's engines start slowly here on a busy machine
_PRESSES = 5
# Without this, the toolbar keeps the window wider than a phone.
_SHRINKABLE = "* { min-width: 0; padding: 0; margin: 0; }"
_FIND = """const [selector, name] = arguments;
const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
return [...scope.querySelectorAll(selector)].find((found) =>
  found.getClientRects().length && (found.ariaLabel ?? found.textContent).trim().startsWith(name));"""
# Nothing may move under the press, and it must not count as the second half of a double tap.
_SETTLE = """for (const animation of document.getAnimations())
  if (animation.effect.getTiming().iterations < Infinity) animation.finish();
document.body.click();
window.wasPressed = false;
arguments[0].addEventListener("click", () => { window.wasPressed = true; }, { capture: true, once: true });"""
_WATCH = """window.faults = [];
addEventListener("error", ({ message }) => faults.push(message));
addEventListener("unhandledrejection", ({ reason }) => faults.push(String(reason)));
addEventListener("securitypolicyviolation", ({ violatedDirective }) => faults.push(violatedDirective));"""


class WebKit:
    def __init__(self, client):
        self._client = client

    def ask(self, path, **fields):
        answer = self._client.post(path, json=fields)
        assert answer.is_success, answer.text
        return answer.json()["value"]

    def run(self, script, *arguments):
        return self.ask("execute/sync", script=script, args=arguments)

    def open(self, address):
        for url in ("about:blank", address):  # a change after the # alone would not load the page anew
            self.ask("url", url=url)
        self.run(_WATCH)

    def resize(self, width, height):
        """Sets the size of the page, not of the window around it."""
        frame = self.run("return [outerWidth - innerWidth, outerHeight - innerHeight]")
        self.ask("window/rect", width=width + frame[0], height=height + frame[1])
        self.until(f"return innerWidth === {width} && innerHeight === {height}")

    def until(self, script, *arguments):
        """Waits for the script to return something, and fails on any error in the page."""
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while True:
            found, faults = self.run(f"return [(() => {{ {script} }})(), window.faults]", *arguments)
            assert faults == []
            if found:
                return found
            assert time.monotonic() < deadline, (arguments, self.run("return document.body.innerText"))
            time.sleep(0.1)

    def find(self, selector, name=""):
        return self.until(_FIND, selector, name)

    def press(self, name, selector="a, button"):
        """WebDriver loses a click on a page that is not drawn yet, so it is made until one arrives."""
        for _ in range(_PRESSES):
            self.run(_SETTLE, found := self.find(selector, name))
            self.ask(f"element/{next(iter(found.values()))}/click")
            for _ in range(30):
                if self.run("return window.wasPressed"):
                    return
                time.sleep(0.1)
        raise AssertionError(f"No click reaches {name or selector}.")


@contextmanager
def webkit(folder):
    need(all(map(shutil.which, ("WebKitWebDriver", "xvfb-run", "xauth"))), "webkit2gtk-driver with xvfb")
    (folder / "gtk-3.0").mkdir()
    (folder / "gtk-3.0" / "gtk.css").write_text(_SHRINKABLE, encoding="utf-8")
    port = free_port()
    homes = {f"XDG_{kind}_HOME": str(folder) for kind in ("CONFIG", "CACHE", "DATA")}
    thrifty = {"JSC_useOMGJIT": "0", "JSC_useFTLJIT": "0", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
    command = ["xvfb-run", "-a", "WebKitWebDriver", f"--port={port}"]
    driver = subprocess.Popen(command, env=os.environ | homes | thrifty, start_new_session=True)
    try:
        transport = httpx.HTTPTransport(retries=7)
        with httpx.Client(base_url=f"http://127.0.0.1:{port}", transport=transport, timeout=60) as client:
            session = WebKit(client).ask("session", capabilities={})["sessionId"]
            client.base_url = f"http://127.0.0.1:{port}/session/{session}"
            yield WebKit(client)
    finally:
        with suppress(ProcessLookupError):
            os.killpg(driver.pid, signal.SIGTERM)
        driver.wait()
