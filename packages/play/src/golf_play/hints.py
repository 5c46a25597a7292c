"""The hint button. The solver's answer becomes an event only if no card has moved meanwhile."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TypeAlias

from golf_core import Event, Game, Hinted, Illegal, IllegalMove, State
from golf_solver import Hint, hint_for
from golf_text import Words
from golf_text.hindsight import hint_text

# Has a job done, at once or later, and hands its answer on in the game's own thread.
Work: TypeAlias = Callable[[Callable[[], Hint], Callable[[Hint], None]], object]

MOST_WAITING = 2  # a third press would show what the second did


class HintButton:
    def __init__(self, game: Game, work: Work = lambda job, then: then(job())) -> None:
        self._game, self._work = game, work
        self._waiting = 0
        self._asking = object()
        self._clearable: bool | None = None
        self._unsubscribe = game.subscribe(self._follow)

    @property
    def busy(self) -> bool:
        return self._waiting > 0

    def advice(self, words: Words) -> str:
        """The hint on show, in words, or ""."""
        hole = self._game.state.hole
        if hole.hint is None or hole.hint.move is None:
            return ""
        return hint_text(words, hole.position, hole.hint.move, hole.hint.best, self._clearable)

    def press(self) -> None:
        """Raises `IllegalMove` on a finished hole."""
        if self._game.state.hole.finished:
            raise IllegalMove(Illegal.HOLE_FINISHED)
        was_busy, self._waiting = self.busy, min(MOST_WAITING, self._waiting + 1)
        # A second press waits for the first one's answer, since it is a different question.
        if not was_busy:
            self._ask()

    def close(self) -> None:
        self._unsubscribe()
        self._forget()

    def _ask(self) -> None:
        self._work(partial(hint_for, self._game.state.hole), partial(self._show, self._asking))

    def _show(self, asking: object, hint: Hint) -> None:
        if asking is not self._asking:
            return
        self._waiting, self._clearable = self._waiting - 1, hint.clearable
        with suppress(IllegalMove):  # the log is full, as the next move will say
            self._game.hint(hint.move, hint.best)
        if self._waiting:
            self._ask()

    def _follow(self, event: Event, state: State) -> None:
        if not isinstance(event, Hinted):
            self._forget()

    def _forget(self) -> None:
        self._waiting, self._asking = 0, object()
