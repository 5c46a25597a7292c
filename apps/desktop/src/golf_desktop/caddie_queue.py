"""The caddie's work, one hole at a time and apart from the solver's, so that no hint waits."""

import logging
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import Executor, Future
from functools import partial
from typing import TypeAlias

from golf_core import read_code
from golf_play import Player
from golf_play.caddie import Question, consult, loss_of
from golf_solver import CaddieReview

_Then: TypeAlias = Callable[[list[CaddieReview]], object]

_log = logging.getLogger(__name__)


class CaddieQueue:
    """Answers are kept. What was asked last is done first, since the player is looking at it."""

    def __init__(
        self, soon: Callable[[Callable[[], object]], None], start: Callable[[], Executor]
    ) -> None:
        self._soon, self._start = soon, start
        self._executor: Executor | None = None
        self._reviews: dict[Question, CaddieReview] = {}
        self._waiting: list[tuple[Sequence[Question], _Then]] = []
        self._thinking = False

    @property
    def busy(self) -> bool:
        return bool(self._waiting)

    def ask(self, questions: Sequence[Question], then: _Then) -> None:
        """`then` is called on the window's thread: at once, if the answers are known."""
        self._waiting.append((questions, then))
        self._go_on()

    def rate(self, player: Player, codes: Iterable[str], then: Callable[[], object]) -> None:
        """Works out the losses that the handicap lacks. `then` is called after each."""

        def note(code: str, reviews: list[CaddieReview]) -> None:
            player.note_loss(code, loss_of(reviews[0]))
            then()

        asked = [([Question.of(read_code(c).state.hole)], partial(note, c)) for c in codes]
        self._waiting[:0] = reversed(asked)
        self._go_on()

    def close(self) -> None:
        self._waiting.clear()
        if self._executor:
            self._executor.shutdown(wait=False, cancel_futures=True)
            self._executor = None

    def _go_on(self) -> None:
        while known := next((w for w in self._waiting if not self._unknown(w[0])), None):
            self._waiting.remove(known)
            questions, then = known
            then([self._reviews[question] for question in questions])
        if self._waiting and not self._thinking:
            self._executor, self._thinking = self._executor or self._start(), True
            question = self._unknown(self._waiting[-1][0])[0]
            future = self._executor.submit(consult, question)
            future.add_done_callback(lambda _: self._soon(partial(self._hear, question, future)))

    def _unknown(self, questions: Sequence[Question]) -> list[Question]:
        return [question for question in questions if question not in self._reviews]

    def _hear(self, question: Question, future: Future[CaddieReview]) -> None:
        self._thinking = False
        if self._executor is None:
            return
        if error := future.exception():
            _log.error("The caddie failed; the game goes on", exc_info=error)
            self.close()
        else:
            self._reviews[question] = future.result()
            self._go_on()
