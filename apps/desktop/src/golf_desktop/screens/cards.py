"""What the hole and a puzzle share: cards that the mouse and the arrow keys play."""

from golf_core import Card
from golf_desktop.kit.rect import Point
from golf_desktop.kit.screen import Screen
from golf_desktop.kit.stage import Stage
from golf_desktop.kit.widgets import Widget
from golf_desktop.table import keyboard
from golf_desktop.table.hand import Hand
from golf_desktop.table.picture import TablePicture


class CardsScreen(Screen):
    def __init__(self, stage: Stage, picture: TablePicture) -> None:
        super().__init__(stage)
        self.picture = picture
        self._hand = Hand(picture, self.play, self.draw_card)

    @property
    def in_play(self) -> bool:
        """Whether the cards answer the mouse."""
        return True

    def play(self, card: Card) -> None:
        raise NotImplementedError

    def play_column(self, column: int) -> None:
        raise NotImplementedError

    def draw_card(self) -> None:
        raise NotImplementedError

    def first_focus(self, widgets: list[Widget]) -> Widget | None:
        return None  # The keyboard starts on the cards.

    def target_at(self, point: Point) -> object:
        return super().target_at(point) or self._hand.target_at(point)

    def on_cover(self) -> None:
        super().on_cover()
        self._hand.let_go()

    def on_hover(self, point: Point) -> bool:
        return any([super().on_hover(point), self.in_play and self._hand.hover(point)])

    def on_press(self, point: Point) -> bool:
        self.picture.cursor = None
        return super().on_press(point) or (self.in_play and self._hand.press(point))

    def on_drag(self, point: Point) -> None:
        self._hand.drag(point)

    def on_release(self, point: Point) -> None:
        super().on_release(point)
        self._hand.release(point)
        self.focused = None

    def _move_cursor(self, step: int) -> None:
        self.picture.cursor = keyboard.next_column(self.picture.position, self.picture.cursor, step)

    def _play_at_cursor(self) -> None:
        if self.picture.cursor is None:
            self._move_cursor(1)
        else:
            self.play_column(self.picture.cursor)
