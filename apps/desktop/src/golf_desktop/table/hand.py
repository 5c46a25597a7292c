"""The mouse on the cards. It aims at the position, never at where an animation has got to."""

from collections.abc import Callable
from math import dist

from golf_core import Card, Move, Position
from golf_desktop.kit.rect import Point, Rect
from golf_desktop.table.layout import TALL
from golf_desktop.table.picture import TablePicture

_DRAG = 12  # points; a hand that moves less than this has clicked


class Hand:
    def __init__(
        self, picture: TablePicture, play: Callable[[Card], None], draw: Callable[[], None]
    ) -> None:
        self._picture, self._play, self._draw = picture, play, draw
        self._card: Card | None = None
        self._from: Point = (0, 0)
        self._dragging = False

    def hover(self, point: Point) -> bool:
        """Whether there is something to click there."""
        self._picture.stir()
        card = self._picture.hovered = self._card_at(point)
        position, stock = self._picture.position, self._picture.layout.stock
        return _exposed(card, position) or (stock.holds(point) and bool(position.stock))

    def target_at(self, point: Point) -> Card | Move | None:
        on_stock = self._picture.layout.stock.inset(-6).holds(point)
        return Move.DRAW if on_stock else self._card_at(point)

    def press(self, point: Point) -> bool:
        self.let_go()
        if self.target_at(point) is Move.DRAW:
            self._draw()
        else:
            self._card, self._from = self._card_at(point), point
        return self._card is not None

    def drag(self, point: Point) -> None:
        if self._card and _exposed(self._card, self._picture.position):
            self._dragging |= dist(point, self._from) > _DRAG
            if self._dragging:
                self._picture.hold(self._card, self._carried_to(self._card, point))

    def release(self, point: Point) -> None:
        self.drag(point)
        if card := self._card:
            home = self._picture.motions[card].place.pose
            held = Rect.around(self._carried_to(card, point), home.width, home.width * TALL)
            # A quick hand often moves on before the button is up: that is still a click.
            clicked = dist(point, self._from) < 0.3 * home.width
            dropped = self._dragging and held.overlaps(self._picture.layout.waste.inset(-10))
            self.let_go()
            if clicked or dropped:
                self._play(card)

    def forget_unless_exposed(self, position: Position) -> None:
        """A key may play or bury the card that the mouse is holding."""
        if not _exposed(self._card, position):
            self.let_go()

    def let_go(self) -> None:
        if self._card:
            self._picture.let_go(self._card)
        self._card, self._dragging = None, False

    def _carried_to(self, card: Card, point: Point) -> Point:
        home = self._picture.motions[card].place.pose
        return home.x + point[0] - self._from[0], home.y + point[1] - self._from[1]

    def _card_at(self, point: Point) -> Card | None:
        for column, cards in enumerate(self._picture.position.columns):
            for row in reversed(range(len(cards))):
                if self._picture.layout.card(column, row).inset(-2, 0).holds(point):
                    return cards[row]
        return None


def _exposed(card: Card | None, position: Position) -> bool:
    return any(cards[-1:] == (card,) for cards in position.columns)
