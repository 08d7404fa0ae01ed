"""A table of friends before its first deal, and its chat."""
