"""Every stated limit. Those marked "per client" count by network address and grow with --limit-scale."""

from typing import NamedTuple


class Rate(NamedTuple):
    per_second: float
    burst: float


NAME_CHARACTERS = 24
CHAT_CHARACTERS = 300
CHAT_LINES_KEPT = 50
MESSAGE_BYTES = 4096  # a request's body, or a WebSocket message
MESSAGE_NESTING = 5
UNREAD_BYTES = 2**20  # a connection that falls further behind is dropped
REQUEST_SECONDS = 10  # to send a whole HTTP request

CONNECTION_MESSAGES = Rate(60, 180)
CONNECTION_CHAT = Rate(1, 10)
CONNECTION_REFUSALS = Rate(1, 30)  # for speed; beyond this the connection is closed
SEAT_CONNECTIONS = 8  # one more drops the oldest


# Per client.
CLIENT_CONNECTIONS = 64  # WebSockets
CLIENT_SOCKETS = 256  # other TCP connections
CLIENT_MESSAGES = Rate(200, 600)
CLIENT_REQUESTS = Rate(50, 600)
CLIENT_TABLES = Rate(1 / 10, 60)
CLIENT_PLAYERS = Rate(1 / 10, 60)
CLIENT_HINTS = 2  # being worked out at once

QUEUED_HINTS = 16  # more are refused
QUEUED_HARD_TURNS = 64  # a table queues one move at most; beyond this, new Hard tables are refused
UNDOS_A_TURN = 100
UNFINISHED_LISTED = 20
LINKS_KEPT = 10
LINK_DAYS = 7

ABSENT_SECONDS = 60
IDLE_TABLE_SECONDS = 90  # without a connection, before it leaves memory
DATABASE_SECONDS = 10
