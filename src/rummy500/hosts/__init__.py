"""What runs the game: the server, the static site and the terminal. None decides anything about it."""
