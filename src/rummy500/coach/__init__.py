"""Hints and reviews, from Hard's judgement of what one seat can see."""

from rummy500.coach.hints import Hint, hint
from rummy500.coach.reviews import Review, review, reviewing

__all__ = ["Hint", "Review", "hint", "review", "reviewing"]
