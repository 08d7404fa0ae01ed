"""Debian's Caddy on loopback, with the project's own Caddyfile and a certificate from its own authority."""

import os
import shutil
import socket
import ssl
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

from tests.support.machine import need

CADDYFILE = Path(__file__).parents[2] / "Caddyfile"
_ALONE = "{\nadmin off\nskip_install_trust\nauto_https disable_redirects\ndefault_bind 127.0.0.1\n}\n"


def _is_up(port, authority):
    try:
        trust = ssl.create_default_context(cafile=authority)
        with socket.create_connection(("127.0.0.1", port)) as line:
            trust.wrap_socket(line, server_hostname="127.0.0.1").close()
    except OSError:
        return False
    return True


@contextmanager
def caddy(folder, port, upstream):
    """Serves https://127.0.0.1:PORT, and gives the file of its authority."""
    need(program := shutil.which("caddy"), "Caddy")
    site = CADDYFILE.read_text(encoding="utf-8").replace("game:8500", f"127.0.0.1:{upstream}")
    (folder / "Caddyfile").write_text(_ALONE + site)
    homes = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
    environment = os.environ | homes | {"DOMAIN": f"127.0.0.1:{port}"}
    authority = folder / "caddy/pki/authorities/local/root.crt"
    with subprocess.Popen(
        [program, "run"], cwd=folder, env=environment, stderr=subprocess.DEVNULL
    ) as running:
        try:
            while not _is_up(port, authority):
                assert running.poll() is None, "Caddy did not start."
                time.sleep(0.02)
            yield authority
        finally:
            running.kill()
