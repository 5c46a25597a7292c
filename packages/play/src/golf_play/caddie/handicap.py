"""The handicap: the strokes that a player's choices lose a hole, whatever the cards did."""

from collections.abc import Sequence
from enum import StrEnum
from math import dist, sqrt

from msgspec import Struct

from golf_play.caddie.phrases import Phrase, say, tenths

HANDICAP_HOLES = 20
# The trend looks back this many holes, or half of all there are if that is fewer.
_TREND_HOLES, _FEWEST_FOR_A_TREND, _LEAST_CHANGE = 10, 6, 0.2
# An unchanged habit moves the handicap by more standard errors than this about one time in 20.
_STANDARD_ERRORS = 2


class Trend(StrEnum):
    IMPROVING = "improving"
    STEADY = "steady"
    SLIPPING = "slipping"


class Handicap(Struct, frozen=True):
    """Lower is better. With no hole to count, `strokes` is None and `says` tells how to get one."""

    strokes: float | None
    value: str  # as it is shown
    holes: int
    history: tuple[float, ...]  # the handicap after each of those holes, oldest first
    trend: Trend | None
    says: tuple[Phrase, ...]


def handicap(losses: Sequence[float]) -> Handicap:
    """From the `loss_of` each hole that was first finished unaided, oldest first."""
    if not losses:
        return Handicap(None, "–", 0, (), None, (say("caddie.handicap.none"),))
    holes = min(len(losses), HANDICAP_HOLES)
    ends = range(len(losses) - holes + 1, len(losses) + 1)
    spans = (losses[max(0, end - HANDICAP_HOLES) : end] for end in ends)
    history = tuple(round(sum(span) / len(span), 2) for span in spans)
    strokes, trend = history[-1], None
    says = [say("caddie.handicap.about", strokes=tenths(strokes), count=holes)]
    if holes >= _FEWEST_FOR_A_TREND:
        back = min(_TREND_HOLES, holes // 2)
        change = round(strokes - history[-1 - back], 1)
        trend = _trend(change, _noise(losses, back))
        says.append(say(f"caddie.handicap.{trend}", strokes=tenths(abs(change)), count=back))
    return Handicap(strokes, tenths(strokes), holes, history, trend, tuple(says))


def _noise(losses: Sequence[float], back: int) -> float:
    """The standard error of the handicap's change over the latest `back` holes."""
    used = losses[-HANDICAP_HOLES - back :]
    deviation = dist(used, [sum(used) / len(used)] * len(used)) / sqrt(len(used) - 1)
    # The two handicaps are means of `now` and `then` holes, and share some of them.
    now, then = min(len(used), HANDICAP_HOLES), len(used) - back
    return deviation * sqrt(1 / now + 1 / then - 2 * (now - back) / (now * then))


def _trend(change: float, noise: float) -> Trend:
    if abs(change) < max(_LEAST_CHANGE, _STANDARD_ERRORS * noise):
        return Trend.STEADY
    return Trend.IMPROVING if change < 0 else Trend.SLIPPING
