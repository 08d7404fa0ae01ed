"""The daily is the same everywhere, for ever. If one of these fails, mend the code, not the record."""

from hashlib import sha256
from pathlib import Path

from rummy500 import Record
from rummy500.store import games
from rummy500.tables import daily, playing

DATE = "2026-01-01"
PLAYTHROUGH = Path(__file__).with_name(f"daily-{DATE}.txt")


def test_the_decks_follow_the_documented_method():
    fresh = [rank + suit for suit in "SHDC" for rank in "A23456789TJQK"]
    for hand in (1, 2, 12):
        places = sorted(
            range(52), key=lambda place: sha256(f"daily/{DATE}/{hand}/{place}".encode()).hexdigest()
        )
        assert list(daily.deck(DATE, hand)) == [fresh[place] for place in places]


def test_the_table_deals_and_answers_as_in_the_stored_game(in_a_room):
    record = Record.read(PLAYTHROUGH.read_bytes())

    async def visit(room):
        live, watcher = await room.sit("daily", date=DATE)
        for number, (hand, positions) in enumerate(zip(record.hands, record.positions(), strict=True), 1):
            assert live.hand.deck == hand.deck
            for move, before in zip(hand.moves, positions, strict=False):
                if before.turn == 0:
                    await room.until(lambda: live.hand.game.turn == 0)
                    await playing.move(live, watcher, str(live.number), live.number, move)
            await room.until(lambda: live.hand.game.turn is None)
            stored = games.news(room.database, live.table.id).events[1:]
            assert tuple(event.data["move"] for event in stored) == hand.moves
            if number < len(record.hands):
                await playing.next_hand(live, watcher, number)
        assert (live.table.status, live.table.rules) == ("over", record.rules)

    in_a_room(visit)
