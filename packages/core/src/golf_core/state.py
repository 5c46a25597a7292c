"""State is a fold over the log. Playing, loading, replaying and spectating all come through it."""

from collections.abc import Iterable

from msgspec import Struct

from golf_core.course import Course
from golf_core.errors import Illegal, IllegalMove, Malformed
from golf_core.events import (
    MAX_EVENTS,
    Counted,
    Drew,
    Event,
    Hinted,
    NextHole,
    Played,
    Redid,
    Restarted,
    Started,
    Undid,
)
from golf_core.hole import Hole
from golf_core.position import Move, Position


class State(Struct, frozen=True):
    """A game after the event `last`."""

    start: Started
    last: Event
    sealed: tuple[Hole, ...]  # a round's earlier holes
    hole: Hole

    @property
    def seq(self) -> int:
        return self.last.seq

    @property
    def course(self) -> Course:
        return self.start.course

    @property
    def holes(self) -> tuple[Hole, ...]:
        return (*self.sealed, self.hole)

    @property
    def position(self) -> Position:
        return self.hole.position

    @property
    def finished(self) -> bool:
        return len(self.holes) == self.course.hole_count and self.hole.finished

    @property
    def unaided(self) -> bool:
        return not self.start.practice and not any(hole.undos or hole.hints for hole in self.holes)

    @property
    def at_best(self) -> "State":
        """The game as records count it: sealed holes as sealed, and this one at its best finish."""
        return State(self.start, self.last, self.sealed, self.hole.best_finish or self.hole)

    @property
    def at_first_go(self) -> "State | None":
        """Each finished hole as it was first finished, if no help came before. The log alone is
        asked, which knows of no earlier game on the same cards."""
        firsts = [hole.first_finish for hole in self.holes if hole.first_finish]
        if self.start.practice or not firsts or any(hole.peeked for hole in firsts):
            return None
        return State(self.start, self.last, tuple(firsts[:-1]), firsts[-1])

    def through(self, holes: int) -> "State":
        """Only the first holes of a round, so that it gives nothing away about the others."""
        *sealed, hole = self.holes[:holes]
        return State(self.start, self.last, tuple(sealed), hole)

    def upcoming(self) -> Course:
        """The next hole of a round, once this one is finished."""
        if len(self.holes) == self.course.hole_count:
            raise IllegalMove(Illegal.NO_NEXT_HOLE)
        if not self.hole.finished:
            raise IllegalMove(Illegal.HOLE_UNFINISHED)
        return self.course.hole(len(self.holes))


def fold(events: Iterable[Event]) -> State:
    state = None
    for event in events:
        state = apply(state, event)
    if state is None:
        raise IllegalMove(Illegal.NOT_STARTED)
    return state


def apply(state: State | None, event: Event) -> State:
    """The state after one more event; None stands for an empty log. Raises `IllegalMove`."""
    expected = 0 if state is None else state.last.seq + 1
    if event.seq != expected:
        raise IllegalMove(Illegal.OUT_OF_ORDER, expected=expected, found=event.seq)
    if state is None:
        return _opening(event)
    if expected >= MAX_EVENTS:
        raise IllegalMove(Illegal.TOO_MANY_EVENTS, limit=MAX_EVENTS)
    if event.ms < state.last.ms:
        raise IllegalMove(Illegal.TIME_BACKWARDS)
    if isinstance(event, NextHole):
        course = state.upcoming()
        if (event.deal, event.board) != (course.deal, course.board):
            raise IllegalMove(Malformed.WRONG_CARDS)
        return State(state.start, event, state.holes, _first_hole(course))
    return State(state.start, event, state.sealed, _hole_after(state.hole, event))


def _opening(event: Event) -> State:
    if not isinstance(event, Started):
        raise IllegalMove(Illegal.NOT_STARTED)
    return State(event, event, (), _first_hole(event.course))


def _first_hole(course: Course) -> Hole:
    return Hole.opening(course.deal, course.board, course.rule)


def _hole_after(hole: Hole, event: Event) -> Hole:
    match event:
        case Played():
            return hole.after(hole.position.move_of(event.card))
        case Drew():
            return hole.after(Move.DRAW)
        case Undid():
            return hole.after_undo()
        case Redid():
            return hole.after_redo()
        case Hinted():
            return hole.after_hint(event)
        case Restarted():
            return hole.after_restart()
        case Counted():
            return hole.after_count(event.undos, event.hints)
        case _:
            raise IllegalMove(Illegal.STARTED_TWICE)
