from random import Random

import pytest

from golf_play.caddie import Trend, handicap


def trends(*means):
    """Of 400 players, whose losses vary about these means as widely as real ones do."""
    chance = Random(1)
    players = ([chance.gammavariate(3, mean / 3) for mean in means] for _ in range(400))
    return [handicap(losses).trend for losses in players]


@pytest.mark.parametrize("holes", [6, 12, 20, 25, 60])
def test_an_unchanged_habit_is_seldom_called_a_trend(holes):
    assert trends(*[4.5] * holes).count(Trend.STEADY) >= 372


def test_a_changed_habit_is_called_one():
    assert trends(*[6] * 20, *[1.5] * 10).count(Trend.IMPROVING) >= 320
    assert trends(*[1.5] * 20, *[6] * 10).count(Trend.SLIPPING) >= 320
