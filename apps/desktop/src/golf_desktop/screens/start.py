"""The start screen: what to continue, the rule, the mode, and the way to everything else."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from golf_art import palette
from golf_core import Rule
from golf_desktop.kit.canvas import Canvas
from golf_desktop.kit.lettering import text_width
from golf_desktop.kit.rect import Point, Rect
from golf_desktop.kit.screen import Screen
from golf_desktop.kit.stage import Stage
from golf_desktop.kit.widgets import Button, Drawing, Label, Panel, Widget
from golf_desktop.preferences import Preferences
from golf_desktop.routes import Routes
from golf_desktop.screens.title import Title
from golf_play import Player, commands
from golf_play.views import Continuation, Does, StartPage

_MENU_HEIGHT = 532
_ROW = 56


class StartScreen(Screen):
    def __init__(
        self, stage: Stage, routes: Routes, preferences: Preferences, player: Player
    ) -> None:
        super().__init__(stage)
        self._routes, self._preferences, self._player = routes, preferences, player
        self._title = Title(stage, preferences)
        self.unfinished: Sequence[Continuation] = ()

    def on_show(self) -> None:
        page: StartPage = self._player.do(commands.ShowStart())
        if page.continuations != self.unfinished:
            self.focused = None
        self._page, self.unfinished = page, page.continuations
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
            yield from self._continuations(row)
        links, inside = inside.cut_bottom(52, 10)
        modes, rules = inside.rows(2, 10)
        yield from self._modes(modes)
        yield from self._rules(rules)
        yield from self._links(links)

    def _to(self, does: Does) -> Callable[[], None]:
        return partial(self._routes.perform, does)

    def _continuations(self, row: Rect) -> Iterator[Widget]:
        """There is room for two, or for one and the way to all of them."""
        games = self.unfinished
        shown = games if len(games) <= 2 else games[:1]
        rest, room = row.cut_right(96, 6)
        cells = (row if shown is games else room).columns(len(shown), 6)
        for cell, game in zip(cells, shown, strict=True):
            yield Button(
                cell,
                self.words("action.continue"),
                self._to(commands.TakeUp(game.id)),
                icon="play" if len(shown) == 1 else None,
                detail=f"{game.title} · {game.progress}",
                style="primary" if game is games[0] else "plain",
            )
        if shown is not games:
            label = self.words("more.all-unfinished", count=len(games))
            yield Button(rest, label, self._to(commands.ShowUnfinished()), size=14)

    def _modes(self, rect: Rect) -> Iterator[Widget]:
        routes, words, rule = self._routes, self.words, self._preferences.settings.rule
        heading, rect = rect.cut_top(22, 4)
        (daily, round_, single), today = rect.rows(3, 6), self._page.today
        yield Label(heading, words("desktop.mode"), 14, palette.MIST, bold=True)
        if missed := self._page.missed:
            width = min(heading.width - 60, text_width(missed.label, 13, True) + 56)
            news = heading.inset(0, -2).moved(0, -2).cut_right(width)[0]
            yield Button(news, missed.label, self._to(missed.does), icon=missed.icon, size=13)
        yield Button(
            daily,
            words("mode.daily"),
            self._to(today.does),
            icon="calendar" if today.score is None else "check",
            detail=today.text if today.score or not today.friends else today.friends,
            aside=words("records.streak", count=today.streak) if today.streak else "",
            style="primary" if today.score is None and not self.unfinished else "plain",
        )
        yield Button(
            round_,
            words("mode.round"),
            self._to(commands.NewRound(rule)),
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
        routes, rule = self._routes, self._preferences.settings.rule
        links = (
            ("range.short", "target", self._to(commands.ShowRange(rule))),
            ("action.open-short", "open", routes.show_open),
            ("records.title", "records", self._to(commands.ShowRecords(rule=rule))),
            ("friends.title", "trophy", self._to(commands.ShowFriends())),
            ("desktop.help", "help", routes.show_help),
            ("settings.title", "settings", routes.show_settings),
        )
        for cell, (label, icon, action) in zip(rect.columns(len(links), 6), links, strict=True):
            yield Button(cell, self.words(label), action, icon=icon, size=13, stacked=True)
