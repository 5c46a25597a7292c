"""The start screen's picture: the name of the game, a hand of cards in a run, and the flag."""

from math import cos, radians, sin

from golf_art import palette, pictures
from golf_desktop.kit import theme
from golf_desktop.kit.canvas import Canvas
from golf_desktop.kit.lettering import text_width
from golf_desktop.kit.rect import Point, Rect
from golf_desktop.kit.stage import Stage
from golf_desktop.preferences import Preferences
from golf_desktop.table.cards import draw_card
from golf_desktop.table.flag import Flag
from golf_desktop.table.motion import Pose, ease_out

_HAND = ("9C", "TD", "JS", "QH", "KS")
_FANNING = 0.6  # seconds


class Title:
    def __init__(self, stage: Stage, preferences: Preferences) -> None:
        self._stage, self._preferences = stage, preferences
        self._flag = Flag()
        self._age = _FANNING

    def greet(self) -> None:
        self.stir()
        self._age = _FANNING if self._preferences.settings.reduced_motion else 0

    def stir(self) -> None:
        if not self._preferences.settings.reduced_motion:
            self._flag.gust()

    def advance(self, seconds: float) -> bool:
        self._age += seconds
        return self._flag.advance(seconds) or self._age < _FANNING

    def draw_poster(self, canvas: Canvas, rect: Rect) -> None:
        name, rest = rect.inset(10, 0).middle(rect.width, 540).cut_top(118, 30)
        canvas.box(name, theme.PANEL, 18)
        words, inside = self._stage.words, name.inset(16)
        canvas.text(words("game.title"), inside.moved(0, -15), 44, bold=True, align="centre")
        canvas.text(words("game.tagline"), inside.moved(0, 32), 14, palette.MIST, align="centre")
        self._draw_hand(canvas, (rest.centre[0], rest.y + 110), 128)
        self._flag.draw(canvas, Rect.around((rest.centre[0] + 120, rest.bottom - 70), 96, 160))

    def draw_banner(self, canvas: Canvas, rect: Rect) -> None:
        title = self._stage.words("game.title")
        name, above = rect.cut_bottom(min(66, rect.height))
        if above.height > 90:
            width = min(110, above.height * 0.62)
            self._draw_hand(canvas, (above.centre[0], above.bottom - width * 0.55), width)
        canvas.box(name, theme.PANEL, 18)
        logo, name = name.middle(text_width(title, 30, True) + 62, name.height).cut_left(44, 12)
        canvas.picture(pictures.logo, canvas.pixels(44), at=logo.centre)
        canvas.text(title, name, 30, bold=True)

    def _draw_hand(self, canvas: Canvas, middle: Point, width: float) -> None:
        spread, reach = 12 * ease_out(self._age / _FANNING), 2.1 * width
        for place, card in enumerate(_HAND, start=-(len(_HAND) // 2)):
            if spread < 1 and card != _HAND[-1]:
                continue  # It is still hidden, and drawing it would delay the first frame.
            turn = radians(place * spread)
            x, y = middle[0] + reach * sin(turn), middle[1] + reach * (1 - cos(turn))
            pose = Pose(x, y, width, angle=place * spread)
            draw_card(canvas, card, pose, four_colour=self._preferences.settings.four_colour)
