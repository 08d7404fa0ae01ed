"""Puts a table with chosen cards into a host's store. The product has no way to do this."""

from dataclasses import replace

from rummy500.rules.model.game import Game
from rummy500.rules.model.rule_set import Rules, cards_dealt
from rummy500.rules.model.shuffling import fresh_deck
from rummy500.table import log, seating
from rummy500.table.changes import logged
from rummy500.table.modes import kinds
from rummy500.table.modes.new_tables import new_table
from rummy500.table.moment import this_moment

_GUESTS = ("Bob", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")


def stage(
    server,
    *cookies,
    levels=("medium",),
    preset="standard",
    switches=None,
    deck=None,
    position=None,
    totals=None,
    moves=(),
    mode=None,
    names=(),
    **pace,
):
    """Returns the id of a game that is under way.

    `cookies` are the values of the people's cookies, for the first seats; `levels` fills the rest. Give a
    `deck` (see `deck_with`), or a `position` as for `Game.from_position`, which needs
    `Server(positions=True)`. Then `moves` are played, by whoever is on turn.
    """
    now = this_moment()
    rules = Rules.preset(preset, **switches or {})
    setup = kinds.Setup(preset, rules, [*[None] * (len(cookies) - 1), *levels], names=names, **pace)
    with server.stored(*cookies) as (database, (host, *guests)):
        table = new_table(mode or ("friends" if guests else "custom"), host, now, setup)
        for guest, name in zip(guests, _GUESTS, strict=False):
            table = seating.with_guest(table, guest.id, guest.name or name, now)
        totals = totals or (position or {}).get("totals") or table.totals
        table = seating.started(replace(table, totals=tuple(totals), bot_seed=1))
        first = log.deal_entry(table, None, now).event
        if deck:
            first.data["deck"] = " ".join(deck)
        hand = log.replay(table.rules, [first])
        if position:
            first.data["position"] = position | {"totals": list(totals)}
            hand = hand._replace(game=Game.from_position(first.data["position"], table.rules))
        database.create(table, first._replace(turn=hand.game.turn))
        for move in moves:
            event, hand = entry = log.move_entry(
                table, hand, move, now, "staged" if table.seats[hand.game.turn].person else None
            )
            database.change(table.id, logged(entry, now).edit or (lambda same: same), event)
    return table.id


def deck_with(*hands, pile="", stock="", rules=None):
    """A whole deck that deals these cards first, as in `deck_with("4H 5H 6H", "", pile="7H", stock="8H")`.

    There is one hand for each seat. Cards left unnamed come in the order of a fresh deck.
    """
    rules = rules or Rules()
    rest = list(fresh_deck(rules, len(hands)))
    for card in " ".join((*hands, pile, stock)).split():
        rest.remove(card)

    def filled(cards, size):
        return [*cards.split(), *(rest.pop() for _ in range(size - len(cards.split())))]

    dealt = [filled(hand, cards_dealt(rules, len(hands))) for hand in hands]
    top = [card for one_round in zip(*dealt, strict=True) for card in one_round] + filled(pile, 1)
    return (*top, *stock.split(), *rest)
