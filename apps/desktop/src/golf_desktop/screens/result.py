"""The end of a hole: its name, its figures, the scorecard of a round, and what to do next."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from arcade import key

from golf_core import Mode
from golf_desktop.dealing import deal_round, deal_single
from golf_desktop.kit.rect import Rect
from golf_desktop.kit.screen import Screen
from golf_desktop.kit.widgets import Button, Panel, Widget
from golf_desktop.screens.live_button import live_button
from golf_desktop.screens.result_sheet import ResultSheet
from golf_desktop.sharing import copy_result, save_page, save_replay
from golf_solver import solve

if TYPE_CHECKING:
    from golf_desktop.app import App
    from golf_desktop.screens.table import TableScreen

_ROUND = 40


class ResultScreen(Screen):
    overlay = True

    def __init__(self, app: "App", table: "TableScreen") -> None:
        super().__init__(app)
        self._table, self._game = table, table.game
        state = table.game.state
        self.report = ResultSheet(state, table.friend, table.record_to_beat)
        holes = self.report.holes
        self.work(
            lambda: sum(solve(hole.positions[0]).strokes for hole in holes), self.report.know_best
        )

    def layout(self, area: Rect) -> Iterator[Widget]:
        buttons = 156 if self.portrait else 102
        width = 780 if self._game.state.course.hole_count > 1 or self._table.friend else 600
        panel = area.inset(8).middle(width, self.report.height + buttons + 84)
        inside = panel.inset(12 if self.portrait else 22, 14)
        top, inside = inside.cut_top(_ROUND)
        actions, inside = inside.cut_bottom(buttons, 12)
        yield Panel(panel, edged=True)
        yield from self.report.layout(self.words, inside)
        yield from self._actions(actions)
        yield from self._corners(top)

    def on_key(self, symbol: int, modifiers: int) -> None:
        if symbol in (key.Z, key.BACKSPACE) and not modifiers & key.MOD_SHIFT:
            self._undo()
        elif symbol != key.SPACE:  # One draw too many must not leave the result unread.
            super().on_key(symbol, modifiers)

    def _corners(self, rect: Rect) -> Iterator[Widget]:
        app, words = self.app, self.words
        home, rest = rect.cut_left(_ROUND, 6)
        undo, rest = rest.cut_left(_ROUND, 6)
        close, rest = rest.cut_right(_ROUND, 6)
        live, rest = rest.cut_right(_ROUND, 6)
        yield self.report.heading(words, rest, on_air=app.on_air)
        yield Button(home, words("action.home"), app.home, icon="home", style="round")
        yield Button(undo, words("action.undo"), self._undo, icon="undo", style="round")
        yield live_button(app, live, compact=True)
        yield Button(close, words("action.close"), app.back, icon="close", style="round")

    def _actions(self, rect: Rect) -> Iterator[Widget]:
        app, words, state, friend = self.app, self.words, self._game.state, self._table.friend
        main, minor = rect.cut_bottom(52, 8)
        watching = [("action.review", "review", partial(app.watch, state))]
        if friend and state.finished:  # Sooner, it would show the holes to come.
            watching.append(("desktop.friends-replay", "eye", partial(app.watch, friend)))
        extras = (
            *watching,
            ("action.save-replay", "save", partial(save_replay, app, self._game)),
            ("action.save-page", "page", partial(save_page, app, state)),
        )
        cells = minor.columns(len(extras), 8)
        if self.portrait:
            upper, lower = minor.rows(2, 8)
            cells = [*upper.columns(len(watching), 8), *lower.columns(2, 8)]
        for cell, (label, icon, action) in zip(cells, extras, strict=True):
            yield Button(cell, words(label), action, icon=icon, size=14)
        share, onward = main.columns(2, 8)
        yield Button(share, words("action.share"), partial(copy_result, app, state), icon="share")
        yield Button(
            onward, words(self._onward_label()), self._go_on, icon="forward", style="primary"
        )

    def _onward_label(self) -> str:
        state = self._game.state
        if not state.finished:
            return "action.next-hole"
        labels = {Mode.ROUND: "desktop.next-round", Mode.SINGLE: "desktop.next-deal"}
        return labels.get(state.course.mode, "action.home")

    def _go_on(self) -> None:
        app, state = self.app, self._game.state
        if not state.finished:
            app.back()
            self._table.next_hole()
        elif state.course.mode is Mode.ROUND:
            deal_round(app, state.course.rule)
        elif state.course.mode is Mode.SINGLE:
            deal_single(app, state.course.rule, clearable=app.clearable_only)
        else:
            app.home()

    def _undo(self) -> None:
        self.app.back()
        self._table.undo()
