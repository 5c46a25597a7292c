"""Everybody's results on one course."""

from collections.abc import Iterator
from functools import partial

from golf_art import palette
from golf_core import Course, State, read_code
from golf_desktop.caddie_queue import CaddieQueue
from golf_desktop.kit import theme
from golf_desktop.kit.lettering import text_width
from golf_desktop.kit.rect import Rect
from golf_desktop.kit.screen import Screen
from golf_desktop.kit.stage import Stage
from golf_desktop.kit.widgets import Button, Label, Panel, Widget
from golf_desktop.parts.pages import PagedList
from golf_desktop.parts.tiles import marked
from golf_desktop.routes import Routes
from golf_desktop.screens.friends.friend import FriendScreen
from golf_desktop.sharing import Sharing
from golf_play import Player
from golf_play.caddie.lines import caddie_game, opening_questions
from golf_play.leaderboard import Row
from golf_play.wording import dotted
from golf_solver import CaddieReview

_ROW, _ROUND = 54, 36
_INKS = {"me": palette.GOLD, "friend": palette.CREAM, "caddie": palette.FOCUS}


class LeaderboardScreen(Screen):
    def __init__(
        self,
        stage: Stage,
        routes: Routes,
        player: Player,
        caddie: CaddieQueue,
        sharing: Sharing,
        course: Course,
    ) -> None:
        super().__init__(stage)
        self._routes, self._player, self._sharing, self._course = routes, player, sharing, course
        self._caddie: State | None = None
        self._list = PagedList(stage, self._row, _ROW)
        caddie.ask(opening_questions(course), self._hear_caddie)

    def on_show(self) -> None:
        self.board = self._player.leaderboard(self._course, self._caddie, live=self.stage.on_air())
        self._list.items = self.board.rows

    def layout(self, area: Rect) -> Iterator[Widget]:
        words, board = self.words, self.board
        body = yield from self.sheet(board.title, 640, 640 if self.portrait else 560)
        actions, body = body.cut_bottom(48, 6)
        note, body = body.cut_bottom(22, 4)
        yield from self._list.layout(body)
        waiting = None if self._caddie else words("caddie.working")
        text = dotted(None if board.played else words("friends.play-first"), waiting)
        yield Label(note, text, 13, palette.MIST, align="centre", scenery=True)
        share = partial(self._sharing.copy, board.message)
        if board.played:
            yield Button(actions, words("friends.share"), share, icon="share", style="primary")
            return
        left, right = actions.columns(2, 8)
        play = words("action.play-same-round" if self._course.round else "action.play-same")
        yield Button(left, words("friends.share"), share, icon="share", size=15)
        yield Button(right, play, partial(self._routes.open, board.wish), style="primary", size=15)

    def on_key(self, symbol: int, modifiers: int) -> None:
        if not self._list.on_key(symbol):
            super().on_key(symbol, modifiers)

    def _hear_caddie(self, reviews: list[CaddieReview]) -> None:
        self._caddie = caddie_game(self._course, reviews).state
        if self.in_front:
            self.on_show()

    def _row(self, rect: Rect, row: Row) -> Iterator[Widget]:
        words, ink = self.words, _INKS[row.who]
        place, rest = rect.inset(4, 6).cut_left(32)
        mark, rest = rest.cut_left(rest.height, 10)
        edit, rest = rest.cut_right(_ROUND, 4)
        watch, rest = rest.cut_right(_ROUND, 6)
        name, score = rest.cut_top(23)
        help_taken, name = name.cut_right(min(name.width / 2, text_width(row.help, 12.5) + 4), 6)
        yield Panel(rect, theme.LINE if row.who == "me" else theme.WELL, 12)
        yield Label(place, str(row.place or "–"), 18, ink, bold=True, align="centre")
        if row.strokes is not None:
            yield marked(mark, row.strokes, row.mark)
        yield Label(name, row.name, 16, ink, bold=True)
        yield Label(help_taken, row.help, 12.5, palette.MIST, align="right")
        yield Label(score, row.score, 13, palette.MIST)
        if row.code:
            label, replay = (
                words("friends.replay-of", name=row.name),
                partial(self._watch, row.code),
            )
            yield Button(watch.middle(_ROUND, _ROUND), label, replay, icon="eye", style="round")
        if row.key:
            label, show = (
                words("friends.edit", name=row.name),
                partial(self._edit, row.key, row.name),
            )
            yield Button(edit.middle(_ROUND, _ROUND), label, show, icon="menu", style="round")

    def _watch(self, code: str) -> None:
        self._routes.watch(read_code(code).state)

    def _edit(self, key: str, name: str) -> None:
        self._routes.show(FriendScreen(self.stage, self._player, key, name))
