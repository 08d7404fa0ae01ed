"""The conversation of `rummy500 play`: shows the game, reads a line, does what it says."""

import sys
import time
from collections.abc import Callable, Sequence
from itertools import groupby
from pathlib import Path

from rummy500.hosts.terminal import choices, coaching, guide, saves
from rummy500.hosts.terminal.keyboard import Keyboard
from rummy500.hosts.terminal.screen import Screen, harmless
from rummy500.hosts.terminal.solo import YOU, BotFailed, Solo
from rummy500.hosts.terminal.table import show_melds, show_scores, show_sheet, show_table
from rummy500.hosts.terminal.words import arranged, signs, told, typed
from rummy500.rules.model.errors import MoveError, illegal
from rummy500.rules.model.moves import Move
from rummy500.rules.model.rule_set import spell_rules
from rummy500.rules.notation.reading import LONGEST_TEXT, moves_in
from rummy500.table.refusals import Refusal

SECONDS_A_TURN = 0.4  # of a computer's, so that the eye can follow


class Dialogue:
    def __init__(self, solo: Solo, file: Path) -> None:
        self.solo, self.keeper, self.names = solo, saves.Keeper(file), solo.setup.names
        self.screen, self.keyboard = Screen(self.names), Keyboard()
        self.by_rank = False
        self.saving_fault = ""
        self.commands: dict[str, Callable[[], None]] = {
            "": self._show_table,
            "table": self._show_table,
            "help": lambda: guide.show_help(self.screen, solo.setup.rules),
            "?": lambda: guide.show_help(self.screen, solo.setup.rules),
            "rules": lambda: guide.show_rules(self.screen, solo.setup.rules, len(self.names)),
            "scores": lambda: show_sheet(self.screen, solo.record(), self.names),
            "review": self._review,
            "hint": self._hint,
            "h": self._hint,
            "undo": self._undo,
            "u": self._undo,
            "sort": self._sort,
            "deck": self._show_deck,
            "next": self._next_hand,
            "resign": self._resign,
            "quit": _quit,
            "exit": _quit,
            "q": _quit,
        }

    def run(self, resumed: bool) -> int:
        """Plays until the game or the input ends. Returns the exit status."""
        try:
            self._greet(resumed)
            self._move_on()
            while not self.solo.is_over:
                self._obey(self.keyboard.read("> "))
        except (EOFError, KeyboardInterrupt):
            self.screen.say()
        except BotFailed as error:
            print(harmless(str(error)), file=sys.stderr)
            return self._part() or 1
        return self._part()

    def _greet(self, resumed: bool) -> None:
        rules = self.solo.setup.rules
        partner = f" {self.names[2]} is your partner." if rules.partners else ""
        self.screen.say(f"Rummy 500 with {', '.join(self.names[1:])}.{partner}", "bold")
        self.screen.say(f"Rules: {spell_rules(rules)}. Type help for the moves, or hint for advice.")
        if resumed:
            self.screen.say("Resuming your saved game. For a fresh one: rummy500 play --new", "yellow")
        self._announce_hand()

    def _part(self) -> int:
        kept = self._save()
        if kept is None:
            print(f"The game could not be kept: {self.saving_fault}", file=sys.stderr)
            return 1
        if self.solo.is_over:
            self.screen.say("Its record, for rummy500 replay and rummy500 review:")
            self.screen.say_whole(harmless(str(kept)))
        else:
            self.screen.say("Your game is saved. To resume it: rummy500 play")
        return 0

    def _obey(self, line: str) -> None:
        """Runs the line's commands, but none after a refusal or the end of the turn."""
        if len(line) > LONGEST_TEXT:
            self.screen.say(f"A line is at most {LONGEST_TEXT} characters long.", "red")
            return
        for text in moves_in(line) or [""]:
            word, between_hands = text.strip().lower(), self.solo.view.turn is None
            try:
                if command := self.commands.get("next" if between_hands and not word else word):
                    command()
                elif word.partition(" ")[0] in ("hint", "h"):
                    self._hint(word.partition(" ")[2])
                elif between_hands:
                    raise illegal("The hand is over. Press Enter for the next one.")
                else:
                    self._play(text)
            except (MoveError, Refusal) as error:
                self.screen.say(f"{error}{' Type help for more.' * (error.code == 'unreadable')}", "red")
                return
            if self.solo.view.turn != YOU or self.solo.is_over:
                if not between_hands and word != "resign":
                    self._move_on()
                return

    def _play(self, text: str) -> None:
        before = self.solo.view
        moves = choices.meanings(before, text)
        if moves[0].kind == "rummy":
            self._call(choices.spelt_out(before, text))
            self._show_table()
            return
        reply = self.solo.ask("move", move=str(moves[0] if len(moves) == 1 else self._ask_which(moves)))
        self._save()
        view = self.solo.view
        if reply.get("forestalled"):
            self._tell_since(len(before.board.history))
            self._show_table()
            raise illegal("That call came first, so your move was not made. It is still your turn.")
        self.screen.row("You", told(view.board.history[-1], view.hand[len(before.hand) :]))
        if view.turn == YOU:
            if view.board.melds != before.board.melds:
                show_melds(self.screen, (meld.cards for meld in view.board.melds))
            self._show_hand()

    def _call(self, text: str) -> None:
        """The caller must name the meld, or the game would do the noticing for them."""
        view = self.solo.view
        if not choices.names_meld(text) and self.solo.may_call and view.board.melds:
            if not (answer := self.keyboard.read("On which meld? ").strip()):
                raise illegal("Nothing was played.")
            text = f"rummy {answer}"
        if plays := self.solo.ask("move", move=text).get("plays"):
            self.solo.ask("move", move=self._ask_which([play["move"] for play in plays]))
        self._save()
        self._tell_since(len(view.board.history))

    def _offer_call(self) -> None:
        """Asks until the player has called, passed or had their try."""
        solo, board = self.solo, self.solo.view.board
        self._save()
        show_melds(self.screen, (meld.cards for meld in board.melds))
        while solo.may_call:
            question = f"Rummy? A meld's number for the {signs(board.pile[-1:])}, or Enter to pass: "
            if not (answer := self.keyboard.read(question).strip().lower()) or answer in ("pass", "n", "no"):
                break
            try:
                if answer in ("quit", "exit", "q", "help", "?", "rules", "table", "scores"):
                    self.commands[answer]()
                else:
                    self._call(choices.as_call(answer))
            except (MoveError, Refusal) as error:
                self.screen.say(str(error), "red")
        solo.ask("wait", wait="pass")

    def _tell_since(self, first: int) -> None:
        for seat, steps in groupby(self.solo.view.board.history[first:], key=lambda step: step.seat):
            self.screen.row(self.names[seat], ", ".join(map(told, steps)))

    def _ask_which(self, moves: Sequence[Move | str]) -> Move | str:
        """The move whose number the player gives, or else whatever move they type."""
        numbered = {str(number): move for number, move in enumerate(moves, 1)}
        for number, move in numbered.items():
            self.screen.row(number, typed(move))
        answer = self.keyboard.read("Which? ").strip()
        if answer not in numbered and " " not in answer:
            raise illegal("Nothing was played.")
        return numbered.get(answer, answer)

    def _move_on(self) -> None:
        """Lets the computers play, then shows the player's turn or the scores."""
        solo = self.solo
        while (seat := solo.view.turn) is not None:
            started, first = time.monotonic(), len(solo.view.board.history)
            if solo.do_what_is_due():
                self._tell_since(first)
            elif seat == YOU:
                break
            elif solo.is_awaited:
                self._offer_call()
            else:
                while solo.view.turn == seat:
                    solo.play_computer()
                if self.keyboard.is_live:
                    time.sleep(max(0.0, started + SECONDS_A_TURN - time.monotonic()))
                self._tell_since(first)
        self._save()
        self._show_table()

    def _save(self) -> Path | None:
        try:
            kept = self.keeper.keep(self.solo)
        except OSError as error:
            if not self.saving_fault:
                self.screen.say(harmless(f"The game cannot be saved, but you can play on: {error}"), "yellow")
            self.saving_fault = harmless(str(error))
            return None
        self.saving_fault = ""
        return kept

    def _announce_hand(self) -> None:
        board = self.solo.view.board
        self.screen.heading(
            f"Hand {board.hand_number}, dealt by {self.names[board.dealer].replace('You', 'you')}"
        )
        self.screen.say(f"Fingerprint {self.solo.hand.fingerprint}", "dim")

    def _show_table(self) -> None:
        view = self.solo.view
        self.screen.say()
        if view.turn is None:
            show_scores(self.screen, view, self.names)
            if view.phase == "hand_over":
                self.screen.say()
                self.screen.say("Press Enter for the next hand, or type review, scores or deck.", "cyan")
        else:
            show_table(self.screen, view, self.names)
            self._show_hand()

    def _show_hand(self) -> None:
        view = self.solo.view
        self.screen.row("Hand", arranged(view.hand, self.by_rank) or "empty: you are floating", held=True)
        if view.turn == YOU:
            self.screen.row("Options", choices.options(view, self.solo.may_call), "cyan")
            if sentence := choices.reminder(view):
                self.screen.row("", sentence, "yellow")

    def _show_deck(self) -> None:
        hand = self.solo.hand
        self.screen.say(f"Fingerprint {hand.fingerprint}")
        if self.solo.view.turn is not None:
            self.screen.say("The deck and the salt behind it are shown once the hand is over.")
            return
        self.screen.say("It is the SHA-256 of this line, the salt and the deck, so no card has moved since:")
        self.screen.say_whole(" ".join((hand.salt, *hand.deck)))

    def _hint(self, about: str = "") -> None:
        if self.solo.view.turn is None:
            raise illegal("The hand is over. Type review to see how you played it.")
        cards = coaching.cards_named(about, self.solo.view)
        hint = self.solo.ask("hint", cards=cards)
        coaching.show_hint(self.screen, hint)
        if cards and hint["options"] and not hint["selection"]:
            self.screen.row("Yours", "You cannot play or discard those cards now.")

    def _review(self) -> None:
        record = self.solo.record().finished()
        if not record.hands:
            raise illegal("There is nothing to review until a hand is over.")
        coaching.show_review(self.screen, coaching.review_of(record, YOU), self.names)

    def _undo(self) -> None:
        self.solo.ask("undo")
        self._save()
        self._show_table()

    def _sort(self) -> None:
        self.by_rank = not self.by_rank
        self._show_hand()

    def _next_hand(self) -> None:
        self.solo.ask("next", hand_number=self.solo.view.board.hand_number)
        self._announce_hand()
        self._move_on()

    def _resign(self) -> None:
        if self.keyboard.read("Give up this game? (yes/no) ").strip().lower() in ("y", "yes"):
            self.solo.ask("resign")
            self.screen.say("You resigned.", "bold")


def _quit() -> None:
    raise EOFError
