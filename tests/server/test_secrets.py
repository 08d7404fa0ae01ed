"""Nobody learns a hidden card, or another player's secret."""

import json
import random
import re

import pytest

from rummy500 import Game, Rules
from rummy500.bots import make_bot
from rummy500.rules.model.game import deal, hands_of, origin_of
from tests.support.client import gather, start
from tests.support.stage import stage


def opening(rules, players, seed):
    """A deck, and the moves up to a late turn of seat 0 at which the hand still goes on."""
    game, bot, moves, kept = Game.new(rules, players, seed), make_bot("medium", seed), [], []
    while game.turn is not None and len(moves) < 12 * players:
        if (game.turn, game.phase) == (0, "draw"):
            kept = list(moves)
        moves.append(str(bot.choose(game.view(game.turn))))
        game = game.play(moves[-1])
    return origin_of(game).deck, kept


def reshuffled(rules, players, deck, moves, seed, as_a_watcher=False):
    """The deck with every face shuffled that seat 0 has not seen by its next draw."""
    game = deal(rules, deck, (0,) * players)
    for move in [*moves, "draw"]:
        game = game.play(move)
    shown = " ".join(moves) + json.dumps(game.view(0).to_json() | ({"hand": []} if as_a_watcher else {}))
    shown += " ".join(card for step in game.view(0).board.history for card in step.taken)
    unseen = [place for place, card in enumerate(deck) if card not in shown]
    cards = dict(
        zip(unseen, random.Random(seed).sample([deck[at] for at in unseen], len(unseen)), strict=True)
    )
    other = tuple(cards.get(place, card) for place, card in enumerate(deck))
    assert hands_of(deal(rules, other, (0,) * players))[1:] != hands_of(deal(rules, deck, (0,) * players))[1:]
    return other


def everything_sent_to_seat_0(server, people, preset, deck, moves):
    """Plays the moves through the server, with seat 0 asking for all that it can at every step."""
    table = stage(server, *(person.cookie for person in people), levels=(), preset=preset, deck=deck)
    tabs = [person.join(table) for person in reversed(people)][::-1]
    spy, pages = tabs[0], []
    for number, move in enumerate([*moves, "draw"], 1):
        mover = tabs[spy.until(lambda table: table["number"] == number)["view"]["turn"]]  # noqa: B023
        for card in ("AS", "7H", "TD", "KC"):
            spy.ask("preview", id="ask", cards=[card])
            spy.ask("move", id="ask", move=f"layoff 99 {card}", after=number)
        spy.ask("preview", id="ask", cards=spy.table["view"]["hand"][:3])
        spy.ask("move", id="ask", move="take 99", after=number)
        spy.ask("next", id="ask", hand_number=1)
        assert "error" not in mover.ask("move", id=f"move {number}", move=move, after=number)
    tabs[1].do("arrange", hand_number=1, cards=tabs[1].table["view"]["hand"])
    tabs[1].do("chat", text="Good luck")
    spy.ask("arrange", id="ask", hand_number=1, cards=spy.table["view"]["hand"][::-1])
    for kind in ("hint", "moves", "undo", "start", "stand_in", "rematch", "nonsense", "ping"):
        spy.ask(kind, id="ask", after=spy.table["number"], seat=1)
    pages.append(re.sub(r'"updated":[\d.]+', "", people[0].http.get("/api/session").text))
    spy.ask("resign", id="ask")
    again = people[0].join(table)
    pages += [people[0].http.get(f"/api/tables/{table}/sheet").text, again.received[0]]
    stop = next(at for at, sent in enumerate(spy.received) if '"kind":"resign"' in sent)
    # With more than two, a computer plays on for seat 0, so a new tab would find any later moment.
    sent = [*spy.received[: stop + 1], *pages[: 3 if len(people) == 2 else 1]]
    fingerprint = spy.table["view"]["fingerprint"]
    for tab in tabs[1:]:
        tab.do("resign")
    return [text.replace(table, "ID").replace(fingerprint, "FINGERPRINT") for text in sent]


