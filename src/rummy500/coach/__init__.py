"""Hints and reviews, from Hard's judgement of what one seat can see. See docs/contributing/computers.md."""

from rummy500.coach.grading import MistakeFacts, grade
from rummy500.coach.hand_reviews import VERSION, HandReview, reviewing_hand
from rummy500.coach.hints import Hint, hint, opinion
from rummy500.coach.report import Review
from rummy500.coach.reviews import explained, review, review_from

__all__ = [
    "VERSION",
    "HandReview",
    "Hint",
    "MistakeFacts",
    "Review",
    "explained",
    "grade",
    "hint",
    "opinion",
    "review",
    "review_from",
    "reviewing_hand",
]
