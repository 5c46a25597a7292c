"""The player's records: scores by rule, progress, the attendance calendar and past games."""

from collections.abc import Iterator
from functools import partial

from golf_core import Rule
from golf_desktop.caddie_queue import CaddieQueue
from golf_desktop.kit.rect import Rect
from golf_desktop.kit.screen import Screen
from golf_desktop.kit.stage import Stage
from golf_desktop.kit.widgets import Button, Widget, choice
from golf_desktop.parts.pages import Page
from golf_desktop.routes import Routes
from golf_desktop.screens.records.attendance import Attendance
from golf_desktop.screens.records.past_games import PastGamesPage
from golf_desktop.screens.records.scores import Scores
from golf_desktop.screens.records.trend import Trend
from golf_desktop.sharing import Sharing
from golf_play import NewDaily, Player
from golf_play.past_games import PastGames
from golf_play.progress import Progress


class RecordsScreen(Screen):
    """One page shows at a time. A wide window keeps the scores beside it."""

    def __init__(
        self,
        stage: Stage,
        routes: Routes,
        player: Player,
        caddie: CaddieQueue,
        sharing: Sharing,
        rule: Rule,
    ) -> None:
        super().__init__(stage)
        self._routes, self._player, self._caddie, self._sharing = routes, player, caddie, sharing
        self.scores = Scores(stage, self.progress, rule)
        self.trend = Trend(stage, self.progress, lambda: self.scores.rule)
        self.attendance = Attendance(
            stage, self.progress, lambda: player.today, lambda day: routes.open(NewDaily(day))
        )
        self.past_games = PastGamesPage(stage, self._past_games, routes.take_up)
        self._chosen: Page = self.scores

    def progress(self) -> Progress:
        return self._progress

    def on_show(self) -> None:
        self._load()
        self.past_games.load()
        self._caddie.rate(self._player, self._progress.unrated, self._load)

    def layout(self, area: Rect) -> Iterator[Widget]:
        words, height = self.words, 760 if self.portrait else 620
        body = yield from self.sheet(words("records.title"), 920, height)
        corner = Rect(body.right - 232, body.y - 56, 232, 40)
        if not self.portrait:
            beside, body = body.columns(2, 32)
            yield from self.scores.layout(beside)
        tabs, body = body.cut_top(40, 12)
        titles = {page: words(page.title) for page in self._pages}
        yield from choice(tabs, titles, self._page, partial(setattr, self, "_chosen"), size=14)
        yield from self._page.layout(body)
        export, take = corner.columns(2, 6)
        yield Button(export, words("transfer.export"), self._export, icon="save", size=14)
        yield Button(take, words("transfer.import"), self._routes.show_open, icon="open", size=14)

    def first_focus(self, widgets: list[Widget]) -> Widget | None:
        """The page's tab. On Back, one Enter too many at the end of a list would leave."""
        return next(widget for widget in widgets if widget.name == self.words(self._page.title))

    def on_key(self, symbol: int, modifiers: int) -> None:
        if not self._page.on_key(symbol):
            super().on_key(symbol, modifiers)

    @property
    def _pages(self) -> list[Page]:
        pages = [self.scores, self.attendance, self.trend, self.past_games]
        return pages if self.portrait else pages[1:]

    @property
    def _page(self) -> Page:
        return self._chosen if self._chosen in self._pages else self.attendance

    def _load(self) -> None:
        self._progress = self._player.progress()

    def _past_games(self, skip: int, limit: int) -> PastGames:
        return self._player.past_games(skip, limit, live=self.stage.on_air())

    def _export(self) -> None:
        self._sharing.save_records(self._player.export_records(), self._player.today)
