"""The coach's reviews of hands. They belong to a seat, and so go wherever the seat does."""

from collections.abc import Sequence

from sqlalchemy import and_, select

from rummy500.coach import HandReview
from rummy500.store import schema
from rummy500.store.database import Database
from rummy500.store.schema import games, seats
from rummy500.table.storage.findings import Findings, findings_of

_kept = schema.reviews.c
_SEATED = schema.reviews.join(seats, and_(seats.c.game == _kept.game, seats.c.seat == _kept.seat))


def keep_review(database: Database, player: str, game: str, review: HandReview) -> None:
    key = {"game": game, "seat": review["seat"], "hand": review["hand"]}
    with database.writing(True) as connection:
        connection.execute(select(games.c.id).filter_by(id=game).with_for_update(key_share=True))
        if connection.scalar(select(seats.c.player).filter_by(game=game, seat=review["seat"])) == player:
            connection.execute(schema.reviews.delete().filter_by(**key))
            row = {"findings": list(findings_of(review)), "facts": review}
            connection.execute(schema.reviews.insert(), key | row)


def reviews(database: Database, player: str, game: str) -> list[HandReview]:
    query = select(_kept.facts).select_from(_SEATED).where(seats.c.player == player, _kept.game == game)
    with database.reading() as connection:
        return list(connection.scalars(query))


def findings(database: Database, player: str, ids: Sequence[str]) -> dict[str, list[Findings]]:
    # The player is checked afterwards, or SQLite would start from all their seats.
    query = select(_kept.game, seats.c.player, _kept.findings).select_from(_SEATED)
    found: dict[str, list[Findings]] = {}
    with database.reading() as connection:
        for game, owner, row in connection.execute(query.where(_kept.game.in_(ids)).order_by(_kept.hand)):
            if owner == player:
                found.setdefault(game, []).append(Findings.stored_as(row))
    return found
