"""Positions with one clearly best idea: the pack, and which one a player gets next."""
