"""The cards, the flag and the sparks, for the table and for replays alike."""

from collections.abc import Iterator
from itertools import pairwise

from golf_art import pictures
from golf_core import Card, Move, Position, spark_size
from golf_desktop.kit.canvas import Artist, Canvas
from golf_desktop.kit.free_room import CONTROL, READING, Taken
from golf_desktop.kit.rect import Point, Rect
from golf_desktop.kit.stage import Stage
from golf_desktop.preferences import Preferences
from golf_desktop.table import signs
from golf_desktop.table.cards import draw_card, hide_artwork
from golf_desktop.table.flag import Flag
from golf_desktop.table.layout import TableLayout, table_layout
from golf_desktop.table.motion import FLIGHT, Motion, in_stock, places
from golf_desktop.table.sparks import Sparks

_DEAL_PACE = 0.018
_WASTE_SHOWN = 3


class TablePicture:
    """Call `place` when laying out, `show` when the position changes, and `advance` and `draw`."""

    def __init__(
        self, stage: Stage, preferences: Preferences, position: Position, run: int = 0
    ) -> None:
        self._stage, self._preferences = stage, preferences
        self.position = position
        self.layout = table_layout(stage.area)
        self.motions = self._at_rest()
        self.cursor: int | None = None  # the column chosen with the arrow keys
        self.hovered: Card | None = None
        self.stuck = False  # whether the stock glows
        self._run, self._run_age = run, 1.0
        self._hint: Move | None = None
        self._flag, self._sparks = Flag(), Sparks()

    def place(self, area: Rect, *, strip: bool = False) -> TableLayout:
        left_handed = self._preferences.settings.left_handed
        layout = table_layout(area, left_handed=left_handed, strip=strip)
        if layout != self.layout:
            self.layout = layout
            self.motions = self._at_rest()
        return layout

    def show(self, position: Position, run: int = 0, hint: Move | None = None) -> None:
        """Cards fly from wherever they are, so this may be called at any pace."""
        played = position.waste[:-1] == self.position.waste and run > self._run
        self.position, self._run, self._hint = position, run, hint
        if self.still:
            self.motions = self._at_rest()
            return
        for card, place in places(position, self.layout):
            motion = self.motions[card]
            motion.elapsed = max(0, motion.elapsed)  # a move hurries the deal along
            if place != motion.place:
                motion.send(place)
        self.stir()
        if played:
            self._celebrate()

    def deal(self, position: Position) -> None:
        """A new hole: the cards come off the stock one by one, row by row."""
        self.position, self._run, self._hint = position, 0, None
        self.motions = self._at_rest()
        if self.still:
            return
        dealt = [card for row in zip(*position.columns, strict=False) for card in row]
        for turn, card in enumerate([*dealt, position.top]):
            top = in_stock(self.layout, len(position.stock) - 1)
            self.motions[card] = Motion(self.motions[card].place, top, -turn * _DEAL_PACE, True)
        self.stir()

    def in_use(self) -> Iterator[Taken]:
        """Wherever a card can lie, so that a notice does not shift as the cards go."""
        layout = self.layout
        yield Taken(layout.sky, CONTROL)
        yield Taken(layout.stock.inset(-4, -10), CONTROL)
        yield Taken(layout.waste.inset(-4), CONTROL)
        if self._run > 1:
            yield Taken(layout.run, READING)

    def stir(self) -> None:
        if not self.still:
            self._flag.gust()

    def hold(self, card: Card, at: Point) -> None:
        self.motions[card].held_at = at

    def let_go(self, card: Card) -> None:
        motion = self.motions[card]
        if motion.held_at:
            motion.send(motion.place)
            motion.advance(FLIGHT if self.still else 0)

    def shake(self, card: Card) -> None:
        if not self.still:
            self.motions[card].shake()

    def advance(self, seconds: float) -> bool:
        moving = [motion for motion in self.motions.values() if motion.moving]
        for motion in moving:
            motion.advance(seconds)
        self._run_age += seconds
        return any([moving, self._flag.advance(seconds), self._sparks.advance(seconds)])

    def draw(self, canvas: Canvas) -> None:
        self.draw_lying(canvas)
        self.draw_raised(canvas)

    def draw_lying(self, canvas: Canvas) -> None:
        layout = self.layout
        self._flag.draw(canvas, layout.flag)
        lying = self._in_order()[0]
        filled = {self.motions[card].place.pile for card in lying}
        for pile, slot in [*enumerate(layout.columns), ("stock", layout.stock)]:
            if pile not in filled:
                canvas.picture(pictures.card_slot, canvas.pixels(slot.width), at=slot.centre)
        pairs = (pair for cards in self.position.columns for pair in pairwise(cards))
        buried = {card for card, over in pairs if not self.motions[over].raised}
        for card in lying:
            self._draw_card(canvas, card)
            if card in buried:
                hide_artwork(canvas, self.motions[card].pose, layout.step)
        signs.draw_stock_count(canvas, self._stage.words, layout, len(self.position.stock))

    def draw_raised(self, canvas: Canvas) -> None:
        """What passes over the buttons: sparks, and the cards that they must not hide."""
        self._sparks.draw(canvas)
        signs.draw_run(canvas, self._stage.words, self.layout, self._run, self._run_age)
        if self.position.cleared:
            signs.draw_clear(canvas, self._stage.words, self.layout, self._run_age)
        for card in self._in_order()[1]:
            self._draw_card(canvas, card)

    @property
    def still(self) -> bool:
        return self._preferences.settings.reduced_motion

    def _at_rest(self) -> dict[Card, Motion]:
        return {card: Motion(at, at.pose) for card, at in places(self.position, self.layout)}

    def _celebrate(self) -> None:
        waste, self._run_age = self.layout.waste, 0
        if size := spark_size(self._run):
            self._sparks.burst(waste.centre, size, waste.width, FLIGHT / 2)
        if self.position.cleared:
            self._sparks.fireworks(self.layout.sky, self.layout.columns[0].width, FLIGHT)

    def _in_order(self) -> tuple[list[Card], list[Card]]:
        """The cards that lie on the table and those above it, less any that cannot be seen."""
        motions = self.motions
        cards = sorted(motions, key=lambda c: (bool(motions[c].held_at), motions[c].place.depth))
        raised = [card for card in cards if motions[card].raised]
        lying = [card for card in cards if not motions[card].raised]
        waste = [card for card in lying if motions[card].place.pile == "waste"]
        if self.position.top in lying:
            lying.remove(self.position.top)
            raised.insert(0, self.position.top)
        hidden = set(waste[:-_WASTE_SHOWN])
        uppermost = {motions[card].pose: card for card in lying if card not in hidden}
        return list(uppermost.values()), [card for card in raised if motions[card].elapsed >= 0]

    def _draw_card(self, canvas: Canvas, card: Card) -> None:
        motion = self.motions[card]
        pose, halo = motion.pose, self._halo(card)
        if halo and card == self.hovered and not motion.held_at:
            pose = pose._replace(y=pose.y - 3)
        if self.cursor is not None and self.position.columns[self.cursor][-1:] == (card,):
            if halo is pictures.hint_glow:
                canvas.picture(halo, canvas.pixels(pose.width), at=pose[:2], stretch=(1.06, 1.04))
            halo = pictures.focus_ring
        draw_card(
            canvas,
            card,
            pose,
            four_colour=self._preferences.settings.four_colour,
            full_width=(motion.place.pose if pose.face > 0 else self.layout.stock).width,
            lift=motion.lift,
            halo=halo,
        )

    def _halo(self, card: Card) -> Artist | None:
        position, pile = self.position, self.motions[card].place.pile
        glow = pictures.glow if self._preferences.settings.glow else None
        if pile == "stock":
            if card != position.stock[0]:
                return None
            return pictures.hint_glow if self._hint is Move.DRAW else glow if self.stuck else None
        if pile == "waste" or card != position.columns[pile][-1]:
            return None
        if self._hint is Move.of_column(pile):
            return pictures.hint_glow
        return glow if pile in position.playable_columns() else None
