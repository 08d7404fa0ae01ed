"""Ways for tests to let the levels play."""

from rummy500.bots.easy import Easy
from rummy500.bots.medium import Medium

PLAIN_LEVELS = (Easy, Medium)
STOCK = "2C 3C 4C 6C 7C 8C 2D 3D 7D 8D TD JD AD AC"  # long enough for nobody to hurry


def positions(game, bots):
    """Every position of a hand, from the given one to its end, with one bot a seat."""
    yield game
    while game.turn is not None:
        yield (game := game.play(bots[game.turn].choose(game.view(game.turn))))


def last_position(game, bots):
    *_, last = positions(game, bots)
    return last


def turn_of(bot, game):
    """The moves of one whole turn, as text."""
    seat, moves = game.turn, []
    while game.turn == seat:
        moves.append(str(move := bot.choose(game.view(seat))))
        assert move in game.legal_moves()
        game = game.play(move)
    return moves
