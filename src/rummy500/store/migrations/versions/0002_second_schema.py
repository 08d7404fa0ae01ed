"""Each player's result of a game, their dailies and reviews, how far they have read the chat, and `more`."""

from typing import Any

import sqlalchemy as sa
from alembic import op

from rummy500.store import rows
from rummy500.table.state import Event
from rummy500.table.storage.results import results_due

revision = "0002"
down_revision = "0001"


def _required(kind: Any, names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False) for name in names.split()]


def _key(name: str, target: str) -> sa.Column[str]:
    return sa.Column(name, sa.Text, sa.ForeignKey(target, ondelete="CASCADE"), primary_key=True)


def upgrade() -> None:
    for table in ("games", "seats"):
        op.add_column(table, sa.Column("more", sa.JSON))
    op.add_column("seats", sa.Column("chat_read", sa.Integer, nullable=False, server_default="0"))
    op.execute(
        "UPDATE seats SET chat_read = (SELECT max(number) FROM chat WHERE chat.game = seats.game) "
        "WHERE game IN (SELECT game FROM chat)"
    )
    op.create_table(
        "results",
        _key("game", "games.id"),
        _key("player", "players.id"),
        *_required(sa.Text, "kind"),
        *_required(sa.Double, "at"),
        *_required(sa.Boolean, "counts won hinted"),
        *_required(sa.Integer, "own_hands points best best_hand"),
        *_required(sa.Text, "origin fingerprint"),
        *_required(sa.JSON, "more"),
    )
    op.create_index("results_by_time", "results", ["player", "at", "game"])
    op.create_index("results_by_kind", "results", ["player", "kind", "at", "game"])
    op.create_index("results_by_wins", "results", ["player", "kind", "won", "counts"])
    op.create_index("results_by_origin", "results", ["player", "origin"])
    op.create_index("results_by_fingerprint", "results", ["player", "fingerprint"])
    op.create_table(
        "days",
        _key("player", "players.id"),
        sa.Column("date", sa.Text, primary_key=True),
        *_required(sa.Text, "game"),
        *_required(sa.Boolean, "in_streak"),
        sa.Column("par", sa.JSON),
    )
    op.create_table(
        "reviews",
        _key("game", "games.id"),
        *(sa.Column(name, sa.Integer, primary_key=True) for name in ("seat", "hand")),
        *_required(sa.JSON, "findings facts"),
    )
    op.create_table(
        "claimants",
        _key("game", "games.id"),
        sa.Column("player", sa.Text, primary_key=True),
        *_required(sa.Boolean, "told"),
    )
    op.create_index("claimants_by_player", "claimants", ["player", "told"])
    _note_the_dailies()
    _count_the_games()


def _note_the_dailies() -> None:
    # Until now a resigned first try kept the streak too, and a deleted one left a game that was never dealt.
    op.execute(
        "INSERT INTO days (player, date, game, in_streak) "
        "SELECT player, date, id, done AND hand_start > 0 FROM seats JOIN games ON id = game "
        "WHERE first_try AND player IS NOT NULL AND date IS NOT NULL ON CONFLICT DO NOTHING"
    )
    marks = "SELECT id FROM games WHERE date IS NOT NULL AND hand_start = 0"
    op.execute(f"DELETE FROM seats WHERE game IN ({marks})")
    op.execute(f"DELETE FROM games WHERE id IN ({marks})")


def _count_the_games() -> None:
    connection, stored = op.get_bind(), sa.MetaData()
    games, seats, events, results = (
        sa.Table(name, stored, autoload_with=connection) for name in ("games", "seats", "events", "results")
    )
    wanted = sa.bindparam("game", type_=sa.Text)
    its_row = sa.select(games).where(games.c.id == wanted)
    its_seats = sa.select(seats).where(seats.c.game == wanted).order_by(seats.c.seat)
    its_log = sa.select(*(events.c[name] for name in Event._fields)).where(events.c.game == wanted)
    its_log = its_log.order_by(events.c.number)
    # A seat whose player has deleted the game belongs to a player with no token.
    people = set(connection.scalars(sa.text("SELECT player FROM tokens")))
    for game in connection.scalars(sa.select(seats.c.game).where(seats.c.done).distinct()).all():
        key = {"game": game}
        row = connection.execute(its_row, key).mappings().one()
        table = rows.table_of(row, connection.execute(its_seats, key).mappings())
        log = list(map(Event._make, connection.execute(its_log, key)))
        for result in results_due(None, table, log.copy):
            if result.player in people:
                connection.execute(results.insert(), rows.of_result(result))
