"""What the pages of the records screen have in common."""

from collections.abc import Iterator
from functools import partial

from golf_desktop.kit.rect import Rect
from golf_desktop.kit.stage import Stage
from golf_desktop.kit.widgets import Button, Label, Widget


class Page:
    title: str  # its key in the catalogue

    def __init__(self, stage: Stage) -> None:
        self.stage = stage

    def layout(self, area: Rect) -> Iterator[Widget]:
        raise NotImplementedError

    def can_turn(self, step: int) -> bool:
        return False

    def turn(self, step: int) -> None:
        """Goes back for a step of -1 and on for 1, if there is anywhere to go."""

    def pager(self, row: Rect, text: str, back: str, forward: str) -> Iterator[Widget]:
        """`text` between two arrows, whose tips are the catalogue's `back` and `forward`."""
        left, row = row.cut_left(row.height)
        right, row = row.cut_right(row.height)
        yield Label(row, text, 18, bold=True, align="centre")
        for rect, tip, icon, step in ((left, back, "back", -1), (right, forward, "forward", 1)):
            turn, label = partial(self.turn, step), self.stage.words(tip)
            yield Button(rect, label, turn, icon=icon, style="round", enabled=self.can_turn(step))
