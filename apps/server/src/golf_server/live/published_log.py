"""A publisher's game as its server knows it: checked by the core, and numbered. No I/O."""

from collections.abc import Iterable, Sequence

from golf_core import BadInput, Event, Illegal, IllegalMove, State, apply
from golf_live import LiveTrouble
from golf_server.hub import Stretch, Summary


class PublishedLog:
    def __init__(self, max_events: int) -> None:
        self.game = 0  # the number that spectators see
        self._max_events = max_events
        self._state: State | None = None
        self._events: list[Event] = []
        self._asked = self._head = 0
        self._shown: Sequence[Event] = ()  # the log that `game` stands for
        self._stored = 0  # how much of it the hub holds

    @property
    def finished(self) -> bool:
        return self._state is not None and self._state.finished

    @property
    def unstored(self) -> bool:
        """Until the publisher has caught up, nothing is due: it would take spectators backwards."""
        return len(self._events) > max(self._head, self._stored)

    @property
    def shown(self) -> int:
        """How many events the link shows."""
        return len(self._shown)

    @property
    def held(self) -> int:
        """How many are in memory: a game that is still arriving is there beside the one shown."""
        return self.shown + len(self._events) * (self._shown is not self._events)

    def begin(self, game: int, seq: int) -> None:
        self._check_length(seq)
        self._state, self._events = None, []
        self._asked, self._head, self._stored = game, seq, 0

    def add(self, events: Iterable[Event]) -> None:
        """Raises `GolfError` at the first event that the game does not allow."""
        if not self._asked:
            raise BadInput(LiveTrouble.OUT_OF_TURN)
        for event in events:
            self._check_length(len(self._events))
            self._state = apply(self._state, event)
            self._events.append(event)

    def adopt(self, game: int, events: Sequence[Event], state: State) -> None:
        """Begin a game that this server has folded already."""
        self.begin(game, state.seq)
        self._state, self._events = state, list(events)

    def come_after(self, earlier: Stretch) -> None:
        """The link already shows this, from an earlier connection."""
        self.game, self._shown = earlier.game, earlier.events

    def next_stretch(self) -> Stretch | None:
        if not self.unstored:
            return None
        if self._shown is not self._events:
            # Whatever a publisher claims, (game, seq) does not fall.
            continues = self._events[: len(self._shown)] == list(self._shown)
            self.game = max(self._asked, self.game if continues else self.game + 1)
            self._shown = self._events
        stretch = Stretch(self.game, tuple(self._events[self._stored :]))
        self._stored = stretch.end
        return stretch

    def confirm(self, summary: Summary) -> None:
        """If the hub does not hold what it was given, it is given everything again."""
        if (summary.game, summary.end) != (self.game, self._stored):
            self._stored = 0

    def _check_length(self, seq: int) -> None:
        if seq >= self._max_events:
            raise IllegalMove(Illegal.TOO_MANY_EVENTS, limit=self._max_events)
