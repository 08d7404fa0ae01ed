"""The `help` and `rules` commands."""

from rummy500.hosts.terminal.screen import Screen
from rummy500.rules.house_rules import special_rules
from rummy500.rules.model.rule_set import SWITCHES, Rules, spell_rules

_MOVES = {
    "draw": "or d: the top card of the stock",
    "take 8h": "or take 3, or t: that card of the pile, and all above it",
    "meld 5h 6h 7h": "or m: 3 or 4 of a rank, or 3 or more in a row in one suit",
    "layoff 8h": "or layoff 2 8h, or l: add to any meld on the table",
    "discard 9c": "or d 9c: end your turn",
}
_HOUSE_MOVES = {
    "joker_swap": {"swap 6h": "or swap 2 6h: put the card in its joker's place, and take the joker"},
    "rummy_call": {"rummy 2": "or r 2: claim another's discard for meld 2; one try for each discard"},
}
_COMMANDS = {
    "hint": "what Hard would do, and why; hint 9S also rates that card",
    "undo": "take back what you took or put on the table in this turn",
    "table": "show the table again; so does Enter",
    "sort": "order your hand by rank, or by suit again",
    "scores": "the totals, hand by hand",
    "rules": "the rules in force",
    "deck": "this hand's fingerprint; after the hand, its deck and salt",
    "review": "your costliest decisions in the finished hands",
    "resign": "give up this game",
    "quit": "stop for now, as Ctrl-C does; the game is kept",
}


def show_help(screen: Screen, rules: Rules) -> None:
    screen.say("A turn is a draw or a take, any melds and lay-offs, and one discard.")
    moves = dict(_MOVES)
    for switch, more in _HOUSE_MOVES.items():
        moves |= more if getattr(rules, switch) else {}
    for group in (moves, _COMMANDS):
        screen.say()
        for command, meaning in group.items():
            screen.row(command, meaning, margin=15)
    screen.say()
    screen.say("Cards are rank then suit: as, 10h or th, qd, 2c, and jk for a joker.")
    screen.say("Several moves fit on one line: m 5h 6h 7h; d 9c")


def show_rules(screen: Screen, rules: Rules, players: int) -> None:
    owed = "Unless you take only the top card, the" if rules.keep_top_card else "The"
    ending = (
        "A hand ends when someone discards their last card."
        if rules.floating
        else "A hand ends when someone has no cards."
    )
    screen.say(f"Rules: {spell_rules(rules)}", "bold")
    screen.say(
        f"{ending} You score what you put on the table, minus what you hold. "
        f"The highest total wins once anyone has {rules.target}. "
        f"{owed} deepest card you take from the pile must be played in that turn."
    )
    screen.say(
        f"An ace is worth 15, or {rules.low_ace} at the low end of a run; K, Q, J and 10 are worth 10; "
        f"2 to 9 are worth {'5' if rules.fives else 'their number'}."
        + f" A joker stands for any card and is worth {rules.joker_points}."
        * bool(rules.jokers)
    )
    for name, sentence in special_rules(rules, players).items():
        if name not in ("target", "low_ace", "jokers", "joker_points"):  # said above
            screen.say(f"{SWITCHES[name].title}: {sentence}")
