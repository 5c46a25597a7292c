"""What it takes to judge a position: column numbers, the ranks left, and the waste's fan."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from golf_core import RANKS, Position, rank_of
from golf_desktop.kit.rect import Rect
from golf_desktop.kit.stage import Stage
from golf_desktop.kit.widgets import Drawing, Hotspot, Widget
from golf_desktop.preferences import Preferences
from golf_desktop.table.counting import Fan, draw_rank_strip, fan_parts
from golf_desktop.table.keyboard import column_numbers
from golf_desktop.table.layout import TableLayout

STRIP_HEIGHT = 38


class StudyAids:
    """They are always on show here, whatever the settings say of the table."""

    def __init__(self, stage: Stage, preferences: Preferences) -> None:
        self._stage, self._preferences = stage, preferences
        self._fan: Fan | None = None

    @property
    def fanned(self) -> bool:
        return self._fan is not None

    def toggle_fan(self) -> None:
        self._fan = None if self._fan else Fan(still=self._preferences.settings.reduced_motion)

    def advance(self, seconds: float) -> bool:
        return self._fan is not None and self._fan.advance(seconds)

    def layout(self, position: Position, table: TableLayout, strip: Rect) -> Iterator[Widget]:
        """The fan covers the piles, so this comes after whatever else lies on them."""
        words, in_stock = self._stage.words, Counter(map(rank_of, position.stock))
        yield from column_numbers(table, None)
        ranks_left = {rank: in_stock[rank] for rank in RANKS}
        yield Drawing(strip.middle(520, STRIP_HEIGHT), partial(draw_rank_strip, ranks_left))
        if (fan := self._fan) is None:
            yield Hotspot(table.waste, words("table.fan"), self.toggle_fan)
            return
        panel, four_colour = fan_parts(table)[0], self._preferences.settings.four_colour
        yield Drawing(
            panel, lambda canvas, _: fan.draw(canvas, words, table, position.waste, four_colour)
        )
        yield Hotspot(panel, words("table.fan"), self.toggle_fan, scenery=True)
