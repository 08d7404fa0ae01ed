"""Trying a decision again."""
