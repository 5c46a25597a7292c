"""How long a running replay stays on each position."""

SPEEDS = (1, 2, 4, 0.5)
FIRST_WAIT = 0.3  # seconds from pressing Play to the first move

_MOVE, _DEAL, _RESULT = 0.8, 1.6, 3.2
_MISTAKE = 7.0  # there is an explanation to read


def seconds_at(step: int, last_step: int, *, marked: bool = False) -> float:
    """At speed 1. A position is `marked` if the review points at the move about to be made."""
    if marked:
        return _MISTAKE
    if step == last_step:
        return _RESULT
    return _MOVE if step else _DEAL
