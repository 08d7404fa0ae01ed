"""A database as the core's `Store`."""

from rummy500.store import chat, games, history, players
from rummy500.store import reviews as stored_reviews
from rummy500.store.database import Database


class SqlStore(Database):
    create = games.create
    create_rematch = games.create_rematch
    append = games.append
    change = games.change
    news = games.news
    table = games.stored_table
    invited_to = games.invited_to
    claimed = games.claimed
    say = chat.say
    unfinished = games.unfinished
    update_player = players.update
    reachable = players.reachable
    tallies = history.tallies
    kinds_won = history.kinds_won
    has_results = history.has_results
    results = history.results
    result = history.result
    days = history.days
    holds = history.holds
    bring_in = history.bring_in
    forget = history.forget
    drop_practice = games.drop_practice
    keep_review = stored_reviews.keep_review
    reviews = stored_reviews.reviews
    findings = stored_reviews.findings
