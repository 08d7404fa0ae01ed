"""Watch links, and the devices that want notices."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("games", sa.Column("watch", sa.Text))
    op.create_index("games_by_watch", "games", ["watch"])
    op.create_table(
        "subscriptions",
        sa.Column("cookie", sa.Text, sa.ForeignKey("tokens.digest", ondelete="CASCADE"), primary_key=True),
        sa.Column("endpoint", sa.Text, nullable=False),
        sa.Column("p256dh", sa.Text, nullable=False),
        sa.Column("auth", sa.Text, nullable=False),
        sa.Column("language", sa.Text, nullable=False),
    )
    op.create_index("subscriptions_by_endpoint", "subscriptions", ["endpoint"], unique=True)
    op.create_table(
        "push_key",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("pem", sa.Text, nullable=False),
    )
