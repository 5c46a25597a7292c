"""A game as its spectators' server knows it: it only moves forward, and gives views. No I/O."""

from collections.abc import Callable, Iterator, Sequence
from datetime import date

from msgspec import UNSET
from msgspec.structs import replace

from golf_core import Board, Event, NextHole, Started, State, View, apply, spectator_view
from golf_live.messages import AskHistory, HistoryFrame, ViewFrame
from golf_server.hub import Stretch

PAGE = 50


class WatchedLog:
    """`daily_of` gives the date whose daily has a board's cards, so that pages can cover them."""

    def __init__(self, daily_of: Callable[[Board], date | None] = lambda board: None) -> None:
        self._daily_of = daily_of
        self._last_daily: dict[object, date] = {}  # by its columns
        self.clear()

    @property
    def place(self) -> tuple[int, int]:
        """The game's number, and the length of its log."""
        return self._game, len(self._events)

    def clear(self, game: int = 0) -> None:
        self._game = game
        self._events: list[Event] = []
        self._state: State | None = None
        self._holes: tuple[int, ...] = ()  # the `seq` at which each began
        self._daily: date | None = None
        # The state before every PAGE-th event, so that a page costs the same anywhere in a game.
        self._bookmarks: list[State | None] = [None]

    def take(self, stretch: Stretch) -> list[ViewFrame]:
        """The frames that this makes due: none if it is old news or comes after a gap."""
        return [frame for frame in self.take_in_steps(stretch) if frame]

    def take_in_steps(self, stretch: Stretch) -> Iterator[ViewFrame | None]:
        """The same, an event at a time, with None for an event that gets no frame."""
        if self._is_contradicted_by(stretch):
            self.clear()
        if (stretch.game, stretch.end) <= self.place:
            return
        known = len(self._events) - stretch.start
        if stretch.game == self._game and known >= 0:
            yield from self._extend(stretch.events[known:], shown=PAGE)
        elif stretch.start == 0:
            self.clear(stretch.game)
            yield from self._extend(stretch.events, shown=1)

    def history(self, ask: AskHistory) -> HistoryFrame:
        first, views = self.history_in_steps(ask)
        return HistoryFrame(ask.game, first, tuple(views))

    def history_in_steps(self, ask: AskHistory) -> tuple[int, Iterator[View]]:
        """A page's first `seq` and its views, which stay right if another game begins."""
        end = min(ask.before, len(self._events)) if ask.game == self._game else 0
        first, daily = max(0, end - PAGE), self._daily
        bookmark, events = self._bookmarks[first // PAGE], self._events[first - first % PAGE : end]

        def views(state: State | None) -> Iterator[View]:
            for event in events:
                state = apply(state, event)
                if event.seq >= first:
                    yield _view(state, daily)

        return first, views(bookmark)

    def _is_contradicted_by(self, stretch: Stretch) -> bool:
        """A number is used twice only if both the hub and the publisher have lost count."""
        ours = tuple(self._events[stretch.start : stretch.end])
        return stretch.game == self._game and ours != stretch.events[: len(ours)]

    def _extend(self, events: Sequence[Event], shown: int) -> Iterator[ViewFrame | None]:
        for event in events:
            self._state = state = apply(self._state, event)
            self._events.append(event)
            if isinstance(event, Started):
                self._daily = self._daily_in(event)
            if isinstance(event, Started | NextHole):
                self._holes += (event.seq,)
            if len(self._events) % PAGE == 0:
                self._bookmarks.append(state)
            yield self._frame(state) if event.seq > events[-1].seq - shown else None

    def _frame(self, state: State) -> ViewFrame:
        holes = self._holes if state.course.hole_count > 1 else UNSET
        return ViewFrame(self._game, state.seq, _view(state, self._daily), holes)

    def _daily_in(self, start: Started) -> date | None:
        """A daily of any age is remembered, for the practice that may follow it."""
        course = start.course
        if course.daily:
            self._last_daily = {course.board.columns: course.daily}
        return self._last_daily.get(course.board.columns) or self._daily_of(course.board)


def _view(state: State, daily: date | None) -> View:
    view = spectator_view(state)
    return replace(view, daily=daily) if daily else view
