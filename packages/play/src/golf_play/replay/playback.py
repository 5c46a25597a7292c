"""Where a replay stands: which hole, after how many of its moves, and whether it is running."""

from itertools import accumulate

from golf_core import Hole, State

SPEEDS = (1, 2, 4, 0.5)
_SECONDS_A_MOVE = 0.8
_LINGER = 3  # times as long, where there is something to read


class Playback:
    """It goes through the moves that stand, as a review and a share code do."""

    def __init__(self, state: State) -> None:
        self.holes = state.holes
        self.playing = False
        self.speed: float = SPEEDS[0]
        # In the middle of a round, the hole of interest is the one just played.
        played = [index for index, hole in enumerate(self.holes) if hole.moves]
        self.open_hole(played[-1] if played and not state.finished else 0)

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

    def toggle(self) -> None:
        """Playing from the very end starts again."""
        if self.ended:
            self.open_hole(0)
        self.playing, self._waited = not self.playing and not self.ended, _SECONDS_A_MOVE / 2

    def next_speed(self) -> None:
        self.speed = SPEEDS[(SPEEDS.index(self.speed) + 1) % len(SPEEDS)]

    def advance(self, seconds: float, linger: bool) -> bool:
        """Whether it has moved on."""
        if not self.playing:
            return False
        self._waited += seconds * self.speed
        at_end = self.step == self.last_step
        if self._waited < _SECONDS_A_MOVE * (_LINGER if linger or at_end else 1):
            return False
        if at_end:
            self.open_hole(self.index + 1)
        else:
            self.step, self._waited = self.step + 1, 0
        self.playing = not self.ended
        return True
