"""Plays whole hands through the page, by tapping, by dragging or by keyboard alone."""

from rummy500 import Game, Rules
from rummy500.rules.model.cards import FACES
from tests.browser.visitor import name_of


def next_move(table, takes_seen):
    """A greedy move, from what the page was told. `takes_seen` has the ways to pay that it offered."""
    view = table["view"]
    if view["phase"] == "draw":
        takes = table["options"]["takes"]
        useful = [(len(takes) - index, take["plays"]) for index, take in enumerate(takes) if take["plays"]]
        count, takes_seen[:] = useful[0] if useful else (0, [])
        return f"take {count}" if count else "draw"
    if takes_seen:
        return takes_seen.pop(0)["move"]
    seen = {*view["hand"], *(card for meld in view["melds"] for card in meld["cards"])}
    unseen = [card for card in FACES if card not in seen]
    hands = [view["hand"], *([card] for card in unseen[: len(table["seats"]) - 1])]
    position = {"hands": hands, "melds": view["melds"], "phase": "play"}
    moves = Game.from_position(position, Rules(**table["rules"])).legal_moves()
    return str(max(moves, key=lambda move: (move.kind != "discard", len(move.cards), str(move))))


class Tapping:
    def __init__(self, visitor):
        self.visitor, self.page = visitor, visitor.page

    def press(self, target):
        self.visitor.press(target)

    def cards(self, faces):
        """A button for each card, telling twins apart."""
        return [self.visitor.held(face).nth(faces[:index].count(face)) for index, face in enumerate(faces)]

    def put_down(self, kind, faces, number):
        for card in self.cards(faces):
            self.press(card)
        self.press(self.visitor.meld(number) if number else self.visitor.button(kind.title()))

    def skip(self):
        self.press(self.visitor.prompt)

    def play(self, move):
        visitor = self.visitor
        before = visitor.table["number"]
        kind, *words = move.removesuffix(" low").split()
        if kind == "draw":
            is_empty = not visitor.view["stock_size"]
            self.press(visitor.button("Stock"))
            if is_empty:
                self.press(visitor.button("End the hand"))
        elif kind == "take":
            for _ in range(min(2, int(words[0]))):
                self.press(visitor.group("Discard pile").get_by_role("button").nth(-int(words[0])))
        else:
            number = int(words.pop(0)) if kind == "layoff" else 0
            self.put_down(kind, [word[:2] for word in words], number)
        choices = self.page.locator(".choice")
        visitor.until(lambda: visitor.table["number"] > before or choices.count())
        if choices.count():
            meanings = [f"Joker as {name_of(word[3:])}" for word in words if len(word) == len("JK=5H")]
            names = [choice.get_by_role("img").get_attribute("aria-label") for choice in choices.all()]
            meant = max(names, key=lambda name: sum(meaning in name for meaning in meanings))
            self.press(choices.nth(names.index(meant)))
            visitor.until(lambda: visitor.table["number"] > before)

    def take_turn(self):
        """Returns the kinds of move that it made."""
        visitor, owing, kinds = self.visitor, [], set()
        visitor.wait_for_turn()
        while "discard" not in kinds and visitor.table["options"]:
            self.play(move := next_move(visitor.table, owing))
            kinds.add(move.split()[0])
        return kinds

    def finish_hand(self):
        """For a table with no other person. Returns the kinds of move that it made."""
        visitor, kinds = self.visitor, set()
        while True:
            visitor.until(lambda: visitor.table["options"] or visitor.table["result"])
            if visitor.table["result"]:
                return kinds
            self.skip()
            kinds |= self.take_turn()


class Dragging(Tapping):
    def put_down(self, kind, faces, number):
        cards = self.cards(faces)
        for card in cards if len(cards) > 1 else ():
            self.press(card)
        if number:
            return drag(self.page, cards[0], self.visitor.meld(number))
        if kind == "meld":
            return drag(self.page, cards[0], self.visitor.group("Melds"), at=(0.01, 0.5))
        return drag(self.page, cards[0], self.visitor.group("Discard pile"))


class Typing(Tapping):
    def press(self, target):
        """Walks there with the keys that a player has, and presses Enter."""
        for _ in range(60):
            if not (key := target.evaluate(_KEY_TOWARDS)):
                return self.page.keyboard.press("Enter")
            self.page.keyboard.press(key)
        raise AssertionError(f"The keyboard cannot reach {target}")

    def put_down(self, kind, faces, number):
        for card in self.cards(faces):
            self.press(card)
        self.page.keyboard.press(kind[0])

    def skip(self):
        pass


_KEY_TOWARDS = """(target) => {
  const rowOf = (element) => [".melds", ".piles", ".hand"].findIndex((row) => element.closest(row));
  const [here, there] = [rowOf(document.activeElement), rowOf(target)];
  if (target === document.activeElement) return null;
  if (there < 0) return "Tab";
  return here === there ? "ArrowRight" : here < there ? "ArrowDown" : "ArrowUp";
}"""


def drag(page, source, target, at=(0.5, 0.5), meanwhile=lambda: None):
    source.hover(position={"x": 12, "y": 24})  # waits until it has stopped sliding
    end = target.bounding_box()
    page.mouse.down()
    page.mouse.move(end["x"] + end["width"] * at[0], end["y"] + end["height"] * at[1], steps=4)
    meanwhile()
    page.mouse.up()
