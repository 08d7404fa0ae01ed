"""A player who speaks the page's protocol, for tests without a browser."""

import json
import secrets
from contextlib import suppress

import httpx
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

PATIENCE_SECONDS = 30


def next_move(table):
    """A legal move from the message alone: take what can be played, else draw and discard."""
    view = table["view"]
    if view["phase"] == "draw":
        takes = table["options"]["takes"]
        playable = [len(takes) - index for index, take in enumerate(takes) if len(take["plays"]) == 1]
        return f"take {playable[-1]}" if playable else "draw"
    return f"discard {view['hand'][-1]}"


class Person:
    """One browser profile."""

    def __init__(self, url, tls=None, **headers):
        self._headers, self._tls = headers, tls
        # Loading the usual authorities takes longer than most tests.
        self.http = httpx.Client(
            base_url=url, headers=headers, trust_env=False, verify=tls or False, timeout=PATIENCE_SECONDS
        )
        self.tabs = []
        self.session()

    @property
    def cookie(self):
        return next(iter(self.http.cookies.jar)).value

    def session(self):
        return self.http.get("/api/session").raise_for_status().json()

    def post(self, path, **body):
        return self.http.post(f"/api/{path}", json=body).json()

    def create(self, mode, **body):
        return self.post("tables", mode=mode, **body)["id"]

    def open(self, table, url=None, **options):
        """Connects without waiting for a message."""
        cookie = "; ".join(f"{cookie.name}={cookie.value}" for cookie in self.http.cookies.jar)
        address = f"ws{str(url or self.http.base_url)[4:]}/api/tables/{table}/live"
        headers = self._headers | {"Cookie": cookie}
        options = {
            "additional_headers": headers,
            "ssl": self._tls,
            "proxy": None,
            "max_queue": None,
        } | options
        self.tabs.append(Tab(connect(address, **options).__enter__()))
        return self.tabs[-1]

    def watch(self, token, url=None):
        address = f"ws{str(url or self.http.base_url)[4:]}/api/watch"
        self.tabs.append(Tab(connect(address, subprotocols=[token], proxy=None, max_queue=None).__enter__()))
        return self.tabs[-1]

    def join(self, table, url=None):
        tab = self.open(table, url)
        tab.until(lambda table: True)
        return tab

    def play(self, mode, **body):
        return self.join(self.create(mode, **body))

    def close(self):
        for tab in self.tabs:
            tab.close()
        self.http.close()


class Tab:
    """One connection. `table` is the latest table message, and `received` every message as sent."""

    def __init__(self, socket):
        self.socket = socket
        self.received, self.events, self.chat = [], [], []
        self.table = None

    def read(self):
        self.received.append(self.socket.recv(PATIENCE_SECONDS))
        message = json.loads(self.received[-1])
        if message["type"] == "table":
            self.table = message
            if message["event"]:
                self.events.append(message["event"] | {"number": message["number"]})
        elif message["type"] == "chat":
            self.chat = message["lines"]
        return message

    def until(self, condition):
        while not (self.table and condition(self.table)):
            self.read()
        return self.table

    def send(self, type, id=None, **fields):
        id = id or secrets.token_hex(8)
        self.socket.send(json.dumps({"type": type, "id": id, **fields}))
        return id

    def reply(self, id):
        while (message := self.read())["type"] != "reply" or message["id"] != id:
            pass
        return message

    def ask(self, type, id=None, **fields):
        return self.reply(self.send(type, id, **fields))

    def do(self, type, **fields):
        reply = self.ask(type, **fields)
        assert "error" not in reply, reply
        return reply

    def refusal(self, type, **fields):
        return self.ask(type, **fields)["error"]["code"]

    def move(self, move):
        return self.do("move", move=move, after=self.table["number"])

    def watch_link(self):
        self.do("watch")
        return self.until(lambda table: table["watch"])["watch"]

    def moves(self):
        return self.do("moves")["moves"]

    def wait_for_turn(self):
        """Also returns when the hand or the game is over."""
        return self.until(lambda table: table["options"] or table["result"] or table["status"] == "over")

    def take_turn(self):
        table = self.table
        if table["view"]["phase"] == "draw":
            self.move(move := next_move(table))
            if move != "draw":
                self.move(table["options"]["takes"][-int(move.split()[1])]["plays"][0]["move"])
        if self.table["options"]:
            self.move(next_move(self.table))

    def finish_hand(self):
        """For a table with no other person."""
        while self.wait_for_turn()["options"]:
            self.take_turn()
        return self.table

    def finish_game(self):
        while self.finish_hand()["status"] != "over":
            self.do("next", hand_number=self.table["view"]["hand_number"])
        return self.table

    def close_code(self):
        with suppress(ConnectionClosed):
            while True:
                self.read()
        return self.socket.close_code

    def close(self):
        self.socket.close()


def gather(host, guests, levels=(), **setup):
    """A table of friends, not yet started. Returns everyone's tabs and the invitation's token."""
    tab = host.play("friends", name="Ann", setup={"seats": [*[None] * len(guests), *levels], **setup})
    token = tab.table["invite"]["url"].rpartition("/")[2]
    names = ("Bob", "Cy", "Di")
    tabs = [
        guest.join(guest.post("invites/sit", token=token, name=name)["id"])
        for guest, name in zip(guests, names, strict=False)
    ]
    return [tab, *tabs], token


def start(tabs):
    tabs[0].do("start")
    catch_up(tabs)


def catch_up(tabs):
    number = max(tab.table["number"] for tab in tabs)
    for tab in tabs:
        tab.until(lambda table: table["number"] >= number)


def finish_hand_together(tabs):
    seated = {tab.table["seat"]: tab for tab in tabs}
    while True:
        catch_up(tabs)
        table = tabs[0].until(lambda table: table["result"] or table["view"]["turn"] in seated)
        catch_up(tabs)
        if table["result"]:
            return table
        seated[table["view"]["turn"]].take_turn()
