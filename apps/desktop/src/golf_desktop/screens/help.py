"""The rules, the scoring, the controls and the tips, a page to each."""

from collections.abc import Iterator

from golf_art import palette
from golf_core import Rule
from golf_desktop.kit.lettering import paragraph_height
from golf_desktop.kit.rect import Rect
from golf_desktop.kit.screen import Screen
from golf_desktop.kit.widgets import Label, Panel, Widget, choice

_PAGES = {
    "rules": ("play", "draw", "end"),
    "scoring": ("strokes", "names", "aids", "daily"),
    "controls": ("card", "choose", "draw", "undo", "redo", "hint", "sound"),
    "tips": ("count", "taller", "ends", "look", "study"),
}
_SIZE = 16


class HelpScreen(Screen):
    overlay = True
    page = "rules"

    def first_focus(self, widgets: list[Widget]) -> Widget | None:
        return next(w for w in widgets if w.name == self.words("help.rules.title"))

    def layout(self, area: Rect) -> Iterator[Widget]:
        body = yield from self.sheet(self.words("help.title"), 700, 620 if self.portrait else 480)
        tabs, body = body.cut_top(44, 20)
        titles = {page: self.words(f"help.{page}.title") for page in _PAGES}
        yield from choice(tabs, titles, self.page, self._turn_to, 14)
        bullets, body = body.cut_left(22)
        for text in self._paragraphs():
            row, body = body.cut_top(paragraph_height(text, body.width, _SIZE), 14)
            yield Panel(Rect.around((bullets.x + 8, row.y + 12), 7, 7), palette.GOLD)
            yield Label(row, text, _SIZE, wrap=True)

    def _paragraphs(self) -> Iterator[str]:
        words = self.words
        yield from (words(f"help.{self.page}.{name}") for name in _PAGES[self.page])
        if self.page == "rules":
            for rule in Rule:
                par = words("score.par", count=rule.par)
                yield f"{words(f'rule.{rule}')} · {par} · {words(f'rule.about.{rule}')}"
        if self.page == "controls":
            yield from (words("desktop.focus"), words("desktop.escape"))

    def _turn_to(self, page: str) -> None:
        self.page = page