@pytest.mark.parametrize(
    ("preset", "players", "seed"), [("standard", 2, 1), ("jokers", 2, 2), ("home", 5, 3)]
)
def test_the_bytes_sent_to_a_seat_do_not_depend_on_cards_it_cannot_see(
    server, visitor, preset, players, seed
):
    rules, people = Rules.preset(preset), [visitor(server) for _ in range(players)]
    deck, moves = opening(rules, players, seed)
    other = reshuffled(rules, players, deck, moves, seed)
    first = everything_sent_to_seat_0(server, people, preset, deck, moves)
    assert everything_sent_to_seat_0(server, people, preset, other, moves) == first
    for kind in ('"type":"chat"', '"kind":"draw"', '"kind":"discard"', '"layoffs"', '"error"', '"reason"'):
        assert any(kind in text for text in first), kind


def everything_sent_to_a_watcher(server, people, preset, deck, moves):
    table = stage(server, *(person.cookie for person in people), levels=(), preset=preset, deck=deck)
    tabs = [person.join(table) for person in people]
    watcher = people[0].watch(tabs[0].watch_link())
    watcher.until(lambda table: True)
    for number, move in enumerate(moves, 1):
        mover = tabs[tabs[0].until(lambda table: table["number"] == number)["view"]["turn"]]  # noqa: B023
        assert "error" not in mover.ask("move", move=move, after=number)
    tabs[0].do("chat", text="A secret")
    for kind in ("hint", "moves", "scores", "resign"):
        watcher.send(kind)
    fingerprint = watcher.until(lambda table: table["number"] > len(moves))["view"]["fingerprint"]
    assert not any(secret in "".join(watcher.received) for secret in (table, "A secret", '"hand"'))
    return [text.replace(fingerprint, "FINGERPRINT") for text in watcher.received if '"type":"table"' in text]


@pytest.mark.parametrize(("preset", "players", "seed"), [("jokers", 2, 2), ("home", 5, 3)])
def test_the_bytes_sent_to_a_watcher_depend_on_no_held_card(server, visitor, preset, players, seed):
    rules, people = Rules.preset(preset), [visitor(server) for _ in range(players)]
    deck, moves = opening(rules, players, seed)
    other = reshuffled(rules, players, deck, moves, seed, as_a_watcher=True)
    assert hands_of(deal(rules, other, (0,) * players))[0] != hands_of(deal(rules, deck, (0,) * players))[0]
    first = everything_sent_to_a_watcher(server, people, preset, deck, [*moves, "draw"])
    assert everything_sent_to_a_watcher(server, people, preset, other, [*moves, "draw"]) == first
    assert len(first) > len(moves)


def test_only_a_seats_holder_gets_in(server, ann, bob, cy):
    tabs, _ = gather(ann, [bob])
    start(tabs)
    table = tabs[0].table["id"]
    stranger = cy.open(table)
    assert (stranger.close_code(), stranger.received) == (4403, [])
    assert cy.http.get(f"/api/tables/{table}/sheet").status_code == 404
    assert cy.open("0123456789abcdef").close_code() == cy.open("%00").close_code() == 4404
    cy.http.cookies.clear()
    assert cy.open(table).close_code() == 4401
    assert cy.post("tables", mode="easy")["error"]["code"] == "no_player"
    assert ann.join(table).table["number"] == 1


def test_the_cookie_is_long_and_hidden_from_scripts(ann):
    header = ann.http.get("/api/session").headers["set-cookie"].lower()
    assert len(ann.cookie) >= 32
    assert "httponly" in header
    assert "samesite=lax" in header


def test_secrets_reach_no_log_no_other_player_and_are_stored_only_as_digests(server, ann, bob):
    (host, guest), invitation = gather(ann, [bob])
    link = ann.post("player/link")["url"].rpartition("/")[2]
    ann.http.get(f"/{link}?{ann.cookie}")
    ann.http.post("/api/player/carry", content=f'{{"token": ["{link}"')
    host.socket.send(ann.cookie * 200)
    assert host.close_code() == 1009
    guest.do("ping")
    stored = b"".join(path.read_bytes() for path in server.folder.glob("rummy500.db*"))
    assert invitation.encode() in stored
    for secret in (ann.cookie, link):
        assert secret.encode() not in stored
    for secret in (ann.cookie, link, invitation):
        assert secret not in server.output + "".join(guest.received)
