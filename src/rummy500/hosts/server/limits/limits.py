"""The server's limits. Those marked "per client" count by network address and grow with --limit-scale."""

from typing import NamedTuple


class Rate(NamedTuple):
    per_second: float
    burst: float


MESSAGE_BYTES = 4096  # a request's body, or a WebSocket message
MESSAGE_NESTING = 5
UNREAD_BYTES = 2**20  # a connection that falls further behind is dropped
CONNECTION_BYTES = Rate(16 * 2**10, 32 * 2**10)  # grows with --limit-scale; beyond it, dropped
COOLING_SECONDS = 1  # a flooding connection is left unread this long, so that it cannot start again at once
REQUEST_SECONDS = 10  # to send an HTTP request, and the longest pause in its body
SLOWEST_BODY_BYTES = 2**10  # each so many bytes of a body add a second

# Over all of a player's connections, so that connecting again gains nothing.
PLAYER_MESSAGES = Rate(60, 180)  # this and the next grow with --limit-scale
PLAYER_ARRANGEMENTS = Rate(5, 60)  # each is a commit of its own
PLAYER_CHAT = Rate(1, 10)
PLAYER_REFUSALS = Rate(1, 30)  # for speed; beyond this the connection is closed
PLAYER_HINTS = 2  # under way
PLAYER_JOBS = 6  # lookups and long jobs under way
PLAYER_LONG_JOBS = Rate(1 / 10, 50)  # reviews, exports, and each MB of a file over QUICK_RECORD_BYTES
WAITING_MESSAGES = 32  # on one connection; it is not read until there is room
SEAT_CONNECTIONS = 8  # one more drops the oldest

# Per client.
CLIENT_CONNECTIONS = 64  # WebSockets
CLIENT_SOCKETS = 256  # other TCP connections
CLIENT_MESSAGES = Rate(200, 600)
CLIENT_MESSAGES_AT_ONCE = 2  # the rest wait, so that one client cannot fill the queue for the disk
CLIENT_REQUESTS = Rate(60, 600)
CLIENT_FILES = Rate(200, 5000)  # a first load of the page asks for about a hundred
CLIENT_TABLES = Rate(1 / 10, 60)
CLIENT_PLAYERS = Rate(1 / 10, 60)
CLIENT_LOOKUPS = Rate(10, 300)  # of statistics and records
CLIENT_LONG_JOBS = Rate(1 / 2, 150)
CLIENT_JOBS = 128  # hints, lookups and long jobs under way
CLIENT_PLACES = 2  # in the queue for each kind, whatever the scale; its other jobs wait their turn

QUEUED_JOBS = 64  # of each kind; beyond this, new ones are refused
QUEUED_HARD_TURNS = 64  # a table queues one move at most; beyond this, new Hard tables are refused
IDLE_JOBS = Rate(1 / 2, 60)  # hands reviewed unasked, for all players together and one at a time
QUICK_RECORD_BYTES = 100_000
WATCHERS = 50  # at one table
WATCHER_UNREAD = 200  # messages; a watcher who falls further behind is dropped
WATCHER_PINGS = Rate(1, 20)
NOTICES_AT_ONCE = 8
NOTICES_WAITING = 2000  # beyond this, new ones are dropped

LINKS_KEPT = 10
LINK_DAYS = 7

ABSENT_SECONDS = 60
IDLE_TABLE_SECONDS = 90  # without a connection, before it leaves memory
DATABASE_SECONDS = 10
TICK_SECONDS = 0.5  # how often tables notice the time
