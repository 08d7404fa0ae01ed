"""Whole games to type, and the records that they leave."""

from rummy500 import Record
from rummy500.bots import make_bot
from rummy500.hosts.terminal.solo import Solo


def script(setup):
    """The lines that play a whole game as Medium would, and that game."""
    solo, bot, lines = Solo(setup), make_bot("medium"), []
    while not solo.is_over:
        if solo.view.turn is None:
            lines.append("")
            solo.ask("next", hand_number=solo.view.board.hand_number)
        elif solo.do_what_is_due():
            pass
        elif solo.view.turn and solo.is_awaited:
            lines.append("")
            solo.ask("wait", wait="pass")
        elif solo.view.turn:
            solo.play_computer()
        else:
            lines.append(str(bot.choose(solo.view)))
            solo.ask("move", move=lines[-1])
    return lines, solo


def only_record(folder):
    (file,) = folder.glob("*.rummy")
    return Record.read(file.read_bytes())
