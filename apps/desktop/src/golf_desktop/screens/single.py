"""Picks the deal for a single hole."""

from collections.abc import Iterator
from functools import partial

from arcade import key

from golf_art import palette
from golf_core import Rule
from golf_desktop.kit.field import TextField
from golf_desktop.kit.rect import Rect
from golf_desktop.kit.screen import Screen
from golf_desktop.kit.stage import Stage
from golf_desktop.kit.widgets import Button, Label, Widget
from golf_desktop.routes import Routes
from golf_play.commands import NewDeal, TypedDeal
from golf_play.puzzles import Difficulty


class SingleScreen(Screen):
    overlay = True

    def __init__(self, stage: Stage, routes: Routes, rule: Rule) -> None:
        super().__init__(stage)
        self._routes = routes
        self._rule = rule
        self._number = TextField(stage.words("desktop.number"), self._play_numbered, limit=30)

    def first_focus(self, widgets: list[Widget]) -> Widget | None:
        return next(w for w in widgets if w.name == self.words("action.random-deal"))

    def layout(self, area: Rect) -> Iterator[Widget]:
        words = self.words
        title = f"{words('mode.single')} · {words(f'rule.{self._rule}')}"
        body = yield from self.sheet(title, 460, 340)
        typing, body = body.cut_bottom(48, 4)
        heading, body = body.cut_bottom(24, 12)
        grades, body = body.cut_bottom(48, 4)
        title_of_grades, row = body.cut_bottom(24, 12)
        yield Button(
            row,
            words("action.random-deal"),
            partial(self._routes.perform, NewDeal(self._rule)),
            icon="play",
            detail=words("desktop.random-about"),
            style="primary",
        )
        yield Label(title_of_grades, words("difficulty.title"), 14, palette.MIST, bold=True)
        for cell, difficulty in zip(grades.columns(len(Difficulty), 8), Difficulty, strict=True):
            deal = partial(self._routes.perform, NewDeal(self._rule, difficulty=difficulty))
            yield Button(cell, words(f"difficulty.{difficulty}"), deal)
        start, typing = typing.cut_right(110, 8)
        yield Label(heading, words("action.numbered-deal"), 14, palette.MIST, bold=True)
        yield self._number.at(typing)
        yield Button(start, words("action.start"), self._play_numbered)

    def on_key(self, symbol: int, modifiers: int) -> None:
        if key.KEY_1 <= symbol <= key.KEY_9:
            self.focused = self._number  # The digit itself arrives next, as text.
        super().on_key(symbol, modifiers)

    def _play_numbered(self) -> None:
        self._routes.perform(TypedDeal(self._rule, self._number.text))
