"""A game as its spectators' server knows it: it only moves forward, and gives views. No I/O."""

from collections.abc import Sequence

from golf_core import Event, State, apply, spectator_view
from golf_live.messages import AskHistory, HistoryFrame, ViewFrame
from golf_server.hub import Stretch

PAGE = 50


class WatchedLog:
    def __init__(self) -> None:
        self._restart(0)

    @property
    def place(self) -> tuple[int, int]:
        """The game's number, and the length of its log."""
        return self._game, len(self._events)

    def take(self, stretch: Stretch) -> list[ViewFrame]:
        """The frames that this makes due: none if it is old news or comes after a gap."""
        if self._is_contradicted_by(stretch):
            self._restart(0)
        if (stretch.game, stretch.end) <= self.place:
            return []
        known = len(self._events) - stretch.start
        if stretch.game == self._game and known >= 0:
            return self._extend(stretch.events[known:], shown=PAGE)
        if stretch.start == 0:
            self._restart(stretch.game)
            return self._extend(stretch.events, shown=1)
        return []

    def history(self, ask: AskHistory) -> HistoryFrame:
        end = min(ask.before, len(self._events)) if ask.game == self._game else 0
        first, views = max(0, end - PAGE), []
        state = self._bookmarks[first // PAGE]
        for event in self._events[first - first % PAGE : end]:
            state = apply(state, event)
            if event.seq >= first:
                views.append(spectator_view(state))
        return HistoryFrame(ask.game, first, tuple(views))

    def _is_contradicted_by(self, stretch: Stretch) -> bool:
        """A number is used twice only if both the hub and the publisher have lost count."""
        pairs = zip(self._events[stretch.start : stretch.end], stretch.events, strict=False)
        return stretch.game == self._game and any(ours != theirs for ours, theirs in pairs)

    def _restart(self, game: int) -> None:
        self._game = game
        self._events: list[Event] = []
        self._state: State | None = None
        # The state before every PAGE-th event, so that a page costs the same anywhere in a game.
        self._bookmarks: list[State | None] = [None]

    def _extend(self, events: Sequence[Event], shown: int) -> list[ViewFrame]:
        frames = []
        for event in events:
            self._state = state = apply(self._state, event)
            self._events.append(event)
            if len(self._events) % PAGE == 0:
                self._bookmarks.append(state)
            if event.seq > events[-1].seq - shown:
                frames.append(ViewFrame(self._game, event.seq, spectator_view(state)))
        return frames
