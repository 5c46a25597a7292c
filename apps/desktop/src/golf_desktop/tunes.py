"""The tunes are in `golf_art`, which the browser shares. These names stay for older programs."""

from golf_art.instruments import BELL, KNOCK, MARIMBA, SWISH, Instrument
from golf_art.tunes import DEAL, DRAW, HINT, REFUSAL, UNDO, Note, Tune, result_tune, run_note

__all__ = [
    "BELL",
    "DEAL",
    "DRAW",
    "HINT",
    "KNOCK",
    "MARIMBA",
    "REFUSAL",
    "SWISH",
    "UNDO",
    "Instrument",
    "Note",
    "Tune",
    "result_tune",
    "run_note",
]
