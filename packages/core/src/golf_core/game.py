"""A game in play: commands go in, events are appended to the log, subscribers are told."""

import logging
from collections import deque
from collections.abc import Callable, Iterable, Sequence
from datetime import date
from typing import TypeAlias

from golf_core.cards import Card
from golf_core.course import Course
from golf_core.events import (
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
from golf_core.position import Move
from golf_core.state import State, apply, fold

Subscriber: TypeAlias = Callable[[Event, State], object]
Clock: TypeAlias = Callable[[], float]

_log = logging.getLogger(__name__)


class Game:
    """An illegal command raises `IllegalMove` and appends nothing. Use a game from one thread.

    `clock` gives seconds, like `time.monotonic`. A resumed game's time runs on from its last event.
    """

    def __init__(self, events: Iterable[Event], *, clock: Clock = lambda: 0.0) -> None:
        self._events = list(events)
        self._state = fold(self._events)
        self._clock = clock
        self._resumed_at, self._resumed_ms = clock(), self._state.last.ms
        self._subscribers: dict[object, tuple[Subscriber, int]] = {}
        self._untold: deque[State] = deque()

    @classmethod
    def start(
        cls,
        course: Course,
        *,
        id: str = "unnamed",
        began: date | None = None,
        practice: bool = False,
        clock: Clock = lambda: 0.0,
    ) -> "Game":
        """The core has no randomness or calendar, so a game that will be kept is given both."""
        first = Started(seq=0, id=id, began=began, practice=practice, course=course)
        return cls([first], clock=clock)

    @property
    def state(self) -> State:
        return self._state

    @property
    def events(self) -> Sequence[Event]:
        """The log so far. `events[n].seq` is n."""
        return tuple(self._events)

    def subscribe(self, subscriber: Subscriber, *, since: int | None = None) -> Callable[[], None]:
        """Tell `subscriber` each event and the state after it. Returns the way to unsubscribe.

        With `since`, it first catches up from that `seq`; without, it hears only new events.
        """
        if since is not None:
            state = None
            for event in self._events:
                state = apply(state, event)
                if event.seq >= since:
                    _tell(subscriber, state)
        key = object()
        self._subscribers[key] = (subscriber, max(since or 0, len(self._events)))

        def unsubscribe() -> None:
            self._subscribers.pop(key, None)

        return unsubscribe

    def play(self, card: Card) -> None:
        self.append(Played(seq=self._seq(), ms=self._ms(), card=card))

    def draw(self) -> None:
        self.append(Drew(seq=self._seq(), ms=self._ms()))

    def move(self, move: Move) -> None:
        column = Move(move).column
        if column is None:
            self.draw()
        else:
            self.play(self._state.position.exposed(column))

    def undo(self) -> None:
        self.append(Undid(seq=self._seq(), ms=self._ms()))

    def redo(self) -> None:
        self.append(Redid(seq=self._seq(), ms=self._ms()))

    def restart(self) -> None:
        self.append(Restarted(seq=self._seq(), ms=self._ms()))

    def hint(self, move: Move | None = None, best: int | None = None) -> None:
        """Note that a hint was shown. Choosing the move is the solver's job."""
        self.append(Hinted(seq=self._seq(), ms=self._ms(), move=move, best=best))

    def next_hole(self) -> None:
        course = self._state.upcoming()
        self.append(NextHole(seq=self._seq(), ms=self._ms(), deal=course.deal, board=course.board))

    def append(self, event: Event) -> None:
        """Add an event that was made elsewhere, such as in a file or another window."""
        self._state = apply(self._state, event)
        self._events.append(event)
        self._untold.append(self._state)
        # A subscriber's own command waits its turn, so that everyone hears events in order.
        if len(self._untold) == 1:
            self._tell_subscribers()

    def _tell_subscribers(self) -> None:
        try:
            while self._untold:
                state = self._untold[0]
                for key, (subscriber, since) in list(self._subscribers.items()):
                    if key in self._subscribers and state.seq >= since:
                        _tell(subscriber, state)
                self._untold.popleft()
        finally:
            self._untold.clear()

    def _seq(self) -> int:
        return len(self._events)

    def _ms(self) -> int:
        elapsed = round((self._clock() - self._resumed_at) * 1000)
        return max(self._state.last.ms, self._resumed_ms + elapsed)


def _tell(subscriber: Subscriber, state: State) -> None:
    try:
        subscriber(state.last, state)
    except Exception:
        _log.exception("A subscriber failed on event %d; the game goes on", state.seq)
