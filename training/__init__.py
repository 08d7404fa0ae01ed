"""Trains Hard's networks by self-play. Not shipped."""
