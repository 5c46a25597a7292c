"""How large a loss or a turn of luck must be to earn a name."""

from enum import StrEnum

from golf_solver import ESTIMATE_ERROR
from golf_solver.caddie.advice import is_mistake


class Grade(StrEnum):
    """From small to large. Its name is `caddie.grade.<value>` in the catalogue."""

    SLIP = "slip"
    MISTAKE = "mistake"
    BLUNDER = "blunder"


class Fortune(StrEnum):
    """Its name is `caddie.fortune.<value>` in the catalogue."""

    LUCKY = "lucky"
    UNLUCKY = "unlucky"


_LEAST_LOSS = {Grade.BLUNDER: 2.5, Grade.MISTAKE: 1.0, Grade.SLIP: 0.0}
_LEAST_LUCK = 1.0


def error_of(exact: bool) -> float:
    return 0.0 if exact else ESTIMATE_ERROR


def grade_of(lost: float, exact: bool) -> Grade | None:
    """None for a loss too small to matter, or one within an estimate's error."""
    if not is_mistake(lost, exact):
        return None
    # Graded as it is shown, so that "1.0 strokes" never has two names.
    return next(grade for grade, least in _LEAST_LOSS.items() if round(lost, 1) >= least)


def fortune_of(luck: float) -> Fortune | None:
    if abs(round(luck, 1)) < _LEAST_LUCK:
        return None
    return Fortune.LUCKY if luck < 0 else Fortune.UNLUCKY
