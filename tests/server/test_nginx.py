"""The proxy set-up of docs/hosting/by-hand.md, behind real nginx with TLS on loopback."""

import re
import shutil
import socket
import ssl
import subprocess
import time
from pathlib import Path

import pytest

from tests.support.client import Person, finish_hand_together, gather, start
from tests.support.machine import free_port, need
from tests.support.server import Server

pytestmark = pytest.mark.nginx

HOSTING = Path(__file__).parents[2] / "docs" / "hosting" / "by-hand.md"


def configuration(folder, port, upstream):
    site = re.search(r"```nginx\n(.*?)```", HOSTING.read_text(encoding="utf-8"), re.DOTALL)[1]
    site = site.replace("listen 443", f"listen 127.0.0.1:{port}").replace("http://127.0.0.1:8500", upstream)
    site = site.replace("/etc/letsencrypt/live/cards.example.org", str(folder))
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    paths = "".join(f"{kind}_temp_path {folder / kind};" for kind in kinds)
    http = f"http {{ access_log {folder}/log; {paths} {site} }}"
    return f"daemon off; master_process off; pid {folder}/pid; events {{}} {http}"


def wait_for(nginx, port):
    while nginx.poll() is None:
        with socket.socket() as probe:
            if not probe.connect_ex(("127.0.0.1", port)):
                return
        time.sleep(0.02)
    pytest.fail("nginx did not start")


@pytest.fixture
def site(tmp_path):
    program = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
    need(program and shutil.which("openssl"), "nginx or openssl")
    certify = (
        "openssl req -x509 -newkey rsa:2048 -nodes -days 2 -subj /CN=rummy500 "
        "-addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem"
    )
    subprocess.run(certify.split(), cwd=tmp_path, check=True, capture_output=True)
    url = f"https://127.0.0.1:{(port := free_port())}"
    with Server(tmp_path, "--public-url", url) as server:
        (tmp_path / "nginx.conf").write_text(configuration(tmp_path, port, server.url))
        with subprocess.Popen([program, "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"]) as nginx:
            try:
                wait_for(nginx, port)
                yield url
            finally:
                nginx.kill()


def test_friends_play_through_nginx_with_tls(site, tmp_path):
    trust = ssl.create_default_context(cafile=tmp_path / "fullchain.pem")
    ann, bob = (Person(site, tls=trust, Origin=site) for _ in range(2))
    assert "Secure" in ann.http.get("/api/session").headers["set-cookie"]
    assert f"wss{site.removeprefix('https')}" in ann.http.get("/").headers["content-security-policy"]
    assert ann.http.get("/api/session", headers={"Origin": "https://cards.example"}).status_code == 403
    tabs, token = gather(ann, [bob])
    assert (tabs[0].table["invite"]["url"], tabs[0].table["invite"]["command"]) == (
        f"{site}/#/join/{token}",
        None,
    )
    start(tabs)
    assert finish_hand_together(tabs)["result"] == tabs[1].table["result"]
    for person in (ann, bob):
        person.close()
    log = (tmp_path / "log").read_text()
    assert "/api/invites/sit" in log
    assert token not in log
    assert ann.cookie not in log
