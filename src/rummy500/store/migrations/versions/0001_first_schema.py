"""The first schema."""

import secrets
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def _required(**types: Any) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False) for name, kind in types.items()]


def _optional(**types: Any) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind) for name, kind in types.items()]


def _id() -> sa.Column[str]:
    return sa.Column("id", sa.Text, primary_key=True)


def _game_and(number: str) -> list[sa.Column[Any]]:
    return [
        sa.Column("game", sa.Text, sa.ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
        sa.Column(number, sa.Integer, primary_key=True),
    ]


def upgrade() -> None:
    op.bulk_insert(op.create_table("installation", _id()), [{"id": secrets.token_hex(8)}])
    op.create_table("players", _id(), *_required(name=sa.Text, settings=sa.JSON, created=sa.Double))
    op.create_table(
        "tokens",
        sa.Column("digest", sa.Text, primary_key=True),
        sa.Column("player", sa.Text, sa.ForeignKey("players.id", ondelete="CASCADE"), nullable=False),
        *_required(purpose=sa.Text, created=sa.Double),
    )
    op.create_index("tokens_of_player", "tokens", ["player"])
    op.create_table(
        "games",
        _id(),
        *_required(mode=sa.Text, preset=sa.Text, rules=sa.JSON, hints=sa.Boolean, bot_seed=sa.Integer),
        *_required(status=sa.Text, hand_start=sa.Integer, totals=sa.JSON, winners=sa.JSON, created=sa.Double),
        *_optional(date=sa.Text, invite=sa.Text, resigned=sa.Integer, rematch=sa.Text, finished=sa.Double),
    )
    op.create_index("games_by_invite", "games", ["invite"], unique=True)
    op.create_table(
        "seats",
        *_game_and("seat"),
        sa.Column("player", sa.Text, sa.ForeignKey("players.id")),
        *_optional(level=sa.Text),
        *_required(name=sa.Text, stand_in=sa.Boolean, resigned=sa.Boolean, done=sa.Boolean),
        *_required(hinted=sa.Boolean, first_try=sa.Boolean, ready_hand=sa.Integer),
        *_required(arranged_hand=sa.Integer, arranged=sa.JSON, seen=sa.Double, visits=sa.JSON),
    )
    op.create_index("seats_of_player", "seats", ["player", "done"])
    op.create_table(
        "events",
        *_game_and("number"),
        *_required(kind=sa.Text, seat=sa.Integer, data=sa.JSON, at=sa.Double),
        *_optional(outcome=sa.JSON, turn=sa.Integer, request=sa.Text),
        sqlite_with_rowid=False,
    )
    ended = sa.text("outcome IS NOT NULL")
    op.create_index("hand_ends", "events", ["game", "number"], sqlite_where=ended, postgresql_where=ended)
    op.create_table(
        "chat", *_game_and("number"), *_required(seat=sa.Integer, name=sa.Text, text=sa.Text, request=sa.Text)
    )
    op.create_table("processes", _id(), *_required(seen=sa.Double))
