"""Picks the deal for a single hole."""

import re
import unicodedata
from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from arcade import key

from golf_art import palette
from golf_core import MAX_DEAL, Course, Rule
from golf_desktop.dealing import deal_single
from golf_desktop.kit.field import TextField
from golf_desktop.kit.rect import Rect
from golf_desktop.kit.screen import Screen
from golf_desktop.kit.widgets import Button, Label, Widget

if TYPE_CHECKING:
    from golf_desktop.app import App

# As people write it: "42", "#1,234", "ms42", "42번".
_NUMBER = re.compile(r"[^\d-]*(\d{1,12})[^\d]*")


class SingleScreen(Screen):
    overlay = True

    def __init__(self, app: "App", rule: Rule) -> None:
        super().__init__(app)
        self._rule = rule
        self._number = TextField(app.words("desktop.number"), self._play_numbered, limit=30)

    def first_focus(self, widgets: list[Widget]) -> Widget | None:
        return next(w for w in widgets if w.name == self.words("action.random-deal"))

    def layout(self, area: Rect) -> Iterator[Widget]:
        words = self.words
        title = f"{words('mode.single')} · {words(f'rule.{self._rule}')}"
        body = yield from self.sheet(title, 460, 320)
        typing, body = body.cut_bottom(48, 4)
        heading, body = body.cut_bottom(24, 12)
        for row, kind in zip(body.rows(2, 8), ("random", "clearable"), strict=True):
            yield Button(
                row,
                words(f"action.{kind}-deal"),
                partial(deal_single, self.app, self._rule, clearable=kind == "clearable"),
                icon="flag" if kind == "clearable" else "play",
                detail=words(f"desktop.{kind}-about"),
                style="primary" if kind == "random" else "plain",
            )
        start, typing = typing.cut_right(110, 8)
        yield Label(heading, words("action.numbered-deal"), 14, palette.MIST, bold=True)
        yield self._number.at(typing)
        yield Button(start, words("action.start"), self._play_numbered)

    def on_key(self, symbol: int, modifiers: int) -> None:
        if key.KEY_1 <= symbol <= key.KEY_9:
            self.focused = self._number  # The digit itself arrives next, as text.
        super().on_key(symbol, modifiers)

    def _play_numbered(self) -> None:
        typed = re.sub(r"[,\s]", "", unicodedata.normalize("NFKC", self._number.text))
        number = _NUMBER.fullmatch(typed)
        if number and 1 <= int(number[1]) <= MAX_DEAL:
            self.app.play(self.app.store.resume(Course.of_deal(int(number[1]), self._rule)))
        else:
            self.app.notify(self.words("desktop.not-a-number", limit=MAX_DEAL))
