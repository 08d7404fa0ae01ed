"""The daily is played against Medium, so its two-player `standard` play may never change.

If one of these fails, mend the code: do not store a new playthrough or digest.
"""

import os
import subprocess
import sys
from hashlib import sha256
from pathlib import Path

import pytest

from rummy500 import Game, Record, Rules
from rummy500.bots import make_bot
from rummy500.bots.chance import roll
from tests.bots.playing import last_position

DIGEST = "c5e20cbd012ef5e4c5e4abe2aa91a00abb90164bd4078f8963d6e1c7e28ddbb3"


class Erratic:
    """Reaches positions that Medium alone would not, as a person does."""

    def choose(self, view):
        moves = sorted(view.legal_moves(), key=str)
        return moves[roll(len(view.board.history), *sorted(view.hand)) % len(moves)]


def digest_of_play():
    digest = sha256()
    for seed in range(40):
        medium = make_bot("medium", seed)
        for bots in ((Erratic(), medium), (medium, medium)):
            end = last_position(Game.new(Rules.preset("standard", target=250), seed=seed), bots)
            digest.update(repr(end.view(0).to_json()["history"]).encode())
    return digest.hexdigest()


def test_medium_repeats_its_stored_game():
    record = Record.read(Path(__file__).with_name("medium_playthrough.rummy").read_bytes())
    medium = make_bot("medium", seed="2026-01-01")
    for hand, games in zip(record.hands, record.positions(), strict=True):
        assert tuple(str(medium.choose(game.view(game.turn))) for game in games[:-1]) == hand.moves
    assert record.replay()[-1].phase == "game_over"


@pytest.mark.parametrize("hash_seed", ["1", "2"])
def test_medium_plays_eighty_hands_as_ever_under_any_hash_seed(hash_seed):
    script = "from tests.bots.test_medium_is_frozen import digest_of_play; print(digest_of_play())"
    printed = subprocess.check_output(
        [sys.executable, "-c", script],
        cwd=Path(__file__).parents[2],
        env=os.environ | {"PYTHONHASHSEED": hash_seed},
        text=True,
    )
    assert printed.strip() == DIGEST
