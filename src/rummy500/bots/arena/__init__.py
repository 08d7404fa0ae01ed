"""Matches between computer players, behind `rummy500 arena`."""
