"""Casual: a sound player with eyes for the top of the pile alone."""

from rummy500.bots.medium import Medium


class Casual(Medium):
    deepest_take = 3
