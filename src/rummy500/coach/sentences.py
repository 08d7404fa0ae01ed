"""Every sentence that a reason can be, and how a fact fills its blanks.

A *fact* is plain JSON: a `kind` that names its sentence, and a value for each blank. "This" is always the
better choice, and `other` is the deed that it is compared with.
"""

from collections.abc import Callable, Iterable
from typing import Any

from rummy500.coach.wording import signs
from rummy500.rules.card_words import sign_of
from rummy500.rules.words import counted

Fact = dict[str, Any]

# Counted in the look-ahead. Of two frequencies, `often` is the higher.
COUNTED = {
    "feeds": "Throw the {card}, and an opponent scores it within two turns in {often}, "
    "against {seldom} for the {rival_card}.",
    "opens_layoff": "If you {other}, an opponent lays off the {card} within two turns in {often}, "
    "against {seldom} otherwise.",
    "loses_card": "If you {other}, an opponent gets the {card} from the pile within two turns in {often}, "
    "against {seldom} otherwise.",
    "loses_pile": "If you {other}, an opponent takes from the pile within two turns in {often}, "
    "against {seldom} otherwise.",
    "lets_out": "If you {other}, an opponent goes out within two turns in {often}, "
    "against {seldom} otherwise.",
    "keeps": "Keep the {card}, and you score it within two turns in {often}, "
    "against {seldom} for the {rival_card}.",
    "scores_later": "This lets you score the {card} within two turns in {often}, "
    "against {seldom} if you {other}.",
    "bait": "The {card} is still in the pile on your next turn in {often}.",
    "claim": "You give up that take if you {other}, "
    "though the {card} is still there on your next turn in {often}.",
    "no_hurry": "There is no hurry: you get another turn in {often}.",
    "takes_later": "This lets you take the {card} from the pile within two turns in {often}, "
    "against {seldom} if you {other}.",
    "can_wait": "The take can wait while you draw and the pile grows: "
    "the {card} is still there on your next turn in {often}.",
    "out_sooner": "This gets you out within two turns in {often}, against {seldom} if you {other}.",
    "ends_early": "A longer hand suits you, and if you {other}, it is over within two turns in {often}, "
    "against {seldom} otherwise.",
    "wins_game": "This wins the game within two turns in {often}, against {seldom} if you {other}.",
    "loses_game": "If you {other}, you lose the game within two turns in {often}, "
    "against {seldom} otherwise.",
    "caught": "If you {other}, the hand ends within two turns in {often}, "
    "and catches you with about {points}, against {rival_points} otherwise.",
    "scores_more": "With this you put down about {points} by the end of two more turns, "
    "against {rival_points} if you {other}.",
    "gives_more": "If you {other}, an opponent puts down about {points} within two turns, "
    "against {rival_points} otherwise.",
    "catches": "This goes out, and catches an opponent with about {points} in hand.",
    "catches_little": "Going out now would catch an opponent with only about {points} in hand.",
}

