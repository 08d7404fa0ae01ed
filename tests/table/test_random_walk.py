"""Whatever people do at a table, nothing faults, nobody sees a hidden card, and nobody is blocked."""

import os

import pytest

from rummy500.bots import make_bot
from rummy500.rules.model.game import board_of
from rummy500.table import unasked
from rummy500.table.features.pace import waiting
from rummy500.table.storage.memory import MemoryStore
from tests.history.party import welcome
from tests.table.wandering import ABSENT_SECONDS, Wanderers

PLAYERS = ("ann", "bob", "cy", "new", "newer")
PACES = ({}, {"clock": 30}, {"days": True})
SEEDS = range(int(os.environ.get("RANDOM_WALKS", "6")))  # twelve meet every pace with every table


def play(walk, line, well):
    """One move on the seat's turn. A careless one may leave a mess for a computer to finish."""
    game = walk.scene.hand.game
    move = make_bot("casual").choose(game.view(game.turn)) if well else walk.chance.choice(game.legal_moves())
    if well and move.kind == "rummy" and not (walk.told(line)["call"] or {}).get("offered"):
        move = "draw"  # a take that is undone does not bring the call back
    return walk.ask(line, "move", move=str(move))


def ask_anything(walk, line):
    chance, told = walk.chance, walk.told(line)
    seat, other = (chance.randrange(len(told["seats"])) for _ in range(2))
    view, asks = told["view"] or {"hand_number": 0, "hand": ()}, (told["claims"] or {}).get("asks")
    cards, level = list(view["hand"]), chance.choice([None, "easy"])
    requests = [
        *(
            (kind, {})
            for kind in ("undo", "back", "hint", "moves", "recap", "scores", "stakes", "hide", "show")
        ),
        *((kind, {}) for kind in ("rematch", "accept", "decline", "shuffle")),
        ("move", {"move": f"rummy {chance.randint(1, 3)}", "seat": seat}),
        ("move", {"move": "draw"}),
        ("wait", {"wait": chance.choice(["short", "endless", "picking", "pass"])}),
        ("next", {"hand_number": view["hand_number"] - chance.randint(0, 1)}),
        ("preview", {"cards": cards[:3]}),
        ("arrange", {"hand_number": view["hand_number"], "cards": cards}),
        ("stand_in", {"seat": seat}),
        ("swap", {"seat": seat, "other": other}),
        ("seat", {"seat": seat, "level": level}),
        ("start", {"level": level, "players": seat + 1}),
        ("noted", {"number": seat}),
    ]
    kind, fields = chance.choice(requests)
    if asks and chance.random() < 0.5:
        kind, fields = "answer", {"code": chance.choice(asks)["code"], "approve": chance.random() < 0.8}
    elif chance.random() < 0.04:
        kind, fields = "resign", {"seat": seat}
    walk.ask(line, kind, **fields)


def take_turn(walk, line):
    """Or a part of one."""
    while walk.told(line)["options"] and play(walk, line, well=walk.chance.random() < 0.7) is not None:
        if walk.chance.random() < 0.3:
            walk.ask(line, "undo")
        if walk.chance.random() < 0.2:
            return


def look_around(walk, player):
    game, seat = walk.table.id, walk.chance.randrange(len(walk.table.seats))
    for path in ("session", f"tables/{game}/sheet", f"records/{game}/text", "records/archive"):
        walk.call(player, "GET", path)
    if walk.scene.hand and walk.scene.hand.game.turn is not None:
        hand = board_of(walk.scene.hand.game).hand_number
        for method, path in (("GET", "view"), ("GET", "review"), ("POST", "practice")):
            assert not walk.call(player, method, f"records/{game}/{path}", hand=hand, seat=seat, move=0)


def knock(walk, player):
    chance, game = walk.chance, walk.table.id
    door = walk.call(player, "POST", "claims/look", table=game) or {}
    free = [person["occupant"] for person in door.get("people", ()) if not person["why"]]
    if chance.random() < 0.1:
        walk.call(player, "DELETE", f"tables/{game}/claim")
    elif door.get("lost") and door["lost"]["can_take_back"]:
        assert walk.call(player, "POST", f"tables/{game}/take-back")["seated"]
    else:
        walk.call(player, "POST", f"tables/{game}/claim", occupant=chance.choice(free or [0]))


def wander(walk):
    chance, player = walk.chance, walk.chance.choice(PLAYERS)
    roll, line = chance.random(), chance.choice([*walk.lines] or [None])
    if roll < 0.2:
        for each in list(walk.lines):
            take_turn(walk, each)
    elif roll < 0.55 and line:
        ask_anything(walk, line)
    elif roll < 0.65:
        if walk.table.status == "lobby":
            walk.sit(player)
        walk.connect(player)
    elif roll < 0.77 and line:
        walk.leave(line)
    elif roll < 0.79:
        look_around(walk, player)
    elif roll < 0.9:
        knock(walk, player)
    elif roll < 0.99:
        walk.wait(chance.choice([1, 5, 31, 61, 61, 25 * 3600 if walk.table.pace.days else 200]))
    else:
        walk.open(walk.table.id)


