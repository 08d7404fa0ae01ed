"""Sentences, card names and counting words. They are not rules."""
