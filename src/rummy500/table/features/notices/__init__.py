"""What a player must hear of while they are not looking."""
