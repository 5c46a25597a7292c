"""The kinds of paint: a colour, a fade between two, and the ink that a drawing is handed."""

from typing import NamedTuple, TypeAlias


class Colour(NamedTuple):
    """A tuple, so that Pillow and arcade take it as it is."""

    red: int
    green: int
    blue: int
    alpha: int = 255

    @classmethod
    def of(cls, hex: str) -> "Colour":
        return cls(*bytes.fromhex(hex.removeprefix("#")))

    @property
    def hex(self) -> str:
        return "#" + bytes(self if self.alpha < 255 else self[:3]).hex()

    def faded(self, opacity: float) -> "Colour":
        return self._replace(alpha=round(self.alpha * opacity))


class Fade(NamedTuple):
    """From the top of a shape to its bottom."""

    top: Colour
    bottom: Colour


class Tint(NamedTuple):
    """Whatever colour the drawing is given: a card's suit, or the text beside an icon."""

    opacity: float = 1


Paint: TypeAlias = Colour | Fade | Tint
