"""The player's records: scores by rule, the attendance calendar and past games."""

from collections.abc import Callable, Iterator
from datetime import date

from pyglet.window import key

from golf_core import Rule, tally
from golf_desktop.kit.rect import Rect
from golf_desktop.kit.screen import Screen
from golf_desktop.kit.stage import Stage
from golf_desktop.kit.widgets import Widget, choice
from golf_desktop.routes import Routes
from golf_desktop.screens.records.attendance import Attendance
from golf_desktop.screens.records.page import Page
from golf_desktop.screens.records.past_games import PastGames
from golf_desktop.screens.records.scores import Scores
from golf_storage.store import Store


class RecordsScreen(Screen):
    """One page shows at a time. A wide window keeps the scores beside it."""

    def __init__(
        self, stage: Stage, routes: Routes, store: Store, today: Callable[[], date], rule: Rule
    ) -> None:
        super().__init__(stage)
        self._store, nothing_yet = store, tally((), today())
        self.scores = Scores(stage, nothing_yet, rule)
        self.attendance = Attendance(stage, nothing_yet, today, routes.play_daily)
        self.past_games = PastGames(stage, store, routes.play)
        self._chosen: Page = self.scores

    def on_show(self) -> None:
        self.scores.records = self.attendance.records = self._store.records()

    def layout(self, area: Rect) -> Iterator[Widget]:
        height = 760 if self.portrait else 620
        body = yield from self.sheet(self.words("records.title"), 920, height)
        if not self.portrait:
            beside, body = body.columns(2, 32)
            yield from self.scores.layout(beside)
        tabs, body = body.cut_top(40, 12)
        titles = {page: self.words(page.title) for page in self._pages}
        yield from choice(tabs, titles, self._page, self._choose)
        yield from self._page.layout(body)

    def first_focus(self, widgets: list[Widget]) -> Widget | None:
        """The page's tab. On Back, one Enter too many at the end of a list would leave."""
        return next(widget for widget in widgets if widget.name == self.words(self._page.title))

    def on_key(self, symbol: int, modifiers: int) -> None:
        if symbol in (key.PAGEUP, key.PAGEDOWN):
            self._page.turn(-1 if symbol == key.PAGEUP else 1)
        else:
            super().on_key(symbol, modifiers)

    @property
    def _pages(self) -> list[Page]:
        pages = [self.scores, self.attendance, self.past_games]
        return pages if self.portrait else pages[1:]

    @property
    def _page(self) -> Page:
        return self._chosen if self._chosen in self._pages else self.attendance

    def _choose(self, page: Page) -> None:
        self._chosen = page
