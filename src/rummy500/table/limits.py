"""The limits that hold on every host. The server adds its own."""

NAME_CHARACTERS = 24
CHAT_CHARACTERS = 300
CHAT_LINES_KEPT = 50
OPENED_HAND_MOVES = 2000
OPENED_NAME_CHARACTERS = 40  # the rest of a name in a file is not shown
REVIEWED_MOVES = 10_000
UNDOS_A_TURN = 100
UNFINISHED_LISTED = 20
