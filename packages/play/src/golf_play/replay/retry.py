"""Trying again at each of a hole's mistakes in turn."""

from golf_core import Move
from golf_play.replay.commentary import Commentary, Label, Moment


class Retry:
    """The labels are hidden until they are chosen, or the answer is out."""

    def __init__(self, commentary: Commentary) -> None:
        self._commentary = commentary
        self.count = len(commentary.stops)
        self.number = 1
        self.right_at_once = 0
        self.tried: list[Label] = []
        self.answered = False

    @property
    def step(self) -> int:
        return self._commentary.stops[self.number - 1]

    @property
    def moment(self) -> Moment:
        return self._commentary.moments[self.step]

    @property
    def labels(self) -> tuple[Label, ...]:
        return tuple(each for each in self.moment.labels if self.answered or each in self.tried)

    @property
    def done(self) -> bool:
        return self.answered and self.number == self.count

    def choose(self, move: Move) -> Label | None:
        """None, and no try is spent, if the move is not legal or the answer is out."""
        label = None if self.answered else self.moment.label(move)
        if label:
            self.right_at_once += label.right and not self.tried
            self.tried.append(label)
            self.answered = label.right
        return label

    def give_up(self) -> None:
        self.tried, self.answered = [], True

    def go_on(self) -> None:
        if self.number < self.count:
            self.number, self.tried, self.answered = self.number + 1, [], False
