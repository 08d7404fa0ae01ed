"""All that is a player's own, as a zip that any host can import."""
