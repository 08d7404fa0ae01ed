"""Moves at a table, and previews of them."""
