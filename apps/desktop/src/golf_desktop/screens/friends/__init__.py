"""The leaderboards that friends have sent results for, and the table for the week."""

from collections.abc import Iterator
from functools import partial

from golf_art import palette
from golf_core import read_code
from golf_desktop.kit import theme
from golf_desktop.kit.rect import Rect
from golf_desktop.kit.screen import Screen
from golf_desktop.kit.stage import Stage
from golf_desktop.kit.widgets import Button, Label, Panel, Widget, choice
from golf_desktop.parts.pages import PagedList
from golf_desktop.parts.tiles import figure, marked
from golf_desktop.routes import Routes
from golf_play import Player
from golf_play.leaderboard import Listing
from golf_play.week import DAYS, WeekRow

_LISTED = 50


class FriendsScreen(Screen):
    def __init__(self, stage: Stage, routes: Routes, player: Player) -> None:
        super().__init__(stage)
        self._routes, self._player = routes, player
        self._boards = PagedList(stage, self._board)
        self._week = PagedList(stage, self._week_row, 42)
        self._tab = "boards"

    def on_show(self) -> None:
        week = self._player.week()
        self._days, self._missed, self._week.items = week.days, week.missed, week.rows
        self._boards.items = self._player.leaderboards(_LISTED, live=self.stage.on_air())

    def layout(self, area: Rect) -> Iterator[Widget]:
        words = self.words
        body = yield from self.sheet(words("friends.title"), 640, 640 if self.portrait else 560)
        tabs, body = body.cut_top(40, 12)
        paste, body = body.cut_bottom(46, 10)
        titles = {tab: words(f"friends.{tab}") for tab in ("boards", "week")}
        yield from choice(tabs, titles, self._tab, partial(setattr, self, "_tab"))
        if not self._page.items:
            yield self._page.nothing_yet(body, "friends.empty")
        elif self._page is self._week:
            note, body = body.cut_bottom(22, 4)
            head, body = body.cut_top(22, 2)
            yield from self._week_head(head)
            yield Label(note, words("friends.week-about"), 13, palette.MIST, scenery=True)
        yield from self._page.layout(body)
        yield Button(paste, words("desktop.open-chat"), self._routes.show_open, icon="open")

    def first_focus(self, widgets: list[Widget]) -> Widget | None:
        return next(w for w in widgets if w.name == self.words(f"friends.{self._tab}"))

    def on_key(self, symbol: int, modifiers: int) -> None:
        if not self._page.on_key(symbol):
            super().on_key(symbol, modifiers)

    @property
    def _page(self) -> PagedList[Listing] | PagedList[WeekRow]:
        return self._boards if self._tab == "boards" else self._week

    def _board(self, rect: Rect, board: Listing) -> Iterator[Widget]:
        def show() -> None:
            self._routes.show_leaderboard(read_code(board.code).state.course)

        icon = "check" if board.played else "flag"
        yield Button(rect, board.title, show, icon=icon, detail=board.detail, size=15)

    def _week_head(self, row: Rect) -> Iterator[Widget]:
        _, _, days, total = _week_cells(row)
        names = self.words("calendar.weekdays").split()
        for cell, day in zip(days, self._days, strict=True):
            yield Label(cell, names[day.isoweekday() % 7], 12, palette.MIST, align="centre")
        yield Label(total, self.words("scorecard.total"), 12, palette.MIST, align="centre")

    def _week_row(self, rect: Rect, row: WeekRow) -> Iterator[Widget]:
        place, name, days, total = _week_cells(rect)
        ink = palette.GOLD if row.is_me else palette.CREAM
        yield Panel(rect, theme.WELL, 10)
        yield Label(place, str(row.place), 16, ink, bold=True, align="centre")
        yield Label(name, row.name, 15, ink, bold=True)
        for cell, day, missed in zip(days, row.days, self._missed, strict=True):
            size = min(34, cell.width - 2)
            if day:
                yield marked(cell.middle(size, size), *day)
            else:
                yield Label(cell, figure(missed), 13, palette.MIST.faded(0.7), align="centre")
        yield Label(total, figure(row.strokes), 18, ink, bold=True, align="centre")


def _week_cells(row: Rect) -> tuple[Rect, Rect, list[Rect], Rect]:
    place, rest = row.cut_left(30)
    total, rest = rest.cut_right(46)
    name, days = rest.cut_left(rest.width * 0.3, 2)
    return place, name, days.columns(DAYS), total
