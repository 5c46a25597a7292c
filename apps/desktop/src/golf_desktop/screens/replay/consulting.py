"""What a review has to wait for: the two views of the hole on show, and the solver's best line."""

from functools import partial

from golf_core import GolfError
from golf_desktop.kit.screen import Screen
from golf_play import Player
from golf_play.replay import Lens, Study, Whose
from golf_play.reviewing import Question, best_line, consulting
from golf_solver import CaddieReview, review

_LONGEST_SWEEP = 20  # seconds; after them the window may rest, even if the caddie has not answered


class Consulting:
    """The caddie is asked about one hole at a time, so leafing through a round queues no work."""

    def __init__(self, screen: Screen, study: Study, player: Player) -> None:
        self._screen, self._study, self._player = screen, study, player
        self._asking = False
        self.failed = False
        self.waited = 0.0

    def follow(self) -> None:
        """Asks for whatever the hole on show lacks."""
        study, index = self._study, self._study.played.index
        if study.known(Lens.HINDSIGHT) is None:
            self._screen.work(partial(review, study.hole), partial(study.hear_solver, index))
        self._ask_caddie()

    def advance(self, seconds: float) -> bool:
        """Whether the sign of the caddie's work is moving."""
        self.waited += seconds
        return self._asking and not self._study.commentary and self.waited < _LONGEST_SWEEP

    def watch(self) -> None:
        """The line that goes with the view on show."""
        study, hole = self._study, self._study.hole
        if study.whose_line is Whose.CADDIE:
            study.watch(Whose.CADDIE, study.reviews[study.played.index].line)
            return

        def show(moves: str) -> None:
            if study.hole is hole and not study.on_detour and self._screen.in_front:
                study.watch(Whose.BEST, moves)
            self.follow()  # A screen has one job at a time, and this may have displaced hindsight.

        self._screen.work(partial(best_line, hole), show)

    def _ask_caddie(self) -> None:
        study = self._study
        if study.known(Lens.CADDIE) is None and not self._asking:
            self._asking, self.failed, self.waited = True, False, 0
            hear, question = partial(self._hear, study.played.index), Question.of(study.hole)
            if not (request := self._player.run(consulting(question), hear, self._fail)).ended:
                self._screen.wait_for("caddie", request)

    def _fail(self, error: GolfError) -> None:
        self._asking, self.failed = False, True

    def _hear(self, index: int, review: CaddieReview) -> None:
        self._asking = False
        self._study.hear_caddie(index, review)
        self._screen.refresh()
        if self._screen.in_front:
            self._ask_caddie()
