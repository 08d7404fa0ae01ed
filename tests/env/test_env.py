"""The PettingZoo environment."""

import hashlib
import random
import sys

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

from rummy500 import Game, MoveError, Rules
from rummy500.bots import make_bot
from rummy500.env import aec, env
from rummy500.env.actions import actions_for
from rummy500.rules.model.cards import FACES
from tests.rules.samples import dense_turns, position, random_hand, random_rules

SET_UPS = [
    (Rules(), 2),
    (Rules.preset("jokers"), 3),
    (Rules.preset("jokers"), 8),
    (Rules.preset("home", partners=True, meld_before_layoff=True, take_for_new_meld=True), 4),
    (
        Rules(
            jokers=1,
            rummy_call=True,
            floating=True,
            joker_swap=True,
            opening=30,
            spade_queen=50,
            out_bonus=50,
        ),
        3,
    ),
]
COLUMNS = (*FACES, "JK")


def started(rules=None, players=2, seed=1, **options):
    table = env(rules, players, **options)
    table.reset(seed=seed)
    return table


def play_out(table, choose):
    """Each agent's last reward, termination and truncation."""
    ends = {}
    for agent in table.agent_iter():
        _, *end, _ = table.last(observe=False)
        ends[agent] = tuple(end)
        table.step(None if any(end[1:]) else table.action_of(choose(table.view(agent))))
    return [ends[agent] for agent in table.possible_agents]


@pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros")
@pytest.mark.parametrize(("rules", "players"), SET_UPS)
@pytest.mark.parametrize("whole_game", [False, True])
def test_pettingzoos_own_checks(rules, players, whole_game):
    api_test(env(rules, players, whole_game=whole_game), num_cycles=400 // players)
    seed_test(lambda: env(rules, players, whole_game=whole_game), num_cycles=100 // players)


@pytest.mark.parametrize("seed", range(6))
def test_it_plays_the_librarys_game_move_for_move(seed):
    rng = random.Random(seed)
    rules, players = random_rules(rng)
    table, game = started(rules, players, seed), Game.new(rules, players, seed)
    while game.turn is not None:
        assert table.agent_selection == f"player_{game.turn}"
        seen = table.observe(table.agent_selection)
        assert table.observation_space(table.agent_selection).contains(seen)
        actions = np.flatnonzero(seen["action_mask"])
        assert {table.moves[action] for action in actions} == set(game.legal_moves())
        table.step(action := rng.choice(actions))
        game = game.play(table.moves[action])
    assert table.view("player_0") == game.view(0)
    assert all(table.terminations.values())


ALL_ACTIONS = {"round_the_corner": True, "joker_swap": True, "rummy_call": True}


def test_switches_add_actions_only_after_the_others():
    before = actions_for(Rules(jokers=1), 2).moves
    assert actions_for(Rules(jokers=1, floating=True, opening=30, out_bonus=10), 2).moves == before
    for name in ALL_ACTIONS:
        after = actions_for(Rules(jokers=1, **{name: True}), 2).moves
        assert after[: len(before)] == before
        assert len(after) > len(before)


def test_only_the_agent_to_move_may_call():
    table = env(Rules(rummy_call=True), 3)
    table.reset(seed=1)
    game = position("8H 2C", melds=["5H 6H 7H"], others=("4D", "9S"), phase="play", rummy_call=True)
    table.unwrapped._game = game.play("discard 8H")
    call = table.action_of("rummy 1 8H")
    assert [table.observe(agent)["action_mask"][call] for agent in table.agents] == [0, 1, 0]


def test_every_legal_move_has_an_action_of_its_own():
    full_run = position("AS JK 2H", rules="jokers", melds=[" ".join(FACES[1:13])], phase="play")
    games = [full_run, position(" ".join(FACES[:13]) + " JK JK", rules="jokers", phase="play")]
    for switches in ({}, ALL_ACTIONS):
        fixed = {"jokers": 2, "big_sets": True} | dict.fromkeys(ALL_ACTIONS, False) | switches
        games += [game for game, _ in dense_turns(0, 75, **fixed)]
    games += [game for game, _ in dense_turns(1, 40, jokers=0)]
    games += random_hand(random.Random(1), Game.new(Rules.preset("jokers", **ALL_ACTIONS), 3, seed=1))
    assert {"swap", "rummy"} <= {move.kind for game in games for move in game.legal_moves()}
    for game in sorted(
        games,
        key=lambda game: (
            game.rules.jokers,
            *(getattr(game.rules, name) for name in ("big_sets", *ALL_ACTIONS)),
        ),
    ):
        actions = actions_for(game.rules, len(game.view(0).hand_sizes))
        assert len(actions.numbers) == len(actions.moves)
        assert actions.mask(game.legal_moves()).sum() == len(game.legal_moves())


def test_a_longer_layoff_is_begun_with_a_card_that_keeps_its_meaning():
    table = started()
    table.unwrapped._game = position("AS KS QS 2H", melds=[" ".join(FACES[1:11])], phase="play")
    assert str(table.moves[table.action_of("layoff 1 AS KS QS")]) == "layoff 1 QS"
    with pytest.raises(ValueError, match="No action is 'meld 2h ks as'"):
        table.action_of("meld 2h ks as")


@pytest.mark.parametrize(
    ("rules", "players", "actions", "size", "digest"),
    [
        ("standard", 2, 1430, 1342, "1637e3d67c25"),
        ("jokers", 2, 11957, 2384, "b653b73f5d53"),
        ("jokers", 8, 58603, 5052, "56878c30d05b"),
    ],
)
def test_the_actions_and_the_observations_size_never_change(rules, players, actions, size, digest):
    table = started(Rules.preset(rules), players)
    assert (len(table.moves), len(table.observe("player_0")["observation"])) == (actions, size)
    assert hashlib.sha256("\n".join(map(str, table.moves)).encode()).hexdigest()[:12] == digest


def named(row):
    return {COLUMNS[column]: row[column] for column in np.flatnonzero(row)}


def test_the_observation_is_as_documented():
    table = started(Rules.preset("jokers"), 3)
    table.unwrapped._game = position(
        "9S 9H 4C JK",
        rules="jokers",
        pile="2C 9D KS",
        melds=["4H JK=5H 6H"],
        others=("KD", "QD JD"),
        totals=[1, 2, 3],
    )
    for move in ("take 2", "meld 9S 9H 9D", "discard 4C", "take 1"):
        table.step(table.action_of(move))
    seen = table.split(table.observe("player_2")["observation"])
    assert named(seen.pop("hand")) == {"QD": 1, "JD": 1}
    assert [named(row) for row in seen.pop("pile")] == [{"2C": 1}, {}]
    melds = [(named(row[:53]), named(row[53:])) for row in seen.pop("melds") if row.any()]
    assert melds == [({"4H": 1, "6H": 1, "JK": 1}, {"5H": 1}), ({"9S": 1, "9H": 1, "9D": 1}, {})]
    assert (named(seen.pop("owed")), named(seen.pop("kept"))) == ({}, {"4C": 1})
    assert [named(row) for row in seen.pop("known")] == [{}, {"KS": 1}, {"4C": 1}]
    assert [named(row) for row in seen.pop("discarded")] == [{}, {"4C": 1}, {}]
    assert {name: values.tolist() for name, values in seen.items()} == {
        "hand_sizes": [2, 2, 2],
        "table_points": [0, 27, 25],
        "totals": [3, 1, 2],
        "has_melded": [0, 1, 1],
        "turn": [0, 0, 1],
        "dealer": [1, 0, 0],
        "phase": [0, 1],
        "stock_size": [2],
        "idle_turns": [1],
        "playoff": [0],
    }


def test_hidden_cards_change_nothing_that_an_agent_sees():
    seen = []
    for theirs, stock in (("KD KS", "2D 3D"), ("8H 3D", "KD 9C")):
        table = started()
        table.unwrapped._game = position("8S 8D", pile="8C", others=[theirs], stock=stock)
        seen.append({key: values.tolist() for key, values in table.observe("player_0").items()})
        assert not table.observe("player_1")["action_mask"].any()
    assert seen[0] == seen[1]


def test_a_hands_reward_is_the_lead_over_the_other_sides():
    table = started(Rules(partners=True), 4)
    rewards = play_out(table, make_bot("medium").choose)
    ours, theirs, *_ = table.view("player_0").to_json()["totals"]
    assert ours != theirs
    assert rewards == [(ours - theirs, True, False), (theirs - ours, True, False)] * 2


def test_a_whole_game_rewards_the_winner():
    table = started(Rules(target=150), 3, whole_game=True)
    rewards = play_out(table, make_bot("medium").choose)
    seen = table.view("player_0").to_json()
    assert max(seen["totals"]) >= 150
    assert rewards == [(1 if seat in seen["winners"] else -0.5, True, False) for seat in range(3)]


def test_a_game_that_nobody_can_win_is_cut_short(monkeypatch):
    monkeypatch.setattr(aec, "MOST_HANDS", 3)
    table = started(whole_game=True)
    assert play_out(table, lambda view: view.legal_moves()[-(view.phase == "play")]) == [(0, False, True)] * 2


def test_a_seed_fixes_later_episodes_too():
    def hands(table):
        return [table.reset() or table.view("player_0").hand for _ in range(3)]

    assert hands(started()) == hands(started())
    assert len({*hands(started()), *hands(started(seed=2)), *hands(started(seed=None))}) == 9


@pytest.mark.parametrize(
    ("action", "error"), [(60, MoveError), *((bad, ValueError) for bad in (-1, 10**9, 0.0, "draw", None))]
)
def test_a_bad_action_is_refused_and_changes_nothing(action, error):
    table = started()
    with pytest.raises(error):
        table.step(action)
    assert table.view("player_0") == Game.new(seed=1).view(0)


def test_rendering_shows_the_movers_hand(capsys):
    hand = str(list(Game.new(seed=1).view(0).hand))[:-1]
    assert hand in started(render_mode="ansi").render()
    started(render_mode="human").step(0)
    assert hand in capsys.readouterr().out


@pytest.mark.parametrize(
    ("arguments", "cause"), [({"players": 9}, "2 to 8"), ({"render_mode": "rgb_array"}, "render_mode")]
)
def test_a_bad_argument_is_named(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        env(**arguments)


def test_without_the_extra_the_error_names_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "pettingzoo.utils.wrappers", None)
    with pytest.raises(ImportError, match=r"rummy500\[pettingzoo\]"):
        env()
