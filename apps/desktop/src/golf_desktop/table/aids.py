"""Shows what `aids_at` offers beside the cards, as far as the player wants it."""

from collections.abc import Iterator
from functools import partial

from golf_core import Game, State
from golf_desktop.kit.canvas import Canvas
from golf_desktop.kit.rect import Rect
from golf_desktop.kit.stage import Stage
from golf_desktop.kit.widgets import Drawing, Hotspot, Widget
from golf_desktop.preferences import Preferences
from golf_desktop.table import lessons
from golf_desktop.table.counting import Fan, draw_rank_strip, fan_parts
from golf_desktop.table.layout import TableLayout
from golf_play import aids_at
from golf_play.views import Lesson


class TableAids:
    """A `newcomer` has finished no hole yet."""

    def __init__(self, stage: Stage, preferences: Preferences, game: Game, newcomer: bool) -> None:
        self._stage, self._preferences, self._game = stage, preferences, game
        self._newcomer = newcomer
        self._aids = aids_at(game.state.hole)
        self._fan: Fan | None = None

    @property
    def stuck(self) -> bool:
        return self._aids.stuck

    @property
    def fanned(self) -> bool:
        return self._fan is not None

    @property
    def lesson(self) -> Lesson | None:
        return self._aids.lesson if self._teaching and self._aids.lesson != Lesson.LEARNT else None

    def toggle_fan(self) -> None:
        self._fan = None if self._fan else Fan(still=self._preferences.settings.reduced_motion)

    def close_fan(self) -> None:
        self._fan = None

    def follow(self, state: State) -> None:
        self._aids, self._fan = aids_at(state.hole), None
        if self._teaching and self._aids.lesson is Lesson.LEARNT:
            self._stop_teaching()

    def layout(self, table: TableLayout, *, caption_is_free: bool) -> Iterator[Widget]:
        words = self._stage.words
        if self._fan:
            yield Hotspot(fan_parts(table)[0], words("table.fan"), self.toggle_fan, scenery=True)
            return
        yield Hotspot(table.waste, words("table.fan"), self.toggle_fan)
        if self._preferences.settings.rank_strip:
            yield Drawing(table.strip, partial(draw_rank_strip, self._aids.ranks_left))
        if self.lesson and caption_is_free and not self._stage.notices.texts:
            yield from lessons.prompt(words, self.lesson, table.caption, self._stop_teaching)

    def advance(self, seconds: float) -> bool:
        return self._fan is not None and self._fan.advance(seconds)

    def draw_over_cards(self, canvas: Canvas, table: TableLayout, cards_left: Rect) -> None:
        if self._fan:
            four_colour = self._preferences.settings.four_colour
            self._fan.draw(canvas, self._stage.words, table, self._aids.waste, four_colour)
        elif self.lesson:
            lessons.draw_arrows(canvas, self.lesson, self._game.state.position, table, cards_left)

    @property
    def _teaching(self) -> bool:
        return self._newcomer and not self._preferences.settings.taught

    def _stop_teaching(self) -> None:
        self._preferences.change(taught=True)
