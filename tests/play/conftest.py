from itertools import count

import pytest

from support.golfers import Clock, Golfer


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def golfer(clock):
    """Makes players who share a clock."""
    seeds = count()
    return lambda nickname="": Golfer(clock, nickname, next(seeds))


@pytest.fixture
def me(golfer):
    return golfer()
