"""The Python names of release 1.0.0, their arguments, and the values that are fixed for good."""

import hashlib
import inspect
import pickle
from importlib.metadata import entry_points
from importlib.resources import files

import pytest

from rummy500 import Game, Move, MoveError, Record, RecordError, Rules, View
from rummy500.bots import Bot, make_bot
from rummy500.env import env

STANDARD = {
    "target": 500,
    "hand_size": 7,
    "hand_size_for_two": 7,
    "jokers": 0,
    "big_sets": False,
    "keep_top_card": False,
    "play_past_stock": False,
    "low_ace": 1,
    "fives": False,
    "last_discard": False,
    "meld_before_layoff": False,
    "take_for_new_meld": False,
    "partners": False,
}
_KIND = {"keep_top_card": True, "play_past_stock": True}
PRESETS = {
    "standard": STANDARD,
    "jokers": STANDARD | _KIND | {"hand_size_for_two": 13, "jokers": 2, "big_sets": True, "low_ace": 2},
    "home": STANDARD | _KIND | {"low_ace": 5, "fives": True, "last_discard": True},
}
POSITION = {
    "hands": [["KD", "2H"], ["9S", "9H", "JK", "8C", "4C", "QD"]],
    "stock": ["5H", "6H"],
    "pile": ["9D", "KS"],
    "melds": [{"cards": ["5C", "6C", "7C"], "by": [0, 0, 1]}],
    "turn": 1,
    "phase": "draw",
    "totals": [10, 20],
}


def digest(parts):
    return hashlib.sha256("\n".join(map(str, parts)).encode()).hexdigest()[:12]


@pytest.mark.parametrize(
    ("function", "released"),
    [
        (Game.new, lambda rules=None, players=2, seed=None: ...),
        (Game.from_position, lambda position, rules=None: ...),
        (Game.legal_moves, lambda self: ...),
        (Game.play, lambda self, move: ...),
        (Game.next_hand, lambda self: ...),
        (Game.view, lambda self, seat: ...),
        (View.legal_moves, lambda self: ...),
        (View.to_json, lambda self: ...),
        (Record.from_games, lambda games, players, tags=None: ...),
        (Record.read, lambda data: ...),
        (Record.replay, lambda self: ...),
        (Record.positions, lambda self: ...),
        (Record.finished, lambda self: ...),
        (make_bot, lambda level, seed=0: ...),
        (Bot.choose, lambda self, view: ...),
        (env, lambda rules=None, players=2, *, whole_game=False, render_mode=None: ...),
    ],
    ids=lambda function: function.__qualname__,
)
def test_a_function_keeps_its_arguments_and_any_new_one_is_optional(function, released):
    now = dict(inspect.signature(function).parameters)
    for place, then in enumerate(inspect.signature(released).parameters.values()):
        if then.kind is not then.KEYWORD_ONLY:
            assert list(inspect.signature(function).parameters)[place] == then.name
        kept = now.pop(then.name)
        assert kept.kind in (then.kind, then.POSITIONAL_OR_KEYWORD)
        assert then.default in (then.empty, kept.default)
    assert [new.name for new in now.values() if new.default is new.empty] == []


def test_the_package_is_typed_and_has_its_command():
    assert (files("rummy500") / "py.typed").is_file()
    (command,) = entry_points(group="console_scripts", name="rummy500")
    assert callable(command.load())


@pytest.mark.parametrize(("name", "switches"), PRESETS.items())
def test_a_preset_keeps_its_switches_and_has_no_new_one_on(name, switches):
    assert {switch: getattr(Rules.preset(name), switch) for switch in switches} == switches
    assert Rules.preset(name) == Rules(**switches) == Rules.preset("standard", **switches)


def test_a_switch_keeps_its_range():
    ends = {"target": (50, 5000), "hand_size": (5, 10), "hand_size_for_two": (5, 15), "jokers": (0, 2)}
    for switch, values in (ends | {"low_ace": (1, 2, 5, 15)}).items():
        assert tuple(getattr(Rules.preset("home", **{switch: value}), switch) for value in values) == values


@pytest.mark.parametrize(
    ("preset", "players", "seed", "decks"),
    [
        ("standard", 2, 1, "96dbf957bce0"),
        ("jokers", 3, "Sunday", "a4ac6f6211eb"),
        ("home", 5, -7, "747c0379990b"),
        ("jokers", 8, 2**70, "31809afea570"),
    ],
)
def test_a_seed_deals_the_same_first_two_hands(preset, players, seed, decks):
    game = Game.new(Rules.preset(preset), players, seed)
    dealt = [game.view(seat).hand for seat in range(players)]
    while game.turn is not None:
        game = game.play("draw" if game.phase == "draw" else f"discard {game.view(game.turn).hand[-1]}")
    hands = Record.from_games([game, game.next_hand()], list("ABCDEFGH"[:players])).hands
    assert digest([*dealt, *(hand.deck for hand in hands)]) == decks


