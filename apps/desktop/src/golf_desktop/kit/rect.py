"""Rectangles in points, with y running down the window."""

from typing import NamedTuple, TypeAlias

Point: TypeAlias = tuple[float, float]


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, centre: Point, width: float, height: float) -> "Rect":
        return cls(centre[0] - width / 2, centre[1] - height / 2, width, height)

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    def holds(self, point: Point) -> bool:
        return self.x <= point[0] < self.right and self.y <= point[1] < self.bottom

    def overlaps(self, other: "Rect") -> bool:
        across = self.x < other.right and other.x < self.right
        return across and self.y < other.bottom and other.y < self.bottom

    def shared_area(self, other: "Rect") -> float:
        across = min(self.right, other.right) - max(self.x, other.x)
        down = min(self.bottom, other.bottom) - max(self.y, other.y)
        return max(0, across) * max(0, down)

    def joined(self, other: "Rect") -> "Rect":
        x, y = min(self.x, other.x), min(self.y, other.y)
        return Rect(x, y, max(self.right, other.right) - x, max(self.bottom, other.bottom) - y)

    def moved(self, dx: float, dy: float) -> "Rect":
        return Rect(self.x + dx, self.y + dy, self.width, self.height)

    def inset(self, dx: float, dy: float | None = None) -> "Rect":
        dy = dx if dy is None else dy
        return Rect(self.x + dx, self.y + dy, self.width - 2 * dx, self.height - 2 * dy)

    def middle(self, width: float, height: float) -> "Rect":
        """At most this large, and centred."""
        return Rect.around(self.centre, min(width, self.width), min(height, self.height))

    def cut_top(self, height: float, gap: float = 0) -> tuple["Rect", "Rect"]:
        """The strip, and the rest. The other three cuts answer in the same order."""
        rest = self._replace(y=self.y + height + gap, height=self.height - height - gap)
        return self._replace(height=height), rest

    def cut_bottom(self, height: float, gap: float = 0) -> tuple["Rect", "Rect"]:
        rest, strip = self.cut_top(self.height - height - gap, gap)
        return strip, rest

    def cut_left(self, width: float, gap: float = 0) -> tuple["Rect", "Rect"]:
        rest = self._replace(x=self.x + width + gap, width=self.width - width - gap)
        return self._replace(width=width), rest

    def cut_right(self, width: float, gap: float = 0) -> tuple["Rect", "Rect"]:
        rest, strip = self.cut_left(self.width - width - gap, gap)
        return strip, rest

    def columns(self, count: int, gap: float = 0) -> list["Rect"]:
        width = (self.width - gap * (count - 1)) / max(count, 1)
        return [Rect(self.x + i * (width + gap), self.y, width, self.height) for i in range(count)]

    def rows(self, count: int, gap: float = 0) -> list["Rect"]:
        height = (self.height - gap * (count - 1)) / max(count, 1)
        return [Rect(self.x, self.y + i * (height + gap), self.width, height) for i in range(count)]
