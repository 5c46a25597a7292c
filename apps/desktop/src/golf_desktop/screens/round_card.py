"""The scorecard in the middle of a round. A finished hole's cell opens its review."""

from collections.abc import Iterator
from functools import partial

from golf_art import palette
from golf_core import State, scorecard
from golf_desktop.kit.rect import Rect
from golf_desktop.kit.screen import Screen
from golf_desktop.kit.stage import Stage
from golf_desktop.kit.widgets import Drawing, Label, Widget
from golf_desktop.parts.scorecard import draw_scorecard, hole_cells, scorecard_height
from golf_desktop.routes import Routes


class RoundCardScreen(Screen):
    overlay = True

    def __init__(self, stage: Stage, routes: Routes, state: State) -> None:
        super().__init__(stage)
        self._routes, self._state = routes, state

    def layout(self, area: Rect) -> Iterator[Widget]:
        words, card, height = self.words, scorecard(self._state), scorecard_height(1)
        body = yield from self.sheet(words("scorecard.title"), 780, height + 130)
        paper, note = body.cut_top(height, 10)
        cells = list(hole_cells(words, card, paper, self._review))
        yield Drawing(paper, partial(draw_scorecard, words, {words("scorecard.strokes"): card}))
        yield from cells
        advice = words("desktop.pick-hole" if cells else "desktop.no-hole-yet")
        yield Label(note, advice, 14, palette.MIST, align="centre")

    def _review(self, hole: int) -> None:
        # Hindsight on the hole in play would give away its stock.
        finished = sum(played.finished for played in self._state.holes)
        self._routes.watch(self._state.through(finished), hole)
