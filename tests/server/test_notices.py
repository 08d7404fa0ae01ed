"""Notices by Web Push. That none came is shown by which one comes next."""

import pytest

from rummy500.hosts.server.notices import web_push
from tests.support.client import catch_up, gather, start
from tests.support.push_service import PushService
from tests.support.tunnels import eventually

STARTED, TURN = "Your game has started.", "It is your turn in the game with Ann."


@pytest.fixture
def service():
    with PushService() as running:
        yield running


def one_round(host, guest):
    """From the guest's turn to their next."""
    for tab in (guest, host):
        catch_up([host, guest])
        tab.move("draw")
        tab.move(f"discard {tab.table['view']['hand'][-1]}")


def started_over_days(ann, bob):
    """The guest looks away."""
    (host, guest), _ = gather(ann, [bob], days=True)
    guest.do("look", away=True)
    start([host, guest])
    return host, guest


def first_turn(host):
    host.move("draw")
    host.move(f"discard {host.table['view']['hand'][-1]}")


def test_a_closed_page_hears_of_the_start_and_the_turn_in_its_language(ann, bob, service):
    phone, own = service.opt_in(bob, "es"), service.opt_in(ann)
    (host, guest), _ = gather(ann, [bob], days=True)
    guest.close()
    host.do("start")
    notice = phone.next()
    assert (notice["text"], notice["table"]) == ("Tu partida empezó.", host.table["id"])
    assert notice["key"] == bob.http.get("/api/notices").json()["key"]
    assert notice["ttl"] >= 24 * 3600
    assert "localhost" not in notice["sub"]
    first_turn(host)
    assert phone.next()["text"] == "Es tu turno en la partida con Ann."
    assert own.inbox.empty()


def test_nobody_is_told_while_they_look_and_each_turn_is_told_once(server, ann, bob, service):
    phone = service.opt_in(bob)
    host, guest = started_over_days(ann, bob)
    assert phone.next()["text"] == STARTED
    guest.do("look", away=False)
    first_turn(host)
    with server.stored() as (database, _):
        eventually(lambda: database.table(host.table["id"]).seats[1].attention.told_turn)
    guest.do("look", away=True)
    one_round(host, guest)
    assert phone.next()["text"] == TURN
    guest.close()
    host.do("resign")
    rematch = host.do("rematch")["table"]
    assert {"text": "Ann wants a rematch.", "table": rematch}.items() <= phone.next().items()
    assert bob.join(rematch).table["seats"][0]["invited"]


def test_a_live_game_tells_no_turn_but_a_request_for_the_seat(server, ann, bob, cy, service):
    phone = service.opt_in(bob)
    (host, guest), _ = gather(ann, [bob])
    guest.close()
    host.do("start")
    assert phone.next()["text"] == STARTED
    first_turn(host)
    host.until(lambda table: table["seats"][1]["presence"] != "connected")
    host.close()
    server.restart()  # so that the table is not in memory
    assert "error" not in cy.post(
        f"tables/{host.table['id']}/claim", occupant=host.table["seats"][1]["occupant"]
    )
    assert phone.next()["text"].startswith("Another browser asks for your seat.")


def test_a_stalled_service_delays_no_move_and_a_failing_one_is_tried_again(ann, bob, service):
    phone = service.opt_in(bob)
    phone.free.clear()
    phone.answers = [503]
    host, guest = started_over_days(ann, bob)
    assert phone.next()["text"] == STARTED
    host.move("draw")
    assert guest.until(lambda table: table["view"]["phase"] == "play")
    phone.free.set()
    assert phone.next()["text"] == STARTED


@pytest.mark.parametrize("ending", [404, 410, "opted out", "signed out"])
def test_a_subscription_ends(server, ann, bob, visitor, service, ending):
    tablet = visitor(server)
    tablet.post("player/carry", token=bob.post("player/link")["url"].rpartition("/")[2])
    ended, kept = service.opt_in(tablet), service.opt_in(bob)
    if ending == "opted out":
        tablet.http.delete("/api/notices")
    elif ending == "signed out":
        bob.post("player/sign-out-others")
    else:
        ended.answers = [ending]
    host, _ = started_over_days(ann, bob)
    assert kept.next()["text"] == STARTED
    assert isinstance(ending, str) or ended.next()
    with server.stored() as (database, _), database.engine.connect() as connection:
        query = "SELECT count(*) FROM subscriptions WHERE endpoint = ?"
        eventually(lambda: not connection.exec_driver_sql(query, (ended.subscription["endpoint"],)).scalar())
    first_turn(host)
    assert kept.next()["text"] == TURN
    assert ended.inbox.empty()


def test_a_redirect_is_not_followed(server, ann, bob, service):
    elsewhere, phone = service.device(), service.opt_in(bob)
    phone.answers = [307]
    started_over_days(ann, bob)
    assert phone.next()
    eventually(lambda: "did not take a notice" in server.output)
    assert elsewhere.inbox.empty()


def test_a_bad_subscription_is_refused(bob, service):
    good = service.device().subscription | {"language": "en"}
    for wrong in (
        {"endpoint": "http://127.0.0.1:1/other"},
        {"keys": {"p256dh": "AAAA", "auth": "é"}},
        {"keys": 1},
    ):
        assert bob.post("notices", **good | wrong)["error"]["code"] == "bad_request"


@pytest.mark.parametrize(
    ("endpoint", "is_known"),
    [
        ("https://fcm.googleapis.com/fcm/send/a:b-c_d", True),
        ("https://updates.push.services.mozilla.com/wpush/v2/gAAA=", True),
        ("https://web.push.apple.com/QGx", True),
        ("https://wns2-par02p.notify.windows.com/w/?token=BQ%2b", True),
        ("http://fcm.googleapis.com/fcm/send/a", False),
        ("https://fcm.googleapis.com.example.org/a", False),
        ("https://fcm.googleapis.com@example.org/a", False),
        ("https://fcm.googleapis.com:8443/a", False),
        ("https://example.org/.push.apple.com/a", False),
        ("https://example.org\\.push.apple.com/a", False),
        ("https://web.push.apple.com/a\n", False),
        ("https://127.0.0.1/a", False),
    ],
)
def test_only_the_browsers_services_are_known(endpoint, is_known):
    assert bool(web_push.KNOWN_SERVICES.fullmatch(endpoint)) == is_known
