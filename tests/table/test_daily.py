"""The daily is the same everywhere, for ever. If one of these fails, mend the code, not the record."""

from hashlib import sha256
from pathlib import Path

from rummy500 import Record
from rummy500.table.modes import daily
from tests.table.hosting import ask, sit

DATE = "2026-01-01"
PLAYTHROUGH = Path(__file__).with_name(f"daily-{DATE}.txt")


def test_the_decks_follow_the_documented_method():
    fresh = [rank + suit for suit in "SHDC" for rank in "A23456789TJQK"]
    for hand in (1, 2, 12):
        places = sorted(
            range(52), key=lambda place: sha256(f"daily/{DATE}/{hand}/{place}".encode()).hexdigest()
        )
        assert list(daily.deck(DATE, hand)) == [fresh[place] for place in places]


def test_the_table_deals_and_answers_as_in_the_stored_game(store):
    record, table = Record.read(PLAYTHROUGH.read_bytes()), sit(store, "daily", date=DATE)
    for number, (hand, positions) in enumerate(zip(record.hands, record.positions(), strict=True), 1):
        assert table.scene.hand.deck == hand.deck
        for move, before in zip(hand.moves, positions, strict=False):
            assert ask(table, "move", move=move) == {} if before.turn == 0 else table.play_computer()
        stored = store.news(table.scene.table.id).events[1:]
        assert tuple(event.data["move"] for event in stored) == hand.moves
        if number < len(record.hands):
            ask(table, "next", hand_number=number)
    assert (table.scene.table.status, table.scene.table.rules) == ("over", record.rules)
