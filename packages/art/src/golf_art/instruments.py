"""How each instrument sounds, as the numbers from which a front end works out its samples."""

from enum import StrEnum, auto
from typing import NamedTuple


class Instrument(StrEnum):
    MARIMBA = auto()
    BELL = auto()
    KNOCK = auto()
    SWISH = auto()


MARIMBA, BELL, KNOCK, SWISH = Instrument


class Struck(NamedTuple):
    """Sine waves that die away. Each overtone rings for `seconds` divided by its multiple."""

    seconds: float
    overtones: tuple[tuple[float, float], ...]  # multiples of the pitch, with their strengths


RATE = 22_050  # samples a second
MIDDLE_C = 261.63  # hertz

STRUCK = {
    MARIMBA: Struck(0.55, ((1.0, 1.0), (4.0, 0.25), (9.2, 0.05))),
    BELL: Struck(1.1, ((1.0, 0.8), (2.0, 0.3), (4.2, 0.08))),
    KNOCK: Struck(0.12, ((1.0, 1.0), (2.3, 0.45), (3.9, 0.15))),
}
DIES_BY = 6  # A tone ends at e to minus this power, too faint for the cut to be heard.
ATTACK = 0.0025  # seconds; an abrupt start would click

# A swish is noise through a filter that rings a little at the pitch.
SWISH_SECONDS = 0.1
SWISH_DAMPING = 0.35  # The ringing falls by e to minus this power with each sample.
SWISH_SWELL = 0.6  # The noise follows sin²(π·t^swell) as t runs from 0 to 1.

LEVEL = 0.4  # of full scale, which leaves room for the sounds that overlap in a fast run
MOST = 1.5  # A tune that peaks above this, before `LEVEL`, is scaled down to it.
VOLUME_POWER = 2  # The gain is the volume to this power, because the ear hears by ratio.


def hertz(pitch: int) -> float:
    """`pitch` is in semitones above middle C."""
    return MIDDLE_C * 2 ** (pitch / 12)
