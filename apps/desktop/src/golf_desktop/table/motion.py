"""How one card gets to where the position says that it is. Animation only chases the state."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import pi, sin
from typing import Literal, NamedTuple

from golf_core import Card, Position
from golf_desktop.kit.rect import Point, Rect
from golf_desktop.table.layout import TableLayout

FLIGHT = 0.26  # The same for every card, so that cards land in the order in which they left.
_SHAKE = 0.36
_TILTS = (-5.0, 4.0, -2.0)


class Pose(NamedTuple):
    """`face` runs from -1, face down, through 0, edge on, to 1."""

    x: float
    y: float
    width: float
    face: float = 1
    angle: float = 0


class Place(NamedTuple):
    """`depth` counts from the bottom of the pile, which is a column's number or a name."""

    pile: int | Literal["stock", "waste"]
    depth: int
    pose: Pose


def places(position: Position, layout: TableLayout) -> Iterator[tuple[Card, Place]]:
    for column, cards in enumerate(position.columns):
        for row, card in enumerate(cards):
            yield card, Place(column, row, _pose(layout.card(column, row)))
    for depth, card in enumerate(reversed(position.stock)):
        yield card, Place("stock", depth, in_stock(layout, depth))
    for depth, card in enumerate(position.waste):
        tilt = 0 if card == position.top else _TILTS[depth % len(_TILTS)]
        yield card, Place("waste", depth, _pose(layout.waste)._replace(angle=tilt))


def in_stock(layout: TableLayout, depth: int) -> Pose:
    """The pile is thicker by an edge for every four cards."""
    rise = depth // 4 * 2
    return _pose(layout.stock.moved(-rise / 2, -rise))._replace(face=-1)


def ease_out(share: float) -> float:
    return 1 - (1 - min(1.0, max(0.0, share))) ** 3


@dataclass
class Motion:
    place: Place
    start: Pose
    elapsed: float = FLIGHT  # below zero while it waits its turn
    airborne: bool = False
    shaking: float = 0
    held_at: Point | None = None

    @property
    def moving(self) -> bool:
        return self.elapsed < FLIGHT or self.shaking > 0

    @property
    def raised(self) -> bool:
        return self.airborne or self.held_at is not None

    @property
    def lift(self) -> float:
        """How far above the table it is, from 0 to 1."""
        if self.held_at:
            return 1
        return sin(pi * ease_out(self.elapsed / FLIGHT)) if self.airborne else 0

    @property
    def pose(self) -> Pose:
        pose = self.place.pose
        if self.held_at:
            return pose._replace(x=self.held_at[0], y=self.held_at[1])
        if self.elapsed < FLIGHT:
            share = ease_out(self.elapsed / FLIGHT)
            pose = Pose(*(a + (b - a) * share for a, b in zip(self.start, pose, strict=True)))
            lean = (self.place.pose.x - self.start.x) / pose.width * 2.5
            pose = pose._replace(y=pose.y - 10 * self.lift, angle=pose.angle + lean * self.lift)
        if self.shaking > 0:
            pose = pose._replace(x=pose.x + sin(self.shaking * 52) * 26 * self.shaking)
        return pose

    def send(self, place: Place) -> None:
        """Sets off from wherever it is now, even from the air or the hand."""
        self.airborne |= place.pile != self.place.pile or self.held_at is not None
        self.start, self.place = self.pose, place
        self.elapsed, self.shaking, self.held_at = 0, 0, None

    def shake(self) -> None:
        self.shaking = _SHAKE

    def advance(self, seconds: float) -> None:
        self.elapsed = min(FLIGHT, self.elapsed + seconds)
        self.shaking = max(0, self.shaking - seconds)
        self.airborne &= self.elapsed < FLIGHT


def _pose(rect: Rect) -> Pose:
    return Pose(*rect.centre, rect.width)