def get_it_moving(walk, player):
    """The player does only what their messages offer. Everyone else stays as they are, idle or gone."""
    line = next((line for line, its in walk.lines.items() if its == player), None) or walk.connect(player)
    stuck_at, since = walk.scene.wait_number, walk.now
    while walk.scene.wait_number == stuck_at and walk.table.status != "over":
        told = walk.told(line)
        own, pending, call = told["seats"][told["seat"]], told["waiting"], told["call"] or {}
        idle = [seat for seat in pending["seats"] if seat in pending["idle"] and seat != told["seat"]]
        if own["stand_in"] or told["seat"] in pending["missed"]:
            done = walk.ask(line, "back")
        elif own["invited"]:
            done = walk.ask(line, "accept")
        elif told["status"] == "lobby" and (told["host"] == told["seat"] or pending["anyone_starts"]):
            done = walk.ask(line, "start", level="easy")
        elif told["options"] and not call.get("holds"):
            done = play(walk, line, well=True)
        elif told["result"] and not own["ready"]:
            done = walk.ask(line, "next", hand_number=told["view"]["hand_number"])
        elif idle:
            done = walk.ask(line, "stand_in", seat=idle[0])
        elif call.get("awaited") and call["alone"]:
            done = walk.ask(line, "wait", wait="pass")
        else:
            assert pending["seats"] or unasked.alarm(walk.scene), "the table waits, and does not say for whom"
            done = walk.wait(6 * 3600 if walk.table.pace.days else 10) or {}
        assert done is not None, "what the table offered was refused"
        longest = waiting.IDLE_OVER_DAYS + 6 * 3600 if walk.table.pace.days else ABSENT_SECONDS + 40
        assert walk.now - since <= longest, told


def play_again(walk):
    """Whoever has a seat at the finished table moves everyone to a new one."""
    for player in PLAYERS:
        if (line := walk.connect(player)) and (again := walk.ask(line, "rematch")):
            return walk.open(again["table"])
    return None


def walk_among_friends(store, seed, steps):
    seats, pace = [[None], [None, "easy"], [None, None], [None, None, "easy"]][seed % 4], PACES[seed % 3]
    welcome(store, *PLAYERS[1:])
    walk = Wanderers(store, seed, "friends", seats=seats, hints=True, **pace)
    for player in PLAYERS[1 : 1 + seats.count(None)]:
        walk.sit(player)
    for step in range(steps):
        wander(walk)
        playing = [seat.player for seat in walk.table.seats if seat.player and not seat.done]
        if walk.table.status == "over" and not walk.scene.hand:
            walk.lay("friends", seats=seats, hints=True, **pace)
        elif step % 10 == 9 and playing:
            get_it_moving(walk, walk.chance.choice(playing))
        elif step % 10 == 9:
            play_again(walk)
        yield walk


@pytest.mark.parametrize("seed", SEEDS)
def test_among_friends(seed):
    *_, walk = walk_among_friends(MemoryStore(), seed, steps=150)
    assert "move" in walk.done


@pytest.mark.parametrize("store", ["sql"], indirect=True)
def test_among_friends_in_a_database(store):
    wanted = {"move", "undo", "stand_in", "answer", "resign", "rematch", "POST tables/{game}/take-back"}
    assert any(walk.done >= wanted for walk in walk_among_friends(store, 4, steps=3000))


@pytest.mark.parametrize("seed", SEEDS[::2])
def test_around_one_screen(seed):
    seats = [["here"], ["easy", "here"], ["here", "easy", "here"]][seed % 3]
    walk = Wanderers(MemoryStore(), seed, "custom", seats=seats)
    for step in range(120):
        wander(walk)
        if step % 4:
            continue
        line = next(iter(walk.lines), None) or walk.connect("ann")
        told = walk.told(line)
        if told["status"] == "over":
            play_again(walk)
        elif told["result"]:
            assert walk.ask(line, "next", hand_number=told["view"]["hand_number"]) is not None
            assert not walk.told(line)["result"] or walk.scene.number > told["number"]
        elif told["cover"] and told["cover"]["ready"]:
            walk.ask(line, "show")
            assert walk.told(line)["options"] or walk.scene.number > told["number"]
        elif told["cover"]:
            walk.ask(line, "wait", wait="pass")
            assert walk.scene.number > told["number"]
        else:
            assert play(walk, line, well=True) is not None
