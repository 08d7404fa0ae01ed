"""Whole games to type, and the records that they leave."""

from rummy500 import Record
from rummy500.bots import make_bot
from rummy500.cli.terminal.sitting import Sitting


def script(setup):
    """The lines that play a whole game as Medium would, and that game."""
    sitting, bot, lines = Sitting.start(setup), make_bot("medium"), []
    while not sitting.is_over:
        if sitting.game.turn is None:
            lines.append("")
            sitting.next_hand()
        elif sitting.game.turn:
            sitting.play_computer()
        else:
            lines.append(str(bot.choose(sitting.view)))
            sitting.play(lines[-1])
    return lines, sitting


def only_record(folder):
    (file,) = folder.glob("*.rummy")
    return Record.read(file.read_bytes())
