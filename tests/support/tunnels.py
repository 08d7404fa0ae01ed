"""Stand-ins for `tailscale` and `cloudflared`. They print what those do, with an address on loopback."""

import json
import os
import sys
import time

_PROGRAM = """#!{python} -IS
import json, os, pathlib, sys, time
here = pathlib.Path(sys.argv[0])
plan = json.loads(here.with_suffix(".json").read_text())
if sys.argv[1] == "status":
    sys.exit(print(json.dumps({{"BackendState": plan["state"]}})))
with open(here.with_suffix(".runs"), "a") as runs:
    print(json.dumps([os.getpid(), *sys.argv[1:]]), file=runs)
print(plan["says"], flush=True, file=sys.stderr if here.name == "cloudflared" else sys.stdout)
while plan["exit"] is None:
    if (more := here.with_suffix(".more")).exists():
        print(more.read_text(), flush=True)
        more.unlink()
    time.sleep(0.02)
sys.exit(plan["exit"])
"""
APPROVAL = (
    "Funnel is not enabled on your tailnet.\nTo enable, visit:\n\n         https://127.0.0.1:1/f/funnel\n"
)
_SAYS = {
    "tailscale": "Available on the internet:\n\n{url}/\n|-- proxy http://127.0.0.1:8500",
    "cloudflared": (
        "2026-12-30T10:00:00Z INF See the Terms of Use (https://127.0.0.1:1/website-terms/), and more\n"
        "2026-12-30T10:00:02Z INF |  Your quick Tunnel has been created! Visit it at:  |\n"
        "2026-12-30T10:00:02Z INF |  {url}          |"
    ),
}


def eventually(condition):
    deadline = time.monotonic() + 30
    while not (found := condition()):
        assert time.monotonic() < deadline, "Still waiting."
        time.sleep(0.01)
    return found


def is_alive(process):
    try:
        os.kill(process, 0)
    except ProcessLookupError:
        return False
    return True


class StandIn:
    def __init__(self, folder, name, url="", **plan):
        self._path = folder / name
        self._path.write_text(_PROGRAM.format(python=sys.executable))
        self._path.chmod(0o755)
        self.will(url, **plan)

    def will(self, url="", before="", exit=None, state="Running"):
        says = before + (_SAYS[self._path.name].format(url=url) if url else "")
        self._path.with_suffix(".json").write_text(json.dumps({"says": says, "exit": exit, "state": state}))

    def add(self, line):
        self._path.with_suffix(".next").write_text(line)
        self._path.with_suffix(".next").rename(self._path.with_suffix(".more"))

    @property
    def runs(self):
        """Each one's process and arguments."""
        runs = self._path.with_suffix(".runs")
        return list(map(json.loads, runs.read_text().splitlines())) if runs.exists() else []