def test_a_view_keeps_its_keys_and_their_values():
    game = Game.from_position(POSITION, Rules.preset("jokers")).play("take 2")
    view = game.view(1)
    assert isinstance(view, View)
    assert (view.seat, view.turn, view.phase, view.rules) == (1, 1, "play", game.rules)
    assert view.hand == ("9S", "9H", "JK", "8C", "4C", "QD", "9D", "KS")
    released = {
        "seat": 1,
        "turn": 1,
        "phase": "play",
        "dealer": 1,
        "hand": list(view.hand),
        "pile": [],
        "hand_sizes": [2, 8],
        "stock_size": 2,
        "melds": POSITION["melds"],
        "owed": "9D",
        "known": [[], ["9D", "KS"]],
        "history": [[1, "take 2"]],
        "revealed": None,
        "table_points": [11, 7],
        "totals": [10, 20],
        "winners": [],
    }
    assert {key: view.to_json()[key] for key in released} == released


@pytest.mark.parametrize(
    ("before", "text", "parts"),
    [
        ([], "draw", ("draw", (), 0)),
        ([], "take 2", ("take", (), 2)),
        (["take 9♦"], "meld 9S 9H JK=9", ("meld", ("9S", "9H", "JK=9"), 0)),
        (["draw"], "layoff 1 JK=8C", ("layoff", ("JK=8C",), 1)),
        (["draw", "Lay off 1 8c, 4c"], "discard QD", ("discard", ("QD",), 0)),
    ],
)
def test_a_move_keeps_its_notation_and_parts(before, text, parts):
    game = Game.from_position(POSITION, Rules.preset("jokers"))
    for typed in before:
        game = game.play(typed)
    move = {str(move): move for move in game.legal_moves()}[text]
    assert isinstance(move, Move)
    assert (move.kind, move.cards, move.number) == parts
    assert game.play(move) == game.play(text)
    for value in (move, game, game.view(0), game.rules):
        assert {pickle.loads(pickle.dumps(value))} == {value}


@pytest.mark.parametrize(
    ("move", "code"),
    [("fold", "unreadable"), (None, "unreadable"), ("draw", "illegal"), ("layoff 1 JK", "ambiguous")],
)
def test_a_refusal_keeps_its_code(move, code):
    with pytest.raises(MoveError) as refusal:
        Game.from_position(POSITION, Rules.preset("jokers")).play("draw").play(move)
    assert isinstance(refusal.value, ValueError)
    assert refusal.value.code == code


def test_a_record_keeps_its_attributes():
    game = Game.new(seed=1)
    record = Record.read(str(Record.from_games([game.play("draw")], ["Ann", "Bob"], {"event": "Sunday"})))
    assert (record.rules, record.players, record.resigned) == (Rules(), ("Ann", "Bob"), ())
    assert dict(record.tags) == {"event": "Sunday"}
    (hand,) = record.hands
    assert (len(hand.deck), hand.moves) == (52, ("draw",))
    assert (hand.salt, hand.fingerprint, hand.scores, hand.totals) == (None,) * 4
    assert [[position.phase for position in hand] for hand in record.positions()] == [["draw", "play"]]
    assert record.finished().hands == ()
    with pytest.raises(RecordError) as refusal:
        Record.read("rummy500 record 1\nrules none")
    assert isinstance(refusal.value, ValueError)
    assert refusal.value.line == 2


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
@pytest.mark.parametrize("seed", [1, "Sunday"])
def test_a_level_keeps_its_name(level, seed):
    view = Game.new(players=5, seed=1).view(0)
    assert make_bot(level, seed).choose(view) in view.legal_moves()


@pytest.mark.parametrize(
    ("rules", "players", "spaces", "seen"),
    [
        (Rules(), 2, "af2da51dc6cb", "9c41147ca1ff"),
        (Rules.preset("home", partners=True, target=250), 4, "9f7e42012e1c", "e3e518abc274"),
        (
            Rules(jokers=1, hand_size=10, meld_before_layoff=True, take_for_new_meld=True),
            3,
            "c4f5dff0b4b1",
            "642a69a26be5",
        ),
        (Rules(), 5, "7043c210597b", "b4bf4635157f"),
        (Rules.preset("jokers"), 2, "d44805be2d1f", "576dfe59e5d1"),
    ],
    ids=range(5),
)
def test_pettingzoo_keeps_its_spaces_and_what_they_hold(rules, players, spaces, seen):
    table = env(rules, players)
    table.reset(seed=1)
    assert table.agents == [f"player_{seat}" for seat in range(players)]
    space = table.observation_space("player_0")
    vector, mask = space["observation"], space["action_mask"]
    assert (vector.dtype, mask.dtype) == ("float32", "int8")
    assert mask.shape == (table.action_space("player_0").n,) == (len(table.moves),)
    sections = [(name, part.shape) for name, part in table.split(vector.low).items()]
    assert digest([*table.moves, *sections, vector.low.tolist(), vector.high.tolist()]) == spaces

    steps = []
    for agent in table.agent_iter():
        observed, reward, over, _, _ = table.last()
        legal = observed["action_mask"].nonzero()[0].tolist()
        assert legal == sorted(map(table.action_of, table.view(agent).legal_moves()))
        steps.append((agent, observed["observation"].tolist(), legal, round(reward * 1000)))
        table.step(None if over else legal[-1] if len(steps) % 3 else legal[0])
    assert digest(steps) == seen
