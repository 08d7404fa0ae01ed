"""The server keeps the core's time for a call of "Rummy!"."""

import time

from rummy500.table.features.calls.calling import PAUSES
from tests.support.stage import deck_with, stage


def test_a_computer_calls_when_the_pause_is_over(server, ann, bob):
    deck = deck_with("4H 5H 6H 7H", "", "")
    table = stage(server, ann.cookie, bob.cookie, levels=("hard",), switches={"rummy_call": True}, deck=deck)
    first, second = ann.join(table), bob.join(table)
    first.move("draw")
    first.move("meld 4H 5H 6H")
    started = time.time()
    first.move("discard 7H")
    assert second.until(lambda table: table["call"])["call"]["awaited"]
    called = second.until(lambda table: table["event"] and table["event"]["kind"] == "rummy")
    assert (called["event"]["seat"], time.time() - started >= PAUSES["short"]) == (2, True)
    late = second.ask("move", move="rummy 1", after=called["number"] - 1)
    assert late["error"]["message"].endswith('called "Rummy!" first.')
