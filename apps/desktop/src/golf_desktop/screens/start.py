"""The start screen: what to continue, the rule, the mode, and the way to everything else."""

from collections.abc import Callable, Iterator
from datetime import date
from functools import partial

from golf_art import palette
from golf_core import Rule
from golf_desktop.kit.canvas import Canvas
from golf_desktop.kit.rect import Point, Rect
from golf_desktop.kit.screen import Screen
from golf_desktop.kit.stage import Stage
from golf_desktop.kit.widgets import Button, Drawing, Label, Panel, Widget
from golf_desktop.preferences import Preferences
from golf_desktop.routes import Routes
from golf_desktop.screens.title import Title
from golf_storage.store import SavedGame, Store

_MENU_HEIGHT = 532
_ROW = 56


class StartScreen(Screen):
    def __init__(
        self,
        stage: Stage,
        routes: Routes,
        preferences: Preferences,
        store: Store,
        today: Callable[[], date],
    ) -> None:
        super().__init__(stage)
        self._routes, self._preferences, self._store = routes, preferences, store
        self._today = today
        self._title = Title(stage, preferences)
        self.unfinished: list[SavedGame] = []
        self.daily_done, self.streak = False, 0

    def on_show(self) -> None:
        saved, records = self._store.unfinished(), self._store.records()
        # There is room for two, and a daily can also be continued from its own button.
        unfinished = [game for game in saved if len(saved) < 3 or not game.state.course.daily]
        self.daily_done, self.streak = self._today() in records.attendance, records.streak
        if unfinished != self.unfinished:
            self.unfinished, self.focused = unfinished, None
        self._title.greet()

    def draw(self, canvas: Canvas) -> None:
        if self.in_front:  # A panel over the menu would be hard to tell from it.
            super().draw(canvas)

    def on_hover(self, point: Point) -> bool:
        self._title.stir()
        return super().on_hover(point)

    def advance(self, seconds: float) -> bool:
        return self._title.advance(seconds)

    def layout(self, area: Rect) -> Iterator[Widget]:
        extra = (_ROW + 10) * bool(self.unfinished)
        if self.portrait:
            menu, title = area.inset(10).middle(520, 860).cut_bottom(_MENU_HEIGHT + extra, 8)
            yield Drawing(title, self._title.draw_banner, scenery=True)
        else:
            title, menu = area.inset(14).middle(980, 620).columns(2, 20)
            menu = menu.middle(menu.width, _MENU_HEIGHT + extra)
            yield Drawing(title, self._title.draw_poster, scenery=True)
        yield Panel(menu)
        inside = menu.inset(16)
        if self.unfinished:
            row, inside = inside.cut_top(_ROW, 10)
            yield from map(self._continue, row.columns(len(self.unfinished), 6), self.unfinished)
        links, inside = inside.cut_bottom(44, 14)
        modes, rules = inside.rows(2, 10)
        yield from self._modes(modes)
        yield from self._rules(rules)
        yield from self._links(links)

    def _continue(self, rect: Rect, saved: SavedGame) -> Button:
        words, course = self.words, saved.state.course
        progress = words("desktop.cards-left", count=saved.state.position.cards_left)
        if course.hole_count > 1:
            progress = words(
                "table.hole-of", number=len(saved.state.holes), count=course.hole_count
            )
        return Button(
            rect,
            words("action.continue"),
            lambda: self._routes.play(self._store.reopen(saved)),
            icon="play" if len(self.unfinished) == 1 else None,
            detail=progress if course.round else f"{words(f'mode.{course.mode}')} · {progress}",
            style="primary" if saved is self.unfinished[0] else "plain",
        )

    def _modes(self, rect: Rect) -> Iterator[Widget]:
        routes, words, rule = self._routes, self.words, self._preferences.settings.rule
        heading, rect = rect.cut_top(22, 4)
        daily, round_, single = rect.rows(3, 6)
        yield Label(heading, words("desktop.mode"), 14, palette.MIST, bold=True)
        yield Button(
            daily,
            words("mode.daily"),
            lambda: routes.play_daily(self._today()),
            icon="check" if self.daily_done else "calendar",
            detail=words("records.daily-done" if self.daily_done else "mode.about.daily"),
            aside=words("records.streak", count=self.streak) if self.streak else "",
            style="plain" if self.unfinished or self.daily_done else "primary",
        )
        yield Button(
            round_,
            words("mode.round"),
            lambda: routes.deal_round(rule),
            icon="trophy",
            detail=words("mode.about.round"),
        )
        yield Button(
            single,
            words("mode.single"),
            lambda: routes.show_single(rule),
            icon="flag",
            detail=words("mode.about.single"),
        )

    def _rules(self, rect: Rect) -> Iterator[Widget]:
        heading, rect = rect.cut_top(22, 4)
        yield Label(heading, self.words("rule.title"), 14, palette.MIST, bold=True)
        for row, rule in zip(rect.rows(len(Rule), 6), Rule, strict=True):
            yield Button(
                row,
                self.words(f"rule.{rule}"),
                partial(self._preferences.change, rule=rule),
                detail=self.words(f"rule.about.{rule}"),
                aside=self.words("score.par", count=rule.par),
                style="option",
                chosen=rule is self._preferences.settings.rule,
            )

    def _links(self, rect: Rect) -> Iterator[Widget]:
        routes = self._routes
        links = (
            ("action.open-short", "open", routes.show_open),
            ("records.title", "records", routes.show_records),
            ("desktop.help", "help", routes.show_help),
            ("settings.title", "settings", routes.show_settings),
        )
        for cell, (label, icon, action) in zip(rect.columns(len(links), 6), links, strict=True):
            yield Button(cell, self.words(label), action, icon=icon, size=13)
