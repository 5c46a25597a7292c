"""What a review has to wait for: the two views of the hole on show, and the solver's best line."""

from functools import partial

from golf_desktop.caddie_queue import CaddieQueue
from golf_desktop.kit.screen import Screen
from golf_play.caddie import Question, best_line
from golf_play.replay import Lens, Study, Whose
from golf_solver import CaddieReview, review

_LONGEST_SWEEP = 20  # seconds; after them the window may rest, even if the caddie has not answered


class Consulting:
    """The caddie is asked about one hole at a time, so leafing through a round queues no work."""

    def __init__(self, screen: Screen, study: Study, caddie: CaddieQueue) -> None:
        self._screen, self._study, self._caddie = screen, study, caddie
        self._asking = False
        self.failed = False
        self.waited = 0.0

    def follow(self) -> None:
        """Asks for whatever the hole on show lacks."""
        study, index = self._study, self._study.played.index
        if study.known(Lens.HINDSIGHT) is None and not study.in_play:
            self._screen.work(partial(review, study.hole), partial(study.hear_solver, index))
        self._ask_caddie()

    def advance(self, seconds: float) -> bool:
        """Whether the sign of the caddie's work is moving."""
        if self._asking and not self._caddie.busy:
            self._asking, self.failed = False, True
            self._screen.refresh()
        self.waited += seconds
        return self._asking and not self._study.commentary and self.waited < _LONGEST_SWEEP

    def watch_caddie(self) -> None:
        self._study.watch(Whose.CADDIE, self._study.caddies_lines[self._study.played.index])

    def watch_best(self) -> None:
        study, hole = self._study, self._study.hole

        def show(moves: str) -> None:
            if study.hole is hole and not study.on_detour and self._screen.in_front:
                study.watch(Whose.BEST, moves)
            self.follow()  # A screen has one job at a time, and this may have displaced hindsight.

        self._screen.work(partial(best_line, hole), show)

    def _ask_caddie(self) -> None:
        study = self._study
        if study.known(Lens.CADDIE) is None and not self._asking:
            self._asking, self.failed, self.waited = True, False, 0
            self._caddie.ask([Question.of(study.hole)], partial(self._hear, study.played.index))

    def _hear(self, index: int, reviews: list[CaddieReview]) -> None:
        self._asking = False
        self._study.hear_caddie(index, reviews[0])
        self._screen.refresh()
        if self._screen.in_front:
            self._ask_caddie()
