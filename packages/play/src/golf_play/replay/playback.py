"""Where a replay stands: which hole, after how many of its moves, and whether it is running."""

from itertools import accumulate

from golf_core import Hole, State
from golf_play.replay.pacing import FIRST_WAIT, SPEEDS, seconds_at


def hole_of_interest(state: State) -> int:
    """The first; but in the middle of a round, the one just played."""
    played = [index for index, hole in enumerate(state.holes) if hole.moves]
    return played[-1] if played and not state.finished else 0


class Playback:
    """It goes through the moves that stand, as a review and a share code do."""

    def __init__(self, state: State) -> None:
        self.holes = state.holes
        self.playing = self._just_started = False
        self.speed: float = SPEEDS[0]
        self.open_hole(hole_of_interest(state))

    @property
    def hole(self) -> Hole:
        return self.holes[self.index]

    @property
    def now(self) -> Hole:
        """The hole as it was after `step` moves."""
        return self._history[self.step]

    @property
    def last_step(self) -> int:
        return len(self.hole.moves)

    @property
    def ended(self) -> bool:
        return self.step == self.last_step and not self.has_hole(self.index + 1)

    def has_hole(self, index: int) -> bool:
        return 0 <= index < len(self.holes)

    def open_hole(self, index: int) -> None:
        if self.has_hole(index):
            self.index, self.step, self._waited = index, 0, 0.0
            hole = self.hole
            opening = Hole.opening(hole.deal, hole.board, hole.position.rule)
            self._history = list(accumulate(hole.moves, Hole.after, initial=opening))

    def seek(self, step: int) -> None:
        self.step, self.playing = max(0, min(self.last_step, step)), False

    def step_by(self, way: int) -> None:
        """One move on or back. Past a hole's end lies the next."""
        step = self.step + way
        if not 0 <= step <= self.last_step and self.has_hole(self.index + way):
            self.open_hole(self.index + way)
            step = 0 if way > 0 else self.last_step
        self.seek(step)

    def toggle(self) -> None:
        """Playing from the very end starts again."""
        if self.ended:
            self.open_hole(0)
        self.playing, self._waited = not self.playing and not self.ended, 0.0
        self._just_started = True

    def next_speed(self) -> None:
        self.speed = SPEEDS[(SPEEDS.index(self.speed) + 1) % len(SPEEDS)]

    def advance(self, seconds: float, linger: bool) -> bool:
        """Whether it has moved on."""
        if not self.playing:
            return False
        self._waited += seconds * self.speed
        stay = seconds_at(self.step, self.last_step, marked=linger)
        if self._waited < (FIRST_WAIT if self._just_started else stay):
            return False
        self._just_started = False
        if self.step == self.last_step:
            self.open_hole(self.index + 1)
        else:
            self.step, self._waited = self.step + 1, 0
        self.playing = not self.ended
        return True
