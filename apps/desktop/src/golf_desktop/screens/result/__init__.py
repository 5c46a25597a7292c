"""The end of a hole: its report, and what to do next."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Protocol

from arcade import key

from golf_art import palette
from golf_core import Game, read_code
from golf_desktop.broadcast import Broadcast
from golf_desktop.caddie_queue import CaddieQueue
from golf_desktop.kit.rect import Rect
from golf_desktop.kit.screen import Screen
from golf_desktop.kit.stage import Stage
from golf_desktop.kit.widgets import Button, Label, Panel, Widget
from golf_desktop.routes import Routes
from golf_desktop.screens.live_button import live_button
from golf_desktop.screens.result.more import Choice, MoreScreen
from golf_desktop.screens.result.sheet import ResultSheet
from golf_desktop.sharing import Sharing
from golf_play import Player
from golf_play.caddie import Question, summary
from golf_play.report import Action, Report
from golf_play.scores import best_possible, holes_reported
from golf_solver import CaddieReview

_ROUND, _MINOR, _MAIN, _GAP = 38, 40, 48, 8


class Table(Protocol):
    """What the result needs of the table beneath it."""

    game: Game

    def undo(self) -> None: ...

    def restart(self) -> None: ...

    def next_hole(self) -> None: ...


class ResultScreen(Screen):
    overlay = True

    def __init__(
        self,
        stage: Stage,
        routes: Routes,
        player: Player,
        caddie: CaddieQueue,
        broadcast: Broadcast,
        sharing: Sharing,
        table: Table,
    ) -> None:
        super().__init__(stage)
        self._routes, self._player, self._broadcast = routes, player, broadcast
        self._sharing, self._table, self._state = sharing, table, table.game.state
        self._sheet = ResultSheet(self._state, self._report(), partial(routes.watch, self._state))
        self.work(partial(best_possible, self._state), partial(setattr, self._sheet, "best"))
        caddie.ask([Question.of(hole) for hole in holes_reported(self._state)], self._hear_caddie)
        caddie.rate(player, self._sheet.report.unrated, lambda: None)

    def on_show(self) -> None:
        self._sheet.show(self._report())

    def layout(self, area: Rect) -> Iterator[Widget]:
        choices, portrait = list(self._choices()), self.portrait
        rows = 2 if portrait and len(choices) > 3 else 1
        buttons = rows * (_MINOR + _GAP) + _MAIN
        height = 24 + _ROUND + self._sheet.height(portrait=portrait) + 12 + buttons
        panel = area.inset(6).middle(820, height)
        top, inside = panel.inset(12 if portrait else 22, 12).cut_top(_ROUND)
        actions, inside = inside.cut_bottom(buttons)
        main, minor = actions.cut_bottom(_MAIN, _GAP)
        yield Panel(panel, edged=True)
        yield from self._main(main)
        parts = [choices[:2], choices[2:]] if rows == 2 else [choices]
        for row, part in zip(minor.rows(rows, _GAP), parts, strict=True):
            for cell, (label, icon, action) in zip(row.columns(len(part), _GAP), part, strict=True):
                yield Button(cell, label, action, icon=icon, size=14)
        yield from self._corners(top)
        yield from self._sheet.layout(self.words, inside, portrait=portrait)

    def on_key(self, symbol: int, modifiers: int) -> None:
        if symbol in (key.Z, key.BACKSPACE) and not modifiers & key.MOD_SHIFT:
            self._at_table(self._table.undo)
        elif symbol != key.SPACE:  # One draw too many must not leave the result unread.
            super().on_key(symbol, modifiers)

    def _report(self) -> Report:
        return self._player.report(self._state, live=self.stage.on_air())

    def _hear_caddie(self, reviews: list[CaddieReview]) -> None:
        self._sheet.summary = summary(reviews)

    def _corners(self, rect: Rect) -> Iterator[Widget]:
        routes, words, undo = self._routes, self.words, partial(self._at_table, self._table.undo)
        home, rest = rect.cut_left(_ROUND, 6)
        back, rest = rest.cut_left(_ROUND, 6)
        close, rest = rest.cut_right(_ROUND, 6)
        live, rest = rest.cut_right(_ROUND, 6)
        yield Label(rest, self._sheet.report.title, 15, palette.MIST, align="centre", scenery=True)
        yield Button(home, words("action.home"), routes.home, icon="home", style="round")
        yield Button(back, words("action.undo"), undo, icon="undo", style="round")
        yield live_button(live, words, self._broadcast, routes.show_live, compact=True)
        yield Button(close, words("action.close"), self.stage.back, icon="close", style="round")

    def _main(self, row: Rect) -> Iterator[Widget]:
        """After a daily, the next step is to share it."""
        report = self._sheet.report
        share = Choice(
            self.words("action.share"), "share", partial(self._sharing.copy, report.message)
        )
        onward = self._choice(report.onward, "home" if report.onward.kind == "home" else "forward")
        plain, primary = (onward, share) if report.onward.kind == "home" else (share, onward)
        left, right = row.columns(2, _GAP)
        yield Button(left, plain.label, plain.action, icon=plain.icon)
        yield Button(right, primary.label, primary.action, icon=primary.icon, style="primary")

    def _choices(self) -> Iterator[Choice]:
        words, routes, state, report = self.words, self._routes, self._state, self._sheet.report
        yield Choice(words("action.review"), "review", partial(routes.watch, state))
        if report.comparison:
            yield self._watch("desktop.friends-replay", report.comparison.code, "eye")
        if not state.start.practice:
            show = partial(routes.show_leaderboard, state.course)
            yield Choice(words("leaderboard.title"), "trophy", show)
        if report.again:
            yield self._choice(report.again, "restart")
        yield Choice(words("more.title"), "menu", self._show_more)

    def _show_more(self) -> None:
        words, sharing, report = self.words, self._sharing, self._sheet.report
        finishes = {"more.review-best": report.best, "more.review-first": report.first}
        choices = [
            *(self._watch(label, kept.code, "review") for label, kept in finishes.items() if kept),
            Choice(
                words("action.save-replay"), "save", partial(sharing.save_replay, self._table.game)
            ),
            Choice(words("action.save-page"), "page", partial(sharing.save_page, self._state)),
        ]
        self._routes.show(MoreScreen(self.stage, self._sheet, choices))

    def _watch(self, label: str, code: str, icon: str) -> Choice:
        return Choice(self.words(label), icon, lambda: self._routes.watch(read_code(code).state))

    def _choice(self, action: Action, icon: str) -> Choice:
        if action.wish:
            return Choice(action.label, icon, partial(self._routes.open, action.wish))
        if action.kind == "home":
            return Choice(action.label, icon, self._routes.home)
        if action.kind == "review":
            return Choice(action.label, "back", self._routes.back_to_review)
        command = self._table.restart if action.kind == "restart" else self._table.next_hole
        return Choice(action.label, icon, partial(self._at_table, command))

    def _at_table(self, command: Callable[[], None]) -> None:
        self.stage.back()
        command()
