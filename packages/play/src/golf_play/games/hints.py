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
        self._undos = 0
        self._unsubscribe = game.subscribe(self._follow)

    @property
    def busy(self) -> bool:
        return self._waiting > 0

    def advice(self, words: Words) -> str:
        """The hint on show, in words, or ""."""
        hole = self._game.state.hole
        if hole.hint is None or hole.hint.move is None:
            return ""
        move, best = hole.hint.move, hole.hint.best
        return hint_text(words, hole.position, move, best, self._clearable, self.undos)

    @property
    def undos(self) -> int:
        """If the hint on show says "no longer": how far back the hole could still be cleared."""
        return self._undos if self._game.state.hole.hint else 0

    def go_back(self) -> None:
        """To where the hole could still be cleared."""
        for _ in range(self.undos):
            self._game.undo()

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
        self.forget()

    def forget(self) -> None:
        """Drops the presses that wait."""
        self._waiting, self._asking = 0, object()

    def _ask(self) -> None:
        self._work(partial(hint_for, self._game.state.hole), partial(self._show, self._asking))

    def _show(self, asking: object, hint: Hint) -> None:
        if asking is not self._asking:
            return
        self._waiting, self._clearable, self._undos = self._waiting - 1, hint.clearable, hint.undos
        with suppress(IllegalMove):  # the log is full, as the next move will say
            self._game.hint(hint.move, hint.best)
        if self._waiting:
            self._ask()

    def _follow(self, event: Event, state: State) -> None:
        if not isinstance(event, Hinted):
            self.forget()
