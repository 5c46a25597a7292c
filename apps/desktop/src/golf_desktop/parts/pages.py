"""A page of a screen that has tabs, and a page that is a list too long to show at once."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import Generic, TypeVar

from pyglet.window import key

from golf_art import palette
from golf_desktop.kit.rect import Rect
from golf_desktop.kit.stage import Stage
from golf_desktop.kit.widgets import Button, Label, Widget

_Item = TypeVar("_Item")
_PAGER, _GAP = 40, 6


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

    def on_key(self, symbol: int) -> bool:
        """Whether it used the key."""
        if symbol in (key.PAGEUP, key.PAGEDOWN):
            self.turn(-1 if symbol == key.PAGEUP else 1)
        return symbol in (key.PAGEUP, key.PAGEDOWN)

    def pager(self, row: Rect, text: str, back: str, forward: str) -> Iterator[Widget]:
        """`text` between two arrows, whose tips are the catalogue's `back` and `forward`."""
        left, row = row.cut_left(row.height)
        right, row = row.cut_right(row.height)
        yield Label(row, text, 18, bold=True, align="centre")
        for rect, tip, icon, step in ((left, back, "back", -1), (right, forward, "forward", 1)):
            turn, label = partial(self.turn, step), self.stage.words(tip)
            yield Button(rect, label, turn, icon=icon, style="round", enabled=self.can_turn(step))

    def nothing_yet(self, area: Rect, key: str) -> Label:
        text = self.stage.words(key)
        return Label(area.middle(300, 100), text, 16, palette.MIST, align="centre", wrap=True)


class PagedList(Page, Generic[_Item]):
    """It has a pager only if not all of `items` fit."""

    def __init__(
        self, stage: Stage, row: Callable[[Rect, _Item], Iterable[Widget]], height: float = 56
    ) -> None:
        super().__init__(stage)
        self.items: Sequence[_Item] = ()
        self._row, self._height = row, height
        self._skipped, self._fit = 0, 1

    def layout(self, area: Rect) -> Iterator[Widget]:
        count, step = len(self.items), self._height + _GAP
        if count * step - _GAP > area.height:
            head, area = area.cut_top(_PAGER, 8)
            self._fit = max(1, int((area.height + _GAP) // step))
            self._skipped = min(self._skipped, count - 1) // self._fit * self._fit
            shown = f"{self._skipped + 1}–{min(count, self._skipped + self._fit)} / {count}"
            yield from self.pager(head, shown, "more.earlier", "more.later")
        else:
            self._skipped, self._fit = 0, count
        for item in self.items[self._skipped : self._skipped + self._fit]:
            row, area = area.cut_top(self._height, _GAP)
            yield from self._row(row, item)

    def can_turn(self, step: int) -> bool:
        return self._skipped > 0 if step < 0 else self._skipped + self._fit < len(self.items)

    def turn(self, step: int) -> None:
        if self.can_turn(step):
            self._skipped += step * self._fit
