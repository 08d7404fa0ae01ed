"""People who play whole games together, under rules with no jokers."""

import asyncio
from collections.abc import Callable, Sequence
from typing import NamedTuple

from benchmarks.serving.people import Json, Person, Tab
from rummy500.rules.model.cards import Cards
from rummy500.rules.model.shapes import PLAIN_SHAPES
from rummy500.rules.play.new_melds import new_melds

Policy = Callable[[Json], str]


def eager(table: Json) -> str:
    """Takes and plays all that it can, so that games end."""
    view = table["view"]
    if view["phase"] == "draw":
        takes = table["options"]["takes"]
        counts = [len(takes) - place for place, take in enumerate(takes) if len(take["plays"]) == 1]
        return f"take {counts[0]}" if counts else "draw"
    hand, owed = tuple(view["hand"]), view["owed"]
    plays: list[tuple[str, Cards]] = [("meld", cards) for cards in new_melds(hand, PLAIN_SHAPES)]
    for number, meld in enumerate(view["melds"], 1):
        fitting = (way.added for way in PLAIN_SHAPES.extensions(tuple(meld["cards"])))
        plays += [(f"layoff {number}", cards) for cards in fitting if cards[0] in hand]
    moves = (f"{start} {' '.join(cards)}" for start, cards in plays if not owed or owed in cards)
    return next(moves, f"discard {hand[0]}")


def idle(table: Json) -> str:
    """Never scores, so that a game never ends."""
    return "draw" if table["view"]["phase"] == "draw" else f"discard {table['view']['hand'][0]}"


class Played(NamedTuple):
    game: str
    number: int
    request: str
    move: str


class Party:
    """The people hold the first seats."""

    def __init__(
        self, people: Sequence[Person], policy: Policy = eager, on_table: Callable[[Json], None] | None = None
    ) -> None:
        self.people, self._policy, self._on_table = people, policy, on_table
        self.tabs: list[Tab] = []
        self.games: list[str] = []
        self.repeats = 0

    async def gather(self, levels: Sequence[str] = (), target: int = 500) -> "Party":
        host, *guests = self.people
        setup = {"seats": [*[None] * len(guests), *levels], "switches": {"target": target}, "hints": True}
        game = host.request("tables", mode="friends" if guests else "custom", name="Host", setup=setup)["id"]
        if guests:
            lobby = Tab(host, game)
            token = (await lobby.reach(0))["invite"]["url"].rpartition("/")[2]
            for guest in guests:
                guest.request("invites/sit", token=token, name="Guest")
            await lobby.ask("start")
            lobby.close()
        await self._sit(game)
        return self

    async def next_turn(self, again: bool = True) -> Tab | None:
        """The tab that is to move, after any computers, deal and rematch. None if the last game is over."""
        while True:
            table = max((tab.table for tab in self.tabs), key=lambda table: int(table["number"]))
            view = table["view"]
            if table["status"] == "over":
                if not again:
                    return None
                accepted = [await tab.ask("rematch") for tab in self.tabs]
                await self._sit(accepted[0]["table"])
                continue
            if table["result"]:
                await asyncio.gather(*(tab.ask("next", hand_number=view["hand_number"]) for tab in self.tabs))
            elif mover := next((tab for tab in self.tabs if tab.table["seat"] == view["turn"]), None):
                await mover.reach(table["number"])
                return mover
            await self.tabs[0].reach(table["number"] + 1)

    async def move(self, tab: Tab) -> Played:
        """Returns once the mover has the answer and everyone has seen the move."""
        move, number = self._policy(tab.table), tab.table["number"]
        reply = await tab.ask("move", move=move, after=number)
        for other in self.tabs:
            await other.reach(number + 1)
        return Played(self.games[-1], number + 1, reply["id"], move)

    async def turn(self) -> Tab:
        tab = await self.next_turn()
        assert tab
        return tab

    def leave(self) -> None:
        for tab in self.tabs:
            self.repeats += tab.repeats
            tab.close()

    async def _sit(self, game: str) -> None:
        self.leave()
        self.games.append(game)
        self.tabs = [Tab(person, game, self._on_table) for person in self.people]
        for tab in self.tabs:
            await tab.reach(1)
