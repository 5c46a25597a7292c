"""The signs of a review. Each has a shape or a size of its own, so that colour is never needed."""

from golf_art import palette
from golf_desktop.kit.canvas import Canvas
from golf_desktop.kit.rect import Point, Rect
from golf_play.replay import Sign

_SIZES = {Sign.SLIP: 11, Sign.COSTLY: 10, Sign.MISTAKE: 16, Sign.BLUNDER: 22, Sign.LOST_CLEAR: 22}
_LUCK = {Sign.LUCKY: ("star", palette.HINT), Sign.UNLUCKY: ("rain", palette.SKY)}


def draw_sign(canvas: Canvas, sign: Sign, at: Point, scale: float = 1) -> None:
    if sign in _LUCK:
        icon, colour = _LUCK[sign]
        canvas.icon(icon, at, 15 * max(scale, 0.85), colour)
        return
    size = _SIZES[sign] * scale
    disc = Rect.around(at, size, size)
    canvas.box(disc, palette.CORAL, size)
    if sign is Sign.SLIP:
        canvas.box(disc.inset(2), palette.PINE, size)
    elif sign is Sign.MISTAKE:
        canvas.text("!", disc, size * 0.75, palette.INK, bold=True, align="centre")
    elif sign is not Sign.COSTLY:
        canvas.box(disc.inset(1.5), palette.DEEP_RED, size)
        if sign is Sign.BLUNDER:
            canvas.text("!!", disc, size * 0.65, palette.WHITE, bold=True, align="centre")
        else:
            canvas.icon("flag", at, size * 0.62, palette.WHITE)
