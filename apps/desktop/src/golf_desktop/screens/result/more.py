"""What lies one press behind a result: the caddie's words, other finishes, and files."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from golf_art import palette
from golf_desktop.kit.lettering import paragraph_height
from golf_desktop.kit.rect import Rect
from golf_desktop.kit.screen import Screen
from golf_desktop.kit.stage import Stage
from golf_desktop.kit.widgets import Button, Label, Widget
from golf_desktop.screens.result.sheet import ResultSheet
from golf_play.caddie import spoken

_ROW, _WIDTH = 46, 460


class Choice(NamedTuple):
    label: str
    icon: str
    action: Callable[[], object]


class MoreScreen(Screen):
    overlay = True

    def __init__(self, stage: Stage, sheet: ResultSheet, choices: Sequence[Choice]) -> None:
        super().__init__(stage)
        self._sheet, self._choices = sheet, choices

    def layout(self, area: Rect) -> Iterator[Widget]:
        words, summary = self.words, self._sheet.summary
        text = words("caddie.working")
        if summary:
            text = spoken(words, summary.note, *(each.sentence for each in summary.figures))
        height = max(88, paragraph_height(text, min(_WIDTH, area.width - 20) - 48, 15))
        rows = len(self._choices) * (_ROW + 8)
        body = yield from self.sheet(words("more.title"), _WIDTH, 100 + height + rows)
        note, body = body.cut_top(height, 14)
        yield Label(note, text, 15, palette.CREAM if summary else palette.MIST, wrap=True)
        for label, icon, action in self._choices:
            row, body = body.cut_top(_ROW, 8)
            yield Button(row, label, action, icon=icon, size=15)
