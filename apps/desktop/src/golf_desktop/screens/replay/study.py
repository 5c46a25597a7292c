"""A playback, with what the solver has found out about the hole in view."""

from functools import partial

from golf_core import Move, State
from golf_play.replay import Playback
from golf_solver import Review
from golf_text import Words
from golf_text.hindsight import move_text


class Study:
    def __init__(self, state: State) -> None:
        self.course = state.course
        self.playback = Playback(state)
        self.reviews: dict[int, Review] = {}

    @property
    def review(self) -> Review | None:
        """Of the hole in view, once the solver has answered."""
        return self.reviews.get(self.playback.index)

    @property
    def costly_steps(self) -> list[int]:
        """The positions from which a costly move was made."""
        return [step for step, cost in enumerate(self.review.costs) if cost] if self.review else []

    @property
    def better(self) -> Move | None:
        """What to play here, if the move that is about to be made cost strokes."""
        step = self.playback.step
        return self.review.better[step] if self.review and step in self.costly_steps else None

    def verdict(self, words: Words) -> str:
        """On the last move; but a costly one is told beforehand, while the better is on show."""
        if self.review is None:
            return words("review.working")
        hole, step = self.playback.hole, self.playback.step
        about = partial(move_text, words, hole, self.review.best, self.review.better)
        return words("playback.coming", verdict=about(step + 1)) if self.better else about(step)

    def seek_costly(self) -> None:
        """To just before the next costly move, or to the first if there is no next."""
        steps = self.costly_steps
        self.playback.seek(next((step for step in steps if step > self.playback.step), steps[0]))
