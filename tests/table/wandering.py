"""A host with nothing but the core, at which people do whatever a page can, in a seeded order."""

import json
import re
from io import BytesIO
from random import Random
from zipfile import ZipFile

from rummy500 import api
from rummy500.rules.model.game import board_of, hands_of
from rummy500.table import core, log, seating, unasked
from rummy500.table.changes import Request
from rummy500.table.features.one_screen import one_screen
from rummy500.table.fields import Fields
from rummy500.table.moment import Moment
from rummy500.table.refusals import Refusal
from rummy500.table.scene import Scene, caught_up
from rummy500.table.state import Player
from rummy500.text.card_words import sign_of

ABSENT_SECONDS = 60
# Not cards in words, which is how a refusal says what would fit a meld.
_CARDS = re.compile(r"\b[2-9TJQKA][SHDC]\b|(?:10|[2-9JQKA])[♠♥♦♣]")


class Wanderers:
    """Every message and answer is checked for cards that its reader may not see. The game has one deck."""

    def __init__(self, store, seed, mode, **setup):
        self.store, self.chance, self.now, self.requests = store, Random(seed), 1e9, 0
        self.lines, self.left, self.done = {}, {}, set()  # connections' players; when each went; what worked
        self.scene, self.uncovered, self.seen = None, None, {}  # `seen` has each deal's cards that lay open
        self.lay(mode, **setup)

    @property
    def moment(self):
        return Moment(self.now, self.chance)

    @property
    def table(self):
        return self.scene.table

    def lay(self, mode, seats, **setup):
        switches = {
            "target": 100,
            "rummy_call": self.chance.random() < 0.6,
            "opening": self.chance.choice([0, 0, 30]),
            "partners": len(seats) == 3 and self.chance.random() < 0.5,
        }
        setup |= {"seats": seats, "switches": switches}
        self.open(self.call("ann", "POST", "tables", mode=mode, name="Ann", setup=setup)["id"])

    def open(self, game):
        """As after a restart."""
        table, events, _ = self.store.news(game)
        self.lines, self.started = {}, self.now
        self._adopt(table, log.replay(table.rules, events))
        self.settle()

    def connect(self, player):
        if self.table.seat_of(player) is None:
            return None
        resumed, self.requests = not self.lines, self.requests + 1
        self.lines[line := f"line{self.requests}"] = player
        self.settle(resumed)
        return line

    def leave(self, line):
        self.left[self.lines.pop(line)] = self.now
        self.settle()

    def sit(self, player):
        self._tried("sit", self.store.change, self.table.id, self._with_guest(player))
        self.settle()

    def told(self, line):
        return one_screen.message_for(self.scene, self.table.seat_of(self.lines[line]), line)

    def ask(self, line, kind, /, **fields):
        """The reply, or None if it is refused. Any other error is a fault."""
        self.requests += 1
        asked = Fields({"type": kind, "id": str(self.requests), "after": self.scene.number} | fields)
        request = Request(self.scene, self.table.seat_of(self.lines[line]), asked, self.moment)

        def answer():
            change = core.decide(request._replace(screen=line))
            reply = change.in_store(self.store) if change.in_store else change.reply
            self._check(reply, self._seat_seen(line), looks_back=kind == "scores")
            assert not change.think or self._seat_seen(line) == self.scene.hand.game.turn
            if kind == "show":
                self.uncovered = self._turn_on(line)
            self._commit(change)
            return reply or {}

        reply = self._tried(kind, answer)
        self.settle()
        return reply

    def call(self, player, method, address, **body):
        path, _, query = address.partition("?")
        route, fields = api.find(method, path, query)
        known = Player(player, "", {})
        call = api.Call(self.store, known, Fields(body | fields), self.moment, connected=self._connected)

        def answer():
            given = route.answer(call)
            if isinstance(given, api.File):
                return _text_of(given)
            return {name: part for name, part in given.items() if name != "cards"}  # every card's name

        given = self._tried(f"{method} {route.path}", answer)
        if self.scene:
            self._check(given, None, looks_back=self.table.hand_start > 1 or path == "records/archive")
            self.settle()
        return given

    def wait(self, seconds):
        """Time passes, and the host keeps every alarm."""
        end = self.now + seconds
        while (alarm := unasked.alarm(self.scene)) and alarm <= end:
            self.now = max(self.now, alarm)
            self.settle()
            assert unasked.alarm(self.scene) != alarm, "an alarm that changes nothing would ring for ever"
        self.now = end
        self.settle()

    def settle(self, resumed=False):
        news = self.store.news(self.table.id, self.scene.number)
        for step in caught_up(self.scene.hand, news.table, news.events):
            self._adopt(*step)
        for _ in range(2000):
            if change := unasked.due(self.scene, self.moment, resumed):
                self._commit(change)
            elif turn := unasked.computer_turn(self.scene):
                self._commit(unasked.computer_move(self.scene, turn.choose(), self.moment))
            else:
                return
            resumed = False
        raise AssertionError("The table never comes to rest.")

    def _with_guest(self, player):
        return lambda table: seating.with_guest(table, player, player.title(), self.moment)

    def _connected(self, table):
        return set(self.lines.values())

    def _tried(self, name, work, *arguments):
        try:
            answer = work(*arguments)
        except Refusal:
            return None
        self.done.add(name)
        return answer

    def _commit(self, change):
        table, (event, hand) = self.table, change.entry or (None, self.scene.hand)
        if change.edit:
            table = self.store.change(table.id, change.edit, event, trivial=True)
        elif event:
            self.store.append([event])
        self._adopt(table, hand, event)

    def _adopt(self, table, hand, event=None):
        self.lines = {
            line: player for line, player in self.lines.items() if table.seat_of(player) is not None
        }
        scene = Scene(
            table, hand, tuple(self._presence(seat.player, table.pace.days) for seat in table.seats), event
        )
        is_news, self.scene = scene != self.scene, scene
        for line in self.lines if is_news else ():
            self._check(self.told(line), self._seat_seen(line))
        self.scene = scene._replace(event=None)

    def _presence(self, player, over_days):
        if player is None or player in self.lines.values():
            return player and "connected"
        gone_for = self.now - max(self.left.get(player, 0), self.started)
        return "away" if over_days or gone_for < ABSENT_SECONDS else "absent"

    @property
    def dealt_at(self):
        events = self.store.news(self.table.id).events
        return events[0].at if events else self.now

    def _turn_on(self, line):
        hand = self.scene.hand
        return line, hand.salt, sum(step.move.kind == "discard" for step in board_of(hand.game).history)

    def _seat_seen(self, line):
        """Whose hand the connection may see."""
        if not self.table.shared:
            seat = self.table.seat_of(player := self.lines[line])
            handovers = self.table.seats[seat].holders.handovers
            came_since_the_deal = handovers and handovers[-1].at > self.dealt_at
            return None if came_since_the_deal and handovers[0].former != player else seat
        turn = self.scene.hand.game.turn
        is_shown = turn is not None and self.uncovered == self._turn_on(line)
        return turn if is_shown and not self.table.level_at(turn) else None

    def _check(self, answer, seat, looks_back=False):
        """What looks back at finished hands may name any card, so only the deal's salt gives it away."""
        hand = self.scene.hand
        if not hand or hand.game.turn is None:
            return
        text, board = json.dumps(answer, ensure_ascii=False), board_of(hand.game)
        assert hand.salt not in text
        seen = self.seen.setdefault(hand.salt, set())
        seen |= {*board.pile, *(card for meld in board.melds for card in meld.cards)}
        seen |= {card for step in board.history for card in (*step.move.cards, *step.taken)}
        secret = set(hand.deck) - seen - set(() if seat is None else hands_of(hand.game)[seat])
        words = {word for card in secret for word in (card, sign_of(card))}
        assert looks_back or not words.intersection(_CARDS.findall(text)), text


def _text_of(file):
    data = file.data if isinstance(file.data, bytes) else b"".join(file.data)
    if file.name.endswith(".zip"):
        with ZipFile(BytesIO(data)) as archive:
            data = b"".join(map(archive.read, archive.namelist()))
    return data.decode()
