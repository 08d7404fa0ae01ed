"""The kinds of game, and how a table is laid for each."""
