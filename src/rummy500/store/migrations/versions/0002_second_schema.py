"""Removed guests, and how far each seat has read the chat."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("games", sa.Column("removed", sa.JSON, nullable=False, server_default="[]"))
    op.add_column("seats", sa.Column("chat_read", sa.Integer, nullable=False, server_default="0"))
    op.execute(
        "UPDATE seats SET chat_read = (SELECT max(number) FROM chat WHERE chat.game = seats.game) "
        "WHERE game IN (SELECT game FROM chat)"
    )
