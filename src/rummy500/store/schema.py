"""The current schema. A change here needs a migration; a test compares the two."""

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    text,
)

metadata = MetaData()

installation = Table("installation", metadata, Column("id", Text, primary_key=True))

players = Table(
    "players",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("settings", JSON, nullable=False),
    Column("created", Double, nullable=False),
)

tokens = Table(
    "tokens",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("purpose", Text, nullable=False),
    Column("player", Text, ForeignKey("players.id", ondelete="CASCADE"), nullable=False),
    Column("created", Double, nullable=False),
    Index("tokens_of_player", "player"),
)

subscriptions = Table(
    "subscriptions",
    metadata,
    Column("cookie", Text, ForeignKey("tokens.digest", ondelete="CASCADE"), primary_key=True),
    Column("endpoint", Text, nullable=False),
    Column("p256dh", Text, nullable=False),
    Column("auth", Text, nullable=False),
    Column("language", Text, nullable=False),
    Index("subscriptions_by_endpoint", "endpoint", unique=True),
)

push_key = Table(
    "push_key",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("pem", Text, nullable=False),
)

games = Table(
    "games",
    metadata,
    Column("id", Text, primary_key=True),
    Column("mode", Text, nullable=False),
    Column("date", Text),
    Column("preset", Text, nullable=False),
    Column("rules", JSON, nullable=False),
    Column("hints", Boolean, nullable=False),
    Column("bot_seed", Integer, nullable=False),
    Column("invite", Text),
    Column("status", Text, nullable=False),
    Column("hand_start", Integer, nullable=False),
    Column("totals", JSON, nullable=False),
    Column("winners", JSON, nullable=False),
    Column("resigned", Integer),
    Column("rematch", Text),
    Column("created", Double, nullable=False),
    Column("finished", Double),
    Column("more", JSON),
    Column("watch", Text),
    Index("games_by_invite", "invite", unique=True),
    Index("games_by_watch", "watch"),
)

seats = Table(
    "seats",
    metadata,
    Column("game", Text, ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("player", Text, ForeignKey("players.id")),
    Column("name", Text, nullable=False),
    Column("level", Text),
    Column("stand_in", Boolean, nullable=False),
    Column("resigned", Boolean, nullable=False),
    Column("done", Boolean, nullable=False),
    Column("hinted", Boolean, nullable=False),
    Column("first_try", Boolean, nullable=False),
    Column("ready_hand", Integer, nullable=False),
    Column("arranged_hand", Integer, nullable=False),
    Column("arranged", JSON, nullable=False),
    Column("seen", Double, nullable=False),
    Column("visits", JSON, nullable=False),
    Column("chat_read", Integer, nullable=False, server_default="0"),
    Column("more", JSON),
    Index("seats_of_player", "player", "done"),
)

# Finds the tables whose `asks` and `handovers` name a player.
claimants = Table(
    "claimants",
    metadata,
    Column("game", Text, ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("player", Text, primary_key=True),
    Column("told", Boolean, nullable=False),
    Index("claimants_by_player", "player", "told"),
)

results = Table(
    "results",
    metadata,
    Column("game", Text, ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("player", Text, ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
    Column("kind", Text, nullable=False),
    Column("at", Double, nullable=False),
    Column("counts", Boolean, nullable=False),
    Column("won", Boolean, nullable=False),
    Column("hinted", Boolean, nullable=False),
    Column("own_hands", Integer, nullable=False),
    Column("points", Integer, nullable=False),
    Column("best", Integer, nullable=False),
    Column("best_hand", Integer, nullable=False),
    Column("origin", Text, nullable=False),
    Column("fingerprint", Text, nullable=False),
    Column("more", JSON, nullable=False),
    Index("results_by_time", "player", "at", "game"),
    Index("results_by_kind", "player", "kind", "at", "game"),
    Index("results_by_wins", "player", "kind", "won", "counts"),
    Index("results_by_origin", "player", "origin"),
    Index("results_by_fingerprint", "player", "fingerprint"),
)

days = Table(
    "days",
    metadata,
    Column("player", Text, ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
    Column("date", Text, primary_key=True),
    Column("game", Text, nullable=False),
    Column("in_streak", Boolean, nullable=False),
    Column("par", JSON(none_as_null=True)),
)

reviews = Table(
    "reviews",
    metadata,
    Column("game", Text, ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("hand", Integer, primary_key=True),
    Column("findings", JSON, nullable=False),
    Column("facts", JSON, nullable=False),
)

_ENDS_A_HAND = text("outcome IS NOT NULL")

events = Table(
    "events",
    metadata,
    Column("game", Text, ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("seat", Integer, nullable=False),
    Column("data", JSON, nullable=False),
    Column("outcome", JSON(none_as_null=True)),
    Column("turn", Integer),
    Column("request", Text),
    Column("at", Double, nullable=False),
    Index("hand_ends", "game", "number", sqlite_where=_ENDS_A_HAND, postgresql_where=_ENDS_A_HAND),
    sqlite_with_rowid=False,
)

chat = Table(
    "chat",
    metadata,
    Column("game", Text, ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("seat", Integer, key="occupant", nullable=False),
    Column("name", Text, nullable=False),
    Column("text", Text, nullable=False),
    Column("request", Text, nullable=False),
)

processes = Table(
    "processes",
    metadata,
    Column("id", Text, primary_key=True),
    Column("seen", Double, nullable=False),
)
