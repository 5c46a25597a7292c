"""The end of a hole: its name, its figures, the scorecard of a round, and what to do next."""

from collections.abc import Iterator
from functools import partial
from typing import Protocol

from arcade import key

from golf_core import Game, Mode, RuleRecord, State
from golf_desktop.broadcast import Broadcast
from golf_desktop.kit.rect import Rect
from golf_desktop.kit.screen import Screen
from golf_desktop.kit.stage import Stage
from golf_desktop.kit.widgets import Button, Panel, Widget
from golf_desktop.routes import Routes
from golf_desktop.screens.live_button import live_button
from golf_desktop.screens.result_sheet import ResultSheet
from golf_desktop.sharing import Sharing
from golf_solver import solve

_ROUND = 40


class Table(Protocol):
    """What the result needs of the table beneath it."""

    game: Game
    record_to_beat: RuleRecord

    def undo(self) -> None: ...

    def next_hole(self) -> None: ...


class ResultScreen(Screen):
    overlay = True

    def __init__(
        self,
        stage: Stage,
        routes: Routes,
        broadcast: Broadcast,
        sharing: Sharing,
        table: Table,
        friend: State | None,
    ) -> None:
        super().__init__(stage)
        self._routes, self._broadcast, self._sharing = routes, broadcast, sharing
        self._table, self._game, self._friend = table, table.game, friend
        state = table.game.state
        self.report = ResultSheet(state, friend, table.record_to_beat)
        holes = self.report.holes
        self.work(
            lambda: sum(solve(hole.positions[0]).strokes for hole in holes), self.report.know_best
        )

    def layout(self, area: Rect) -> Iterator[Widget]:
        buttons = 156 if self.portrait else 102
        width = 780 if self._game.state.course.hole_count > 1 or self._friend else 600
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
        routes, words = self._routes, self.words
        home, rest = rect.cut_left(_ROUND, 6)
        undo, rest = rest.cut_left(_ROUND, 6)
        close, rest = rest.cut_right(_ROUND, 6)
        live, rest = rest.cut_right(_ROUND, 6)
        yield self.report.heading(words, rest, on_air=self._broadcast.on_air)
        yield Button(home, words("action.home"), routes.home, icon="home", style="round")
        yield Button(undo, words("action.undo"), self._undo, icon="undo", style="round")
        yield live_button(live, words, self._broadcast, routes.show_live, compact=True)
        yield Button(close, words("action.close"), self.stage.back, icon="close", style="round")

    def _actions(self, rect: Rect) -> Iterator[Widget]:
        routes, words, state, friend = self._routes, self.words, self._game.state, self._friend
        main, minor = rect.cut_bottom(52, 8)
        watching = [("action.review", "review", partial(routes.watch, state))]
        if friend and state.finished:  # Sooner, it would show the holes to come.
            watching.append(("desktop.friends-replay", "eye", partial(routes.watch, friend)))
        extras = (
            *watching,
            ("action.save-replay", "save", partial(self._sharing.save_replay, self._game)),
            ("action.save-page", "page", partial(self._sharing.save_page, state)),
        )
        cells = minor.columns(len(extras), 8)
        if self.portrait:
            upper, lower = minor.rows(2, 8)
            cells = [*upper.columns(len(watching), 8), *lower.columns(2, 8)]
        for cell, (label, icon, action) in zip(cells, extras, strict=True):
            yield Button(cell, words(label), action, icon=icon, size=14)
        share, onward = main.columns(2, 8)
        yield Button(
            share, words("action.share"), partial(self._sharing.copy_result, state), icon="share"
        )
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
        routes, state = self._routes, self._game.state
        if not state.finished:
            self.stage.back()
            self._table.next_hole()
        elif state.course.mode is Mode.ROUND:
            routes.deal_round(state.course.rule)
        elif state.course.mode is Mode.SINGLE:
            routes.deal_next(state.course.rule)
        else:
            routes.home()

    def _undo(self) -> None:
        self.stage.back()
        self._table.undo()
