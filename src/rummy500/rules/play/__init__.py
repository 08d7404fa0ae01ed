"""What a move does, which moves are legal, and what a hand scores."""
