"""The limits that hold on every host. The server adds its own."""

ARCHIVE_BYTES = 40_000_000
ARCHIVE_FILES = 20_000
ARCHIVE_UNPACKED_BYTES = 200_000_000
ASKS_AN_HOUR = 12  # for seats, at one table
ASKS_WAITING = 8
OWN_ASKS = 3  # of one player at one table, in an hour
HANDOVERS_A_SEAT = 30  # by approval; taking back has no limit
NAME_CHARACTERS = 24
CHAT_CHARACTERS = 300
CHAT_LINES_KEPT = 50
OPENED_HAND_MOVES = 2000
OPENED_NAME_CHARACTERS = 40  # the rest of a name in a file is not shown
REVIEWED_MOVES = 10_000
PAD_HANDS = 100
PAD_POINTS = 2000  # in one box
PADS_KEPT = 10
SAVED_RULES = 12
UNDOS_A_TURN = 100
UNFINISHED_LISTED = 20