# Read off the position.
SHOWN = {
    "goes_out": "This goes out, so every card in another hand counts against its holder.",
    "last_turn": "The hand ends with this turn, and you score {points} more than if you {other}.",
    "ends_hand": "The stock is empty, so a draw ends the hand while you hold only {points}.",
    "scores": "This puts down {points}.",
    "scores_now": "This puts down {points} now, against {rival_points} if you {other}.",
    "pays": "You must play the {card} that you took.",
    "calls": "The {card} fits {meld}, so a call scores it for you and costs no turn.",
    "may_be_called": "The {card} fits {meld}, so an opponent can call it and score it.",
    "wins_joker": "The swap wins you a joker, which stands for any card.",
    "keeps_joker": "This keeps a joker in your hand, where it can stand for any card.",
    "takes_joker": "The take brings you a joker, which stands for any card.",
    "only_draw": "Nothing in the pile can be taken and played.",
    "only_move": "You have no other move.",
    "take_makes": "The {card} from the pile makes {meld}.",
    "take_brings": "The {card} makes {meld}, and brings {cards_count} with it.",
    "take_is_idle": "The {card} is free to take, but you could not play it now.",
    "draw_outs": "Of the cards that you might draw, {count} would give you a play.",
    "take_is_heavy": "Taking the {card} also brings {cards_count}, worth {points} against you if caught.",
    "fits_table": "The {card} fits {meld} on the table.",
    "own_meld": "The {card} is part of {meld} in your hand.",
    "own_pile_meld": "With the pile, the {card} gives you {meld}.",
    "is_bait": "The {card} is bait: you can take it back for {meld}, with all that is thrown on top.",
    "own_mate": "The {card} goes with your {mate}.",
    "pile_meld": "The {card} completes {meld} in the pile.",
    "pile_mate": "The {card} goes with the {mate} in the pile.",
    "their_meld": "The {card} makes {meld} for an opponent, who picked up the {mate}.",
    "their_mate": "The {card} goes with the {mate} that an opponent picked up.",
    "harmless": "The {card} gives an opponent no play with the cards on view.",
    "safer": "An opponent could still meld the {card} in {ways}, against {count} for the {rival_card}.",
    "more_outs": "This leaves {cards_count} to draw that give you a play, against {count} if you {other}.",
    "opens": "If you {other}, an opponent may lay off the {card}.",
    "sheds": "This leaves {points} in your hand, against {rival_points} if you {other}.",
    "thin_hand": "If you {other}, you have only {cards_count} left to match with the pile, "
    "against {count} otherwise.",
    "few_cards": "An opponent holds only {cards_count}.",
    "low_stock": "The stock is down to {cards_count}.",
}

# Verdicts, which give no reason.
JUDGED = {
    "as_good": "It is about as good to {other}.",
    "as_good_card": "The {card} is about as good.",
    "for_the_game": "The game is near its end, and this gives you more chance of winning it.",
    "no_rival": "No other move comes close.",
    "on_balance": "No one reason stands out, but on balance it looks worse to {other}.",
}

SENTENCES = COUNTED | SHOWN | JUDGED

# What `other` may be.
DEEDS = {
    "draw": "draw from the stock",
    "end": "end the hand",
    "take": "take the {card}",
    "take_down": "take the pile down to the {card}",
    "discard": "discard the {card}",
    "hold": "hold back {cards}",
    "put_down": "put down {cards}",
    "lay_off": "lay off {cards} on {meld}",
    "swap": "swap the {card} for a joker",
    "go_out": "go out now",
}

ROUGH_NOTE = (
    "This review is rough: it goes by rules of thumb, without looking ahead, so only large mistakes show."
)

RATINGS = {
    "best": "The coach’s choice",
    "equal": "About as good",
    "better": "A little better still",
    "worse": "About {points} worse",
    "worse_for_the_game": "Less chance of winning the game",
    "unsure": "Too close for rules of thumb",
}

HABITS = {
    "early_take": "Taking the pile too early",
    "costly_take": "Taking cards that do not pay",
    "missed_take": "Missing a take",
    "feeding": "Feeding the pile",
    "breaking_up": "Throwing cards that would score",
    "missed_bait": "Passing up bait",
    "high_cards": "Holding high cards late",
    "early_meld": "Melding too early",
    "holding_back": "Holding plays back",
    "wrong_meld": "Choosing the weaker meld",
    "missed_out": "Not going out",
    "early_out": "Going out too soon",
    "loose_discard": "Choosing the weaker discard",
}


def filled(sentence: str, blanks: Fact) -> str:
    return sentence.format_map({name: _BLANKS[name](blanks[name]) for name in blanks if name in _BLANKS})


def said(facts: Iterable[Fact]) -> str:
    return " ".join(filled(SENTENCES[fact["kind"]], fact) for fact in facts)


_BLANKS: dict[str, Callable[[Any], str]] = {
    "card": sign_of,
    "rival_card": sign_of,
    "mate": sign_of,
    "cards": signs,
    "meld": signs,
    "points": lambda points: counted(points, "point"),
    "rival_points": lambda points: str(points or "none"),
    "cards_count": lambda count: counted(count, "card"),
    "ways": lambda count: counted(count, "way"),
    "count": lambda count: str(count or "none"),
    "often": lambda tenths: f"{counted(tenths, 'deal')} of 10",
    "seldom": lambda tenths: str(tenths or "hardly any"),
    "other": lambda deed: filled(DEEDS[deed["kind"]], deed),
}
