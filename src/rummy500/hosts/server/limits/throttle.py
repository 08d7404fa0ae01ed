"""Counts what each client does, against limits.py."""

import asyncio
import ipaddress
import time
from collections import defaultdict
from functools import lru_cache

from starlette.requests import HTTPConnection

from rummy500.hosts.server.limits import limits
from rummy500.hosts.server.limits.limits import Rate
from rummy500.table.refusals import Refusal
from rummy500.text.sentences import Sentence, say

_REMEMBERED = 20_000


class Bucket:
    def __init__(self, rate: Rate, sentence: Sentence, scale: float = 1) -> None:
        self._rate, self._sentence = Rate(rate.per_second * scale, rate.burst * scale), sentence
        self._left, self._at = self._rate.burst, time.monotonic()

    def allows(self, amount: int = 1) -> bool:
        now = time.monotonic()
        self._left = min(self._rate.burst, self._left + (now - self._at) * self._rate.per_second)
        self._at = now
        allowed = self._left >= amount
        self._left -= amount * allowed
        return allowed

    def spend(self, amount: int = 1) -> None:
        if not self.allows(amount):
            raise Refusal("too_fast", self._sentence)


class Room:
    """Counts what is under way inside `with`, and refuses one too many."""

    def __init__(self, most: float, sentence: Sentence) -> None:
        self._left, self._sentence = most, sentence

    def __enter__(self) -> None:
        if self._left < 1:
            raise Refusal("busy", self._sentence)
        self._left -= 1

    def __exit__(self, *_: object) -> None:
        self._left += 1


_CROWDED = say("Many players on your network are asking at once. Try again in a moment.")
TOO_FAST = say("That was too much at once. Wait a moment and try again.")


class Client:
    def __init__(self, scale: float) -> None:
        self.requests = Bucket(limits.CLIENT_REQUESTS, TOO_FAST, scale)
        self.files = Bucket(limits.CLIENT_FILES, TOO_FAST, scale)
        self.handling = asyncio.Semaphore(int(limits.CLIENT_MESSAGES_AT_ONCE * scale))
        self.messages = Bucket(limits.CLIENT_MESSAGES, TOO_FAST, scale)
        self.tables = Bucket(limits.CLIENT_TABLES, say("That is a lot of new games. Wait a minute."), scale)
        self.players = Bucket(
            limits.CLIENT_PLAYERS, say("Too many new players from here. Wait a minute."), scale
        )
        self.connections_left = limits.CLIENT_CONNECTIONS * scale
        self.lookups = Bucket(limits.CLIENT_LOOKUPS, _CROWDED, scale)
        self.long_jobs = Bucket(limits.CLIENT_LONG_JOBS, _CROWDED, scale)
        self.jobs = Room(limits.CLIENT_JOBS * scale, _CROWDED)
        self.places = defaultdict[object, asyncio.Semaphore](lambda: asyncio.Semaphore(limits.CLIENT_PLACES))


class Pace:
    """One player's allowances."""

    def __init__(self, scale: float) -> None:
        self.messages = Bucket(limits.PLAYER_MESSAGES, TOO_FAST, scale)
        self.arrangements = Bucket(limits.PLAYER_ARRANGEMENTS, TOO_FAST, scale)
        self.chat = Bucket(limits.PLAYER_CHAT, say("Let the others get a word in."))
        self.hints = Room(limits.PLAYER_HINTS, say("A hint is already on its way."))
        self.jobs = Room(
            limits.PLAYER_JOBS, say("Your other requests are still being worked on. Try again in a moment.")
        )
        self.long_jobs = Bucket(limits.PLAYER_LONG_JOBS, say("That is a lot at once. Wait a minute."), scale)
        self.refusals = Bucket(limits.PLAYER_REFUSALS, TOO_FAST)


class Clients:
    def __init__(self, scale: float) -> None:
        self._clients = lru_cache(_REMEMBERED)(lambda _key: Client(scale))
        self._paces = lru_cache(_REMEMBERED)(lambda _player: Pace(scale))

    def of(self, connection: HTTPConnection) -> Client:
        return self._clients(client_key(connection.client.host if connection.client else ""))

    def pace_of(self, player: str) -> Pace:
        return self._paces(player)


def client_key(host: str) -> str:
    """One IPv6 client has a whole /64 to choose addresses from."""
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))
