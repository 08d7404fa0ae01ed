"""Every sentence that a reason can be, and how a fact fills its blanks.

A *fact* is plain JSON: a `kind` that names its sentence, and a value for each blank. "This" is always the
better choice, and `other` is the deed that it is compared with.
"""

import re
from collections.abc import Callable, Iterable
from typing import Any

from rummy500.text import counting
from rummy500.text.card_words import sign_of, signs, the_sign
from rummy500.text.sentences import Sentence, say, say_count, spaced

Fact = dict[str, Any]

# Counted in the look-ahead. Of two frequencies, `often` is the higher.
COUNTED = {
    # Translators: in the coach’s reasons, "this" is the better move. Cards differ in gender, so put "it"
    # as "that card". {often} is as in "7 deals of 10", and {seldom} is fewer, as a bare number.
    "feeds": say(
        "Throw {the_card}, and an opponent scores it {when} in {often}, "
        "against {seldom} for {the_rival_card}."
    ),
    "tempts": say(
        "Throw {the_card}, and an opponent picks it up {when} in {often}, "
        "against {seldom} for {the_rival_card}."
    ),
    "opens_layoff": say(
        "If you {other}, an opponent lays off {the_card} {when} in {often}, against {seldom} otherwise."
    ),
    "loses_card": say(
        "If you {other}, an opponent gets {the_card} from the pile {when} in {often}, "
        "against {seldom} otherwise."
    ),
    "loses_pile": say(
        "If you {other}, an opponent takes from the pile {when} in {often}, against {seldom} otherwise."
    ),
    "lets_out": say(
        "If you {other}, an opponent goes out within two turns in {often}, against {seldom} otherwise."
    ),
    "keeps": say(
        "Keep {the_card}, and you score it {when} in {often}, against {seldom} for {the_rival_card}."
    ),
    "scores_later": say("This lets you score {the_card} {when} in {often}, against {seldom} if you {other}."),
    "takes_later": say(
        "This lets you take {the_card} from the pile {when} in {often}, against {seldom} if you {other}."
    ),
    "out_sooner": say("This gets you out within two turns in {often}, against {seldom} if you {other}."),
    "ends_early": say(
        "A longer hand suits you, and if you {other}, it is over within two turns in {often}, "
        "against {seldom} otherwise."
    ),
    "wins_game": say("This wins the game within two turns in {often}, against {seldom} if you {other}."),
    "loses_game": say(
        "If you {other}, you lose the game within two turns in {often}, against {seldom} otherwise."
    ),
    "caught": say(
        "If you {other}, the hand ends within two turns in {often}, and catches you with about {points}, "
        "against {rival_points} otherwise."
    ),
    "scores_more": say(
        "With this you put down about {points} by the end of two more turns, "
        "against {rival_points} if you {other}."
    ),
    "gives_more": say(
        "If you {other}, an opponent puts down about {points} within two turns, "
        "against {rival_points} otherwise."
    ),
    # Translators: {cards} is one or more cards with no article.
    "play_waits": say("There is no hurry: you still score {cards} later in {often}."),
    "take_waits": say("You can leave {the_card} while the pile grows: you still score it in {often}."),
    "comes": say("You get to score {the_card} in {often}."),
    "picks_up_more": say(
        "In the rest of the hand you pick up about {cards_count} from the pile, "
        "against {count} if you {other}."
    ),
    "scores_in_all": say(
        "In the rest of the hand you put down about {points}, against {rival_points} if you {other}."
    ),
    "catches": say("This goes out, and catches an opponent with about {points} in hand."),
    "catches_little": say("Going out now would catch an opponent with only about {points} in hand."),
}

