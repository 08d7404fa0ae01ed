"""The static site on a free loopback port, under a sub-path, from a host that sets no special header."""

import json
import shutil
import threading
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from rummy500.hosts.site.browser import to_json
from rummy500.hosts.site.build import PACKAGE, build
from rummy500.hosts.site.host import PLAYER
from rummy500.table.storage.memory import MemoryStore, Values
from tests.support.machine import need

PATH = "cards"
_POSITIONS = Path(__file__).with_name("positions.py")
_OPEN = """const { plan } = await pageModule("site/plan.js");
  window.storage ??= await (await pageModule("site/storage.js")).openStorage(plan.name, () => {});"""
_READ = f"async (key) => {{ {_OPEN} return (await storage.load([key])).result[key]; }}"
_WRITE = f"""async (json) => {{ {_OPEN}
  const [texts, places] = JSON.parse(json);
  for (const key in places) places[key] = texts[places[key]];
  return (await storage.commit({{}}, places)).result;
}}"""


def copy_of_package(folder):
    """As it is, but taught to load the positions that `stage` stores."""
    package = shutil.copytree(PACKAGE, folder / "rummy500", ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy(_POSITIONS, package / "positions.py")
    with (package / "hosts/site/host.py").open("a", encoding="utf-8") as host:
        host.write("\nimport rummy500.positions\nrummy500.positions.hurry()\n")
    return package


def built_once(tmp_path_factory):
    """A folder to serve, which all of a run's processes share."""
    own = tmp_path_factory.getbasetemp()
    need(shutil.which("npm"), "Node.js with npm")
    shared = (own.parent if own.name.startswith("popen-") else own) / "site"
    if not shared.exists():
        scratch = tmp_path_factory.mktemp("building")
        build(scratch / "www" / PATH, package=copy_of_package(scratch))
        with suppress(OSError):  # another process was quicker
            (scratch / "www").rename(shared)
    return shared


def write_values(page, values):
    """Into the storage of the page's browser."""
    texts = {}  # each is sent once, since a benchmark stores thousands of copies
    places = {key: texts.setdefault(to_json(value), len(texts)) for key, value in values.items()}
    assert page.evaluate(_WRITE, json.dumps([list(texts), places]))


class _Files(SimpleHTTPRequestHandler):
    @property
    def extensions_map(self):
        return {".mjs": "text/javascript" if self.server.site.knows_mjs else "application/octet-stream"}

    def do_GET(self):
        if self.path.endswith("/") and not self.server.site.has_index:
            return self.send_error(403)
        self.server.site.asked.append(self.path)
        self.server.site.before(self.path)
        with suppress(ConnectionError):
            super().do_GET()
        return None

    def log_message(self, *_):
        pass


class _Listener(ThreadingHTTPServer):
    request_queue_size = 200


class Site:
    """Use it in `with`. `asked` lists the paths requested, and `before(path)` may hold one up."""

    knows_mjs = False  # stock nginx does not
    has_index = True

    def __init__(self, folder):
        self.folder, self.port, self.asked, self.before = folder, 0, [], lambda path: None

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}/{PATH}"

    def start(self):
        self._listener = _Listener(("127.0.0.1", self.port), partial(_Files, directory=self.folder))
        self._listener.site, self.port = self, self._listener.server_port
        threading.Thread(target=self._listener.serve_forever, args=[0.02], daemon=True).start()
        return self

    def stop(self):
        self._listener.shutdown()
        self._listener.server_close()

    @contextmanager
    def stored(self, page):
        """The store in that page's browser, and its one player."""
        store = MemoryStore(values := _InBrowser(page))
        yield store, [store.player(PLAYER)]
        write_values(page, values.held)

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()


class _InBrowser(Values):
    """It holds what was written."""

    def __init__(self, page):
        super().__init__()
        self._page = page

    def get(self, key, default=None):
        text = json.dumps(self.held[key]) if key in self.held else self._page.evaluate(_READ, key)
        return json.loads(text) if text else default
