"""The caption at the table: what a hint says, or why a card was refused."""

from collections.abc import Callable, Iterator

from golf_art import palette
from golf_core import Game, IllegalMove
from golf_desktop.kit.lettering import text_width
from golf_desktop.kit.rect import Rect
from golf_desktop.kit.stage import Stage
from golf_desktop.kit.widgets import Button, Drawing, Panel, Widget
from golf_desktop.table.signs import draw_caption
from golf_play import HintButton, refusal_text


class Advice:
    def __init__(self, stage: Stage, game: Game, hint_button: HintButton) -> None:
        self._stage, self._game = stage, game
        self.hint_button = hint_button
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

    def layout(self, room: Rect, go_back: Callable[[], object]) -> Iterator[Widget]:
        """A hint that says "no longer" comes with the way back."""
        if not (text := self.text):
            return
        undos = 0 if self._refusal else self.hint_button.undos
        label = self._stage.words("hint.go-back", count=undos)
        button_width = text_width(label, 13, True) + 30 if undos else 0
        width = text_width(text, 14) + 30 + button_width
        rect = room.middle(width, room.height if undos or width > room.width else 30)
        button, words = rect.cut_right(button_width)
        colour = palette.CREAM if self._refusal else palette.HINT
        yield Panel(rect, radius=15)
        yield Drawing(words, lambda canvas, at: draw_caption(canvas, text, at.inset(12, 0), colour))
        if undos:
            yield Button(button.inset(5), label, go_back, size=13)