# Read off the position.
SHOWN = {
    "goes_out": say("This goes out, so every card in another hand counts against its holder."),
    "last_turn": say("The hand ends with this turn, and you score {points} more than if you {other}."),
    "ends_hand": say("The stock is empty, so a draw ends the hand while you hold only {points}."),
    "scores": say("This puts down {points}."),
    "scores_now": say("This puts down {points} now, against {rival_points} if you {other}."),
    "pays": say("You must play {the_card} that you took."),
    # Translators: {meld} is a row of cards with no article, as in "4♥ 5♥ 6♥".
    "calls": say("{The_card} fits {meld}, so a call scores it for you and costs no turn."),
    "may_be_called": say("{The_card} fits {meld}, so an opponent can call it and score it."),
    "wins_joker": say("The swap wins you a joker, which stands for any card."),
    "keeps_joker": say("This keeps a joker in your hand, where it can stand for any card."),
    "takes_joker": say("The take brings you a joker, which stands for any card."),
    "only_draw": say("Nothing in the pile can be taken and played."),
    "only_move": say("You have no other move."),
    "take_makes": say("{The_card} from the pile makes {meld}."),
    "take_brings": say("{The_card} makes {meld}, and brings {cards_count} with it."),
    "take_is_idle": say("{The_card} is free to take, but you could not play it now."),
    "draw_outs": say("Of the cards that you might draw, {count} would give you a play."),
    "take_is_heavy": say(
        "Taking {the_card} also brings {cards_count}, worth {points} against you if caught."
    ),
    "fits_table": say("{The_card} fits {meld} on the table."),
    "own_meld": say("{The_card} is part of {meld} in your hand."),
    "own_pile_meld": say("With the pile, {the_card} gives you {meld}."),
    "is_bait": say("{The_card} is bait: you can take it back for {meld}, with all that is thrown on top."),
    # Translators: {mate} is a card of any gender, with no article.
    "own_mate": say("{The_card} goes with your {mate}."),
    "pile_meld": say("{The_card} completes {meld} in the pile."),
    "pile_mate": say("{The_card} goes with {the_mate} in the pile."),
    "their_meld": say("{The_card} makes {meld} for an opponent, who picked up {the_mate}."),
    "their_mate": say("{The_card} goes with {the_mate} that an opponent picked up."),
    "harmless": say("{The_card} gives an opponent no play with the cards on view."),
    "safer": say("An opponent could still meld {the_card} in {ways}, against {count} for {the_rival_card}."),
    "dearer": say(
        "{The_card} is no safer to throw than {the_rival_card}, "
        "and would give an opponent {points}, against {rival_points}."
    ),
    "more_outs": say(
        "This leaves {cards_count} to draw that give you a play, against {count} if you {other}."
    ),
    "opens": say("If you {other}, an opponent may lay off {the_card}."),
    "sheds": say("This leaves {points} in your hand, against {rival_points} if you {other}."),
    "more_to_match": say("This keeps {cards_count} to match with the pile, against {count} if you {other}."),
    "is_claim": say("This keeps your claim on the pile: with {the_card} you can take it for {meld}."),
    "twin": say("You can spare {the_card}, since you hold two."),
    "more_mates": say("{The_card} goes with {cards} in your hand, and {the_rival_card} with fewer cards."),
    "smaller_pile": say("This keeps {the_card} from your opponents, and leaves them a smaller pile."),
    "loner": say("{The_card} goes with none of your cards."),
    "few_cards": say("An opponent holds only {cards_count}."),
    "low_stock": say("The stock is down to {cards_count}."),
}

# Verdicts, which give no reason.
JUDGED = {
    "as_good": say("It is about as good to {other}."),
    "better_to": say("It is better to {deed}."),
    "as_good_card": say("{The_card} is about as good."),
    "for_the_game": say("The game is near its end, and this gives you more chance of winning it."),
    "as_medium": say("The coach is not working here, so this is what Medium would play."),
    "no_rival": say("No other move comes close."),
    "on_balance": say("No one reason stands out, but on balance it looks worse to {other}."),
}

SENTENCES = COUNTED | SHOWN | JUDGED
TOTALS = ("scores_more", "scores_in_all", "gives_more")  # these name no card and no event

