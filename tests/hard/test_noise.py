import pytest

from rummy500.bots.kernel.search import mean_and_noise


def test_worlds_that_come_in_streaks_count_for_less_than_their_number():
    mixed, streaky = [0.0, 10.0] * 32, [0.0] * 32 + [10.0] * 32
    assert mean_and_noise(mixed) == pytest.approx((5, 10 / 63**0.5))
    assert mean_and_noise(streaky) == pytest.approx((5, 10 / 7**0.5))
