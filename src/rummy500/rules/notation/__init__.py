"""Reads moves as people type them."""
