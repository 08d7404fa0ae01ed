"""The plainest host: one screen at one table, with a store that answers at once."""

from collections.abc import Callable

from rummy500.rules.model.moves import Move
from rummy500.table import core, duties, log
from rummy500.table.changes import Change, Request
from rummy500.table.features.one_screen import one_screen
from rummy500.table.fields import Fields
from rummy500.table.moment import Moment, this_moment
from rummy500.table.refusals import Refusal, no_table, not_your_seat
from rummy500.table.scene import Scene, caught_up
from rummy500.table.state import Json
from rummy500.table.storage.store import Conflict, Store


class LocalTable:
    """`show` hears of each new scene, once it is stored."""

    def __init__(
        self,
        store: Store,
        game: str,
        player: str,
        show: Callable[[Scene], object] = lambda scene: None,
        clock: Callable[[], Moment] = this_moment,
    ) -> None:
        if (news := store.news(game)) is None:
            raise no_table()
        if (seat := news.table.seat_of(player)) is None:
            raise not_your_seat()
        self.seat, self._store, self._show, self._clock = seat, store, show, clock
        self.line = one_screen.new_line()
        presence = tuple("connected" if each.player else None for each in news.table.seats)
        self.scene = Scene(news.table, log.replay(news.table.rules, news.events), presence)  # type: ignore[arg-type]

    def ask(self, fields: Json, think: Callable[[Callable[[], Json]], Json] = lambda work: work()) -> Json:
        request = Request(self.scene, self.seat, Fields(fields), self._clock())
        try:
            change = core.decide(request, self.line)
            reply = think(change.think) if change.think else change.reply
            if change.errand:
                reply = change.errand(self._store)
                self.catch_up()
            self.commit(change)
        except Conflict:
            self.catch_up()
            return self.ask(fields, think)
        except Refusal as refusal:
            if refusal.code == "stale" and core.was_granted(self._store, request):
                return {}
            raise
        return reply or {}

    def do_duty(self) -> bool:
        """Does one thing that is due, if any is. Ask again at the time of `duties.alarm`."""
        if change := duties.due(self.scene, self._clock()):
            try:
                self.commit(change)
            except Conflict:
                self.catch_up()
        return bool(change)

    def play_computer(
        self, choose: Callable[[duties.ComputerTurn], Move | str] = duties.ComputerTurn.choose
    ) -> bool:
        """Makes one move, if a computer is to move."""
        if turn := duties.computer_turn(self.scene):
            try:
                self.commit(duties.computer_move(self.scene, choose(turn), self._clock()))
            except Conflict:
                self.catch_up()
        return bool(turn)

    def catch_up(self) -> None:
        if (news := self._store.news(self.scene.table.id, self.scene.number)) is None:
            raise no_table()
        for table, hand, event in caught_up(self.scene.hand, news.table, news.events):
            self.scene = Scene(table, hand, self.scene.presence, event)
            self._show(self.scene)

    def commit(self, change: Change) -> None:
        table, (event, hand) = self.scene.table, change.entry or (None, self.scene.hand)
        if change.edit:
            table = self._store.change(table.id, change.edit, event, change.trivial)
        elif event:
            self._store.append([event])
        else:
            return
        self.scene = Scene(table, hand, self.scene.presence, event)
        self._show(self.scene)
