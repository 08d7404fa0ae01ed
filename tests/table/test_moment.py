from random import SystemRandom


def test_outside_tests_chance_comes_from_the_operating_system(real_chance):
    assert type(real_chance) is SystemRandom
