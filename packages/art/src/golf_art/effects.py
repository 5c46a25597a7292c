"""The sounds, sparks and pauses as plain values, for a page to take as JSON."""

from golf_art import instruments, pauses, sparks, tunes
from golf_core import Result
from golf_core.board import COLUMNS, ROWS


def effects() -> dict[str, object]:
    """A note is `[instrument, pitch, start, loudness]`. `runs` and `bursts` count from 1."""
    return {
        "sound": _sound(),
        "tunes": {
            "draw": _notes(tunes.DRAW),
            "deal": _notes(tunes.DEAL),
            "undo": _notes(tunes.UNDO),
            "refusal": _notes(tunes.REFUSAL),
            "hint": _notes(tunes.HINT),
        },
        "runs": [_notes(tunes.run_note(run)) for run in range(1, COLUMNS * ROWS + 1)],
        "results": {result.value: _notes(tunes.result_tune(result)) for result in Result},
        "sparks": {
            "seconds": sparks.SECONDS,
            "scatter": sparks.SCATTER,
            "bursts": [sparks.burst(size)._asdict() for size in range(1, sparks.LARGEST + 1)],
        },
        "pauses": {"tune": pauses.TUNE, "result": pauses.RESULT, "clear": pauses.CLEAR},
    }


def _sound() -> dict[str, object]:
    return {
        "rate": instruments.RATE,
        "middle_c": instruments.MIDDLE_C,
        "struck": {name.value: sound._asdict() for name, sound in instruments.STRUCK.items()},
        "dies_by": instruments.DIES_BY,
        "attack": instruments.ATTACK,
        "swish": {
            "seconds": instruments.SWISH_SECONDS,
            "damping": instruments.SWISH_DAMPING,
            "swell": instruments.SWISH_SWELL,
        },
        "level": instruments.LEVEL,
        "most": instruments.MOST,
        "volume_power": instruments.VOLUME_POWER,
    }


def _notes(tune: tunes.Tune) -> list[tuple[str, int, float, float]]:
    return [
        (note.instrument.value, note.pitch, round(note.start, 3), round(note.loudness, 3))
        for note in tune
    ]
