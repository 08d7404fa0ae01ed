"""The `help` and `rules` commands."""

from rummy500.hosts.terminal.screen import Screen
from rummy500.rules.guide import card_values, guide
from rummy500.rules.model.rule_set import Rules, spell_rules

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
    screen.say(f"Rules: {spell_rules(rules)}", "bold")
    for section in guide(rules, players)[1:]:
        screen.say(f"{section.title}: {' '.join(section.sentences)}")
    screen.say(" ".join(f"{title}: {value}." for title, value in card_values(rules)))
