"""What each sound is: a few notes, on four instruments."""

from typing import NamedTuple, TypeAlias

from golf_art.instruments import BELL, KNOCK, MARIMBA, SWISH, Instrument
from golf_core import Result

_MAJOR = (0, 2, 4, 5, 7, 9, 11)
_SCALE_STEPS = 15


class Note(NamedTuple):
    instrument: Instrument
    pitch: int  # semitones above middle C
    start: float = 0  # seconds
    loudness: float = 1


Tune: TypeAlias = tuple[Note, ...]


def _melody(instrument: Instrument, pitches: tuple[int, ...], start: float, gap: float) -> Tune:
    return tuple(Note(instrument, pitch, start + i * gap, 0.7) for i, pitch in enumerate(pitches))


def run_note(run: int) -> Tune:
    """Up a major scale for two octaves, then by semitones, so the 35th card is not shrill."""
    step = run - 1
    octave, degree = divmod(min(step, _SCALE_STEPS - 1), len(_MAJOR))
    pitch = 12 * octave + _MAJOR[degree] + max(0, step - _SCALE_STEPS + 1)
    return Note(MARIMBA, pitch, loudness=1 - pitch / 80), Note(SWISH, 40, loudness=0.25)


DRAW = (Note(SWISH, 36, loudness=0.8), Note(KNOCK, -3, 0.07, 0.35))
DEAL = tuple(Note(SWISH, 34 + i % 4 * 2, i * 0.085, 0.45) for i in range(9))
UNDO = (Note(KNOCK, 14, loudness=0.5), Note(KNOCK, 7, 0.07, 0.5), Note(SWISH, 30, loudness=0.3))
REFUSAL = (Note(KNOCK, -7, loudness=0.9), Note(KNOCK, -9, 0.11, 0.8))
HINT = (Note(BELL, 19, loudness=0.4), Note(BELL, 26, 0.09, 0.35))

# Every result opens with the ball rattling into the cup, once the last card has landed.
_CUP = tuple(Note(KNOCK, 16 - 3 * i, at, 0.6) for i, at in enumerate((0.2, 0.3, 0.37, 0.42)))
_FANFARE = _melody(MARIMBA, (7, 12, 16, 19, 16, 19), 0.55, 0.11)
_CHORD = _melody(BELL, (0, 12, 16, 19, 24), 1.25, 0.012)
_TWINKLES = tuple(
    Note(BELL, p, 1.6 + i * 0.08, 0.25) for i, p in enumerate((28, 31, 36, 31, 36, 40))
)
_OVER_PAR = _melody(MARIMBA, (7, 4, 0), 0.6, 0.19)
_RESULTS = {
    Result.HOLE_IN_ONE: _FANFARE + _CHORD + _TWINKLES,
    Result.ALBATROSS: _melody(BELL, (7, 12, 16, 19, 24, 28), 0.55, 0.1),
    Result.EAGLE: _melody(BELL, (7, 12, 16, 19, 24), 0.55, 0.1),
    Result.BIRDIE: _melody(BELL, (12, 16, 19), 0.55, 0.11),
    Result.PAR: _melody(MARIMBA, (7, 12), 0.6, 0.15),
}


def result_tune(result: Result) -> Tune:
    return _CUP + _RESULTS.get(result, _OVER_PAR)
