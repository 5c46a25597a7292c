"""The rules, runs, the scoring, the controls and the tips, a page to each."""

from collections.abc import Generator, Iterator
from functools import partial
from pathlib import Path

from golf_art import palette
from golf_core import Rule
from golf_core.version import VERSION
from golf_desktop.kit.lettering import paragraph_height
from golf_desktop.kit.rect import Rect
from golf_desktop.kit.screen import Screen
from golf_desktop.kit.stage import Stage
from golf_desktop.kit.widgets import Button, Label, Panel, Widget, choice
from golf_desktop.preferences import Preferences
from golf_desktop.routes import Routes
from golf_desktop.screens.help import examples
from golf_desktop.system.browser import open_browser
from golf_play.commands import Pose

_TITLES = {"runs": "help.run.title"}
_PAGES = {
    "rules": ("play", "draw", "end"),
    "runs": (),
    "scoring": ("strokes", "names", "aids", "daily"),
    "first-go": ("what", "kept", "lost", "after"),
    "controls": ("card", "choose", "draw", "undo", "redo", "hint", "waste", "sound"),
    "tips": ("count", "taller", "ends", "look", "study"),
}
_SIZE = 15
# Only the built app has this file, since only it holds other people's code.
_LICENCES = Path(__file__).parents[3] / "licences.txt"


class HelpScreen(Screen):
    overlay = True
    page = "rules"

    def __init__(self, stage: Stage, routes: Routes, preferences: Preferences) -> None:
        super().__init__(stage)
        self._routes, self._preferences = routes, preferences

    def first_focus(self, widgets: list[Widget]) -> Widget | None:
        return next(w for w in widgets if w.name == self.words("help.rules.title"))

    def layout(self, area: Rect) -> Iterator[Widget]:
        body = yield from self.sheet(self.words("help.title"), 760, 630 if self.portrait else 520)
        yield self._about(Rect(body.x + body.width - 124, body.y - 62, 124, 52))
        tabs, body = body.cut_top(44, 16)
        titles = {page: self.words(_TITLES.get(page, f"help.{page}.title")) for page in _PAGES}
        yield from choice(tabs, titles, self.page, self._turn_to, 13 if self.portrait else 14)
        for tip in ("stop", "ranks") if self.page == "tips" else ():
            body = yield from self._tip_with_puzzle(tip, body)
        for text in self._paragraphs():
            row, body = body.cut_top(paragraph_height(text, body.width - 22, _SIZE), 9)
            bullet, row = row.cut_left(22)
            yield Panel(Rect.around((bullet.x + 8, row.y + 11), 7, 7), palette.GOLD)
            yield Label(row, text, _SIZE, wrap=True)
        if self.page == "runs":
            four_colour = self._preferences.settings.four_colour
            yield from examples.piles_and_run(self.words, body, four_colour)
        elif self.page == "scoring":
            yield from examples.marks(self.words, body)

    def _tip_with_puzzle(self, tip: str, body: Rect) -> Generator[Widget, None, Rect]:
        text, pose = self.words(f"help.tips.{tip}"), partial(self._routes.perform, Pose(puzzle=tip))
        row, body = body.cut_top(max(48, paragraph_height(text, body.width - 118, _SIZE)), 9)
        (bullet, row), label = row.cut_left(22), self.words(f"range.try.{tip}")
        button, row = row.cut_right(88, 8)
        yield Panel(Rect.around((bullet.x + 8, row.y + 11), 7, 7), palette.GOLD)
        yield Label(row, text, _SIZE, wrap=True)
        yield Button(button.cut_top(48)[0], label, pose, icon="target", size=12, stacked=True)
        return body

    def _about(self, corner: Rect) -> Widget:
        version = self.words("help.version", version=VERSION)
        if not _LICENCES.exists():
            return Label(corner, version, 13, palette.MIST, align="right")
        show = partial(open_browser, _LICENCES.as_uri())
        return Button(corner, self.words("help.licences"), show, detail=version, size=14)

    def _paragraphs(self) -> Iterator[str]:
        words = self.words
        yield from (words(f"help.{self.page}.{name}") for name in _PAGES[self.page])
        if self.page == "rules":
            for rule in Rule:
                par = words("score.par", count=rule.par)
                yield f"{words(f'rule.{rule}')} · {par} · {words(f'rule.about.{rule}')}"
        if self.page == "controls":
            yield from (words("desktop.focus"), words("desktop.escape"), words("desktop.f11"))

    def _turn_to(self, page: str) -> None:
        self.page = page
