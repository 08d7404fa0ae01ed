"""The watch link."""

import json

from rummy500.hosts.server.limits import limits
from tests.support.client import catch_up, finish_hand_together, gather, start
from tests.support.stage import deck_with, stage

REVOKED, CROWDED = 4411, 4420


def test_any_player_shares_one_link_and_all_see_who_is_watching(ann, bob, cy):
    (host, guest), _ = gather(ann, [bob])
    token = guest.watch_link()
    assert host.watch_link() == token
    assert bob.post("watch/link", token=token)["url"].endswith(f"/#/watch/{token}")
    watcher = cy.watch(token)
    assert [seat["name"] for seat in watcher.until(lambda table: True)["seats"]] == ["Ann", "Bob"]
    start([host, guest])
    guest.until(lambda table: table["watchers"] == 1)
    scores = [seat["score"] for seat in finish_hand_together([host, guest])["result"]["seats"]]
    ended = watcher.until(lambda table: table["result"])
    assert (ended["result"]["scores"], ended["view"]["totals"]) == (scores, scores)
    assert [event["kind"] for event in watcher.events] == [event["kind"] for event in host.events]
    watcher.close()
    guest.until(lambda table: table["watchers"] == 0)


def test_a_watcher_sees_no_held_card_even_after_the_hand(server, ann, bob, cy):
    deck = deck_with("AS 2S 3S 4S 5S 6S 7S", "", stock="8S")
    moves = ["draw", "meld AS 2S 3S 4S 5S 6S 7S 8S"]
    host = ann.join(stage(server, ann.cookie, bob.cookie, levels=[], deck=deck, moves=moves))
    ended = json.dumps(cy.watch(host.watch_link()).until(lambda table: table["result"]))
    held = [card for seat in host.table["result"]["seats"] for card, _ in seat["held"]]
    assert (len(held), '"8S"' in ended) == (7, True)
    assert not any(f'"{card}"' in ended for card in held)


def test_only_the_host_revokes_and_the_old_link_is_dead(ann, bob, cy):
    (host, guest), invitation = gather(ann, [bob])
    watcher = cy.watch(old := guest.watch_link())
    watcher.until(lambda table: True)
    assert guest.refusal("unwatch", token=old) == "not_host"
    for _ in range(2):  # a repeat does not revoke the new one
        host.do("unwatch", token=old)
    new = guest.until(lambda table: table["watch"] != old)["watch"]
    assert host.table["watch"] == new
    assert watcher.close_code() == REVOKED
    for token in (old, invitation, host.table["id"], "x" * 200):
        assert ((stranger := cy.watch(token)).close_code(), stranger.received) == (REVOKED, [])
    assert cy.watch(new).until(lambda table: True)["status"] == "lobby"
    assert cy.post("invites/look", token=new)["error"]["code"] == "unknown"


def test_the_link_leads_on_to_a_rematch_until_that_revokes_it(ann, bob, cy):
    tabs, _ = gather(ann, [bob])
    start(tabs)
    watcher = cy.watch(token := tabs[0].watch_link())
    tabs[1].do("resign")
    catch_up(tabs)
    watcher.until(lambda table: table["status"] == "over")
    again = ann.join(tabs[0].do("rematch")["table"])
    assert watcher.close_code() == 1013
    assert cy.watch(token).until(lambda table: True)["status"] == "lobby"
    assert tabs[0].refusal("unwatch", token=token) == "finished"
    again.do("unwatch", token=token)
    assert cy.watch(token).close_code() == REVOKED


def test_one_watcher_too_many_is_refused_and_a_game_alone_has_no_link(ann, bob, cy):
    (host, _), _ = gather(ann, [bob])
    token = host.watch_link()
    crowd = [cy.watch(token) for _ in range(limits.WATCHERS)]
    host.until(lambda table: table["watchers"] == limits.WATCHERS)
    assert cy.watch(token).close_code() == CROWDED
    crowd[0].close()
    host.until(lambda table: table["watchers"] < limits.WATCHERS)
    assert cy.watch(token).until(lambda table: True)
    assert ann.play("easy").refusal("watch") == "illegal"
