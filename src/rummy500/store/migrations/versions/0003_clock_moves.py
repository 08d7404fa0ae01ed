"""A hand in which the turn clock moved is not the player's own, so such games are counted again."""

import sqlalchemy as sa
from alembic import op

from rummy500.store import rows
from rummy500.table.state import BY_CLOCK, Event
from rummy500.table.storage.results import results_due, stand_in_hands

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    connection, stored = op.get_bind(), sa.MetaData()
    games, seats, events, results, reviews = (
        sa.Table(name, stored, autoload_with=connection)
        for name in ("games", "seats", "events", "results", "reviews")
    )
    for game in connection.scalars(sa.select(events.c.game).filter_by(request=BY_CLOCK).distinct()).all():
        row = connection.execute(games.select().filter_by(id=game)).mappings().one()
        seated = connection.execute(seats.select().filter_by(game=game).order_by("seat")).mappings()
        table = rows.table_of(row, seated)
        logged = (
            sa.select(*(events.c[name] for name in Event._fields)).filter_by(game=game).order_by("number")
        )
        log = list(map(Event._make, connection.execute(logged)))
        for result in results_due(None, table, log.copy):
            own = results.update().filter_by(game=game, player=result.player)
            connection.execute(own.values(rows.of_result(result)))
        for seat in range(len(table.seats)):
            not_own = reviews.c.hand.in_(stand_in_hands(seat, log))
            connection.execute(reviews.delete().filter_by(game=game, seat=seat).where(not_own))
