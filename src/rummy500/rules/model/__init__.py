"""What a game is made of: cards, melds, moves, the rule set, the game and a seat's view."""
