"""`--share`, with stand-ins for the two programs, and Caddy for their far end."""

import os
import signal
import ssl
import sys

import pytest

from rummy500.hosts.server import launch
from rummy500.hosts.server.sharing import providers, tunnel
from rummy500.hosts.server.starting.addresses import Addresses
from rummy500.hosts.server.starting.ports import CannotStart
from tests.support.caddy import caddy
from tests.support.client import Person, finish_hand_together, gather, start
from tests.support.machine import free_port
from tests.support.server import Server
from tests.support.tunnels import APPROVAL, StandIn, eventually, is_alive

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the stand-ins are scripts")
URL, OTHER = "https://127.0.0.1:1", "https://127.0.0.1:2"


@pytest.fixture
def programs(tmp_path, monkeypatch):
    """No real one can be found."""
    (folder := tmp_path / "bin").mkdir()
    monkeypatch.setenv("PATH", str(folder))
    monkeypatch.setattr(providers, "_TAILSCALE_ON_A_MAC", str(folder / "none"))
    monkeypatch.setattr(tunnel, "RESTART_SECONDS", (0.01,))
    return folder


@pytest.fixture
def printed(capsys):
    seen = []

    def all_so_far():
        seen.append(capsys.readouterr().out)
        return "".join(seen)

    return all_so_far


@pytest.mark.parametrize(
    ("state", "chosen"), [("Running", "Tailscale Funnel"), ("NeedsLogin", "a Cloudflare quick tunnel")]
)
def test_tailscale_is_chosen_only_while_it_runs(programs, state, chosen):
    StandIn(programs, "tailscale", state=state)
    StandIn(programs, "cloudflared")
    assert providers.chosen().name == chosen


def test_with_neither_it_says_how_to_get_one_and_touches_nothing(programs, tmp_path):
    options = launch.Options(share=True, database=f"sqlite:///{tmp_path / 'games.db'}")
    with pytest.raises(CannotStart, match=r"(?s)Install Tailscale.*cloudflared"):
        launch.run(options)
    StandIn(programs, "tailscale", state="Stopped")
    with pytest.raises(CannotStart, match="installed, but not running"):
        launch.run(options)
    assert not list(tmp_path.glob("games.db*"))
    assert "brew install" in providers.how_to_get_one("darwin", False)
    assert "winget install" in providers.how_to_get_one("win32", False)


@pytest.mark.parametrize("flags", [{"public_url": URL}, {"host": "192.0.2.1"}, {"trusted_proxies": ["::1"]}])
def test_flags_that_contradict_it_are_refused(programs, flags):
    with pytest.raises(CannotStart, match=r"Leave out|--host must be"):
        launch.run(launch.Options(share=True, **flags))


def test_tailscales_request_for_approval_is_passed_on_and_is_not_the_address(programs, printed):
    program, addresses = StandIn(programs, "tailscale", URL, before=APPROVAL), Addresses("127.0.0.1", 8511)
    with tunnel.shared(providers.chosen(), addresses):
        assert (addresses.public_url, addresses.tunnel) == (URL, ("Tailscale Funnel", True))
    assert "https://127.0.0.1:1/f/funnel" in printed()
    ((process, *arguments),) = program.runs
    assert (arguments, is_alive(process)) == (["funnel", "8511"], False)


@pytest.mark.parametrize("exit", [1, None])
def test_a_program_that_gives_no_address_has_its_words_shown(programs, monkeypatch, exit):
    monkeypatch.setattr(tunnel, "ADDRESS_SECONDS", 30 if exit else 1.5)
    words = 'failed to request quick Tunnel: Post "https://127.0.0.1:1/tunnel"\x1b[2J'
    program = StandIn(programs, "cloudflared", before=words, exit=exit)
    with pytest.raises(CannotStart, match="No public address came from a Cloudflare") as refusal:
        tunnel.shared(providers.chosen(), Addresses("127.0.0.1", 8511)).__enter__()
    assert "failed to request" in str(refusal.value)
    assert "\x1b" not in str(refusal.value)
    assert not any(is_alive(process) for process, *_ in program.runs)


@pytest.mark.parametrize("death", ["killed", "forgotten"])
def test_a_dead_tunnel_is_started_again_and_only_its_new_name_is_served(programs, printed, death):
    program, addresses = StandIn(programs, "cloudflared", URL), Addresses("127.0.0.1", 8511)
    with tunnel.shared(providers.chosen(), addresses):
        program.will(OTHER)
        if death == "killed":
            os.kill(program.runs[0][0], signal.SIGKILL)
        else:
            program.add('ERR Register tunnel error from server side error="Unauthorized: Tunnel not found"')
        eventually(lambda: f"can open {OTHER}" in printed())
        assert "The tunnel has stopped" in printed()
        assert addresses.link("join/x")["url"] == f"{OTHER}/#/join/x"
        assert not addresses.is_own_origin(URL, "127.0.0.1:8511")
    assert [is_alive(process) for process, *_ in program.runs] == [False, False]


def test_an_address_that_stops_answering_is_reported_once(programs, printed, monkeypatch):
    answers = iter([True, False, True, False, False, False])
    monkeypatch.setattr(tunnel, "CHECK_SECONDS", 0.01)
    monkeypatch.setattr(tunnel, "_answers", lambda url: next(answers, True))
    StandIn(programs, "tailscale", URL)
    with tunnel.shared(providers.chosen(), Addresses("127.0.0.1", 8511)):
        eventually(lambda: "works again" in printed())
    assert printed().count("does not answer") == 1


def test_friends_play_through_the_tunnel_and_a_killed_server_leaves_none(tmp_path, monkeypatch):
    front, back = free_port(), free_port()
    url = f"https://127.0.0.1:{front}"
    (programs := tmp_path / "bin").mkdir()
    program, server = StandIn(programs, "cloudflared", url), Server(tmp_path, "--share", limit_scale=1)
    StandIn(programs, "tailscale", state="Stopped")
    server.port = back
    with caddy(tmp_path, front, back) as authority:
        monkeypatch.setenv("PATH", str(programs))
        with server:
            trust = ssl.create_default_context(cafile=authority)
            ann, bob = (Person(url, tls=trust, Origin=url) for _ in range(2))
            assert "Secure" in ann.http.get("/api/session").headers["set-cookie"]
            tabs, token = gather(ann, [bob])
            assert tabs[0].table["invite"]["url"] == f"{url}/#/join/{token}"
            start(tabs)
            assert finish_hand_together(tabs)["result"]
            monkeypatch.setenv("REQUESTS_CA_BUNDLE", str(authority))
            assert tunnel._answers(url)

            # As the tunnel passes requests on: from loopback, with the real client last.
            def arrive(client, forged):
                local.http.cookies.clear()
                headers = {"X-Forwarded-For": f"198.51.100.{forged}, {client}"}
                return local.http.get("/api/session", headers=headers).status_code

            local = Person(server.url)
            assert 429 in {arrive("203.0.113.5", forged) for forged in range(65)}
            assert arrive("203.0.113.6", 0) == 200
            assert local.http.get("/", headers={"Host": "other.example"}).status_code == 403
            for person in (ann, bob, local):
                person.close()
            ((process, *arguments),) = program.runs
            server.kill()
            eventually(lambda: not is_alive(process))
        assert not tunnel._answers(url)
    assert {"--no-autoupdate", "--config", f"http://127.0.0.1:{back}"} <= set(arguments)
    for words in (f"can open {url}", "Cloudflare", "does not last", "█"):
        assert words in server.output