# Translators: these fill {when} in the coach’s reasons, after a verb.
_WHEN = {"soon": say("within two turns"), "end": say("before the hand ends")}

# What `other` may be. `wording.py` names moves with some of them.
DEEDS = {
    # Translators: these are infinitive phrases in lower case. Each names a move in a hint, and fills
    # {other} in the coach’s reasons. Build those around an infinitive: {Other} gives it a capital.
    "draw": say("draw from the stock"),
    # Translators: an infinitive phrase.
    "end": say("end the hand"),
    # Translators: an infinitive phrase.
    "take": say("take {the_card}"),
    # Translators: an infinitive phrase.
    "take_down": say("take the pile down to {the_card}"),
    # Translators: an infinitive phrase. {cards_count} is as in "3 cards".
    "take_many": say("take {cards_count}, down to {the_card}"),
    # Translators: an infinitive phrase.
    "discard": say("discard {the_card}"),
    # Translators: an infinitive phrase.
    "hold": say("hold back {cards}"),
    # Translators: an infinitive phrase.
    "put_down": say("put down {cards}"),
    # Translators: an infinitive phrase.
    "lay_off": say("lay off {cards} on {meld}"),
    # Translators: an infinitive phrase.
    "swap": say("swap {the_card} for a joker"),
    # Translators: an infinitive phrase.
    "go_out": say("go out now"),
}

RATINGS = {
    # Translators: how a move compares with the one that the coach would play.
    "best": say("The coach’s choice"),
    "sound": say("A sound choice"),
    "equal": say("About as good"),
    "better": say("A little better still"),
    "worse": say("About {points} worse"),
    "worse_for_the_game": say("Less chance of winning the game"),
}

HABITS = {
    # Translators: the titles of the kinds of mistake that a player makes.
    "early_take": say("Taking the pile too early"),
    "costly_take": say("Taking cards that do not pay"),
    "missed_take": say("Missing a take"),
    "feeding": say("Feeding the pile"),
    "breaking_up": say("Throwing cards that would score"),
    "missed_bait": say("Passing up bait"),
    "high_cards": say("Holding high cards late"),
    "early_meld": say("Melding too early"),
    "holding_back": say("Holding plays back"),
    "wrong_meld": say("Choosing the weaker meld"),
    "missed_out": say("Not going out"),
    "early_out": say("Going out too soon"),
    "loose_discard": say("Choosing the weaker discard"),
}


# Translators: no points, cards or ways, as in "3 points, against none". Write 0 if it would have to agree.
_NONE = say("none")
# Translators: hardly any deals, as in "in 7 deals of 10, against hardly any otherwise".
_HARDLY_ANY = say("hardly any")


def filled(sentence: Sentence, fact: Fact) -> Sentence:
    names = map(str.lower, re.findall("{(.*?)}", sentence))
    return sentence.filled(**{name: _BLANKS[name](fact[name.removeprefix("the_")]) for name in names})


def said(facts: Iterable[Fact]) -> Sentence:
    return spaced(filled(SENTENCES[fact["kind"]], fact) for fact in facts)


_BLANKS: dict[str, Callable[[Any], object]] = {
    "the_card": the_sign,
    "the_rival_card": the_sign,
    "the_mate": the_sign,
    "mate": sign_of,
    "cards": signs,
    "meld": signs,
    "points": counting.points,
    "rival_points": lambda points: points or _NONE,
    "cards_count": counting.cards,
    # Translators: the ways in which a card could be melded.
    "ways": lambda count: say_count("{count} way", "{count} ways", count=count),
    "count": lambda count: count or _NONE,
    # Translators: how often something happens, when the unseen cards are dealt in many ways.
    "often": lambda tenths: say_count("{count} deal of 10", "{count} deals of 10", count=tenths),
    "seldom": lambda tenths: tenths or _HARDLY_ANY,
    "when": _WHEN.__getitem__,
    **dict.fromkeys(("other", "deed"), lambda deed: filled(DEEDS[deed["kind"]], deed)),
}
