"""The caption at the table: what a hint says, or why a card was refused."""

from collections.abc import Callable

from golf_art import palette
from golf_core import Game, IllegalMove
from golf_desktop.kit import theme
from golf_desktop.kit.canvas import Canvas
from golf_desktop.kit.lettering import text_width
from golf_desktop.kit.rect import Rect
from golf_desktop.kit.stage import Stage
from golf_desktop.table.signs import draw_caption
from golf_play import HintButton
from golf_play.table import refusal_text
from golf_solver import Hint


class Advice:
    def __init__(self, stage: Stage, game: Game) -> None:
        self._stage, self._game = stage, game
        self.hint_button = HintButton(game, self._work)
        self._refusal: IllegalMove | None = None

    @property
    def text(self) -> str:
        words, hole = self._stage.words, self._game.state.hole
        if self._refusal:
            return refusal_text(words, hole.position, self._refusal)
        return self.hint_button.advice(words)

    def explain(self, refusal: IllegalMove) -> None:
        self._refusal = refusal

    def forget_refusal(self) -> None:
        self._refusal = None

    def close(self) -> None:
        self.hint_button.close()
        self._stage.worker.forget(self)

    def draw(self, canvas: Canvas, room: Rect) -> None:
        if text := self.text:
            width = text_width(text, 14) + 30
            rect = room.middle(width, 30 if width <= room.width else room.height)
            canvas.box(rect, theme.PANEL, 15)
            colour = palette.CREAM if self._refusal else palette.HINT
            draw_caption(canvas, text, rect.inset(12, 0), colour)

    def _work(self, job: Callable[[], Hint], then: Callable[[Hint], None]) -> None:
        self._stage.worker.ask(self, job, then)
