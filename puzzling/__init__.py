"""Finds the puzzles in real play."""
