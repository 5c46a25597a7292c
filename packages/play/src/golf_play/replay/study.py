"""Where a review stands: the hole and the move, whose view, and any detour to a line or a retry."""

from enum import StrEnum

from golf_core import Game, Hole, State, play_moves
from golf_play.caddie import Explanation
from golf_play.replay.caddies_commentary import caddies_commentary
from golf_play.replay.commentary import Commentary, Label, Moment
from golf_play.replay.hindsight import hindsight
from golf_play.replay.lines import Whose, lines_commentary
from golf_play.replay.playback import Playback
from golf_play.replay.retry import Retry
from golf_solver import CaddieReview, Review


class Lens(StrEnum):
    """Its name is `caddie.view.<value>` in the catalogue."""

    CADDIE = "caddie"
    HINDSIGHT = "hindsight"


class Study:
    """It runs no solver: a front end has that done, and hands in the answers."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.played = Playback(state)
        self.lens = Lens.CADDIE
        self.reviews: dict[int, CaddieReview] = {}
        self.retry: Retry | None = None
        self._commentaries: dict[tuple[int, Lens], Commentary] = {}
        self._line: tuple[Playback, Commentary] | None = None
        self._arriving: int | None = self.played.index  # the hole to show at its worst mistake

    @property
    def playback(self) -> Playback:
        """Of whatever is on the table."""
        return self._line[0] if self._line else self.played

    @property
    def hole(self) -> Hole:
        return self.played.hole

    @property
    def on_detour(self) -> bool:
        return bool(self._line or self.retry)

    @property
    def commentary(self) -> Commentary | None:
        """None until its answer has been handed in."""
        return self._line[1] if self._line else self.known(self.lens)

    @property
    def moment(self) -> Moment | None:
        return self.commentary.moments[self.playback.step] if self.commentary else None

    @property
    def labels(self) -> tuple[Label, ...]:
        if self.retry:
            return self.retry.labels
        return self.moment.labels if self.moment else ()

    @property
    def why(self) -> Explanation | None:
        """A retry keeps it back until the answer is out."""
        is_told = self.retry.answered if self.retry else True
        return self.moment.why if self.moment and is_told else None

    @property
    def move_number(self) -> int:
        """Of the move that the note is about, counted from 1."""
        return self.playback.step + bool(self.moment and self.moment.sign)

    @property
    def is_hinted(self) -> bool:
        """Whether a hint chose that move."""
        return not self._line and self.move_number - 1 in self.hole.hinted

    @property
    def whose_line(self) -> Whose:
        """The line that goes with the view on show."""
        return Whose.CADDIE if self.lens is Lens.CADDIE else Whose.BEST

    @property
    def has_stops(self) -> bool:
        return bool(self.commentary and self.commentary.stops)

    @property
    def can_retry(self) -> bool:
        return self.lens is Lens.CADDIE and self.has_stops and not self.on_detour

    @property
    def can_try(self) -> bool:
        return not self.on_detour and not self.played.now.finished

    def known(self, lens: Lens) -> Commentary | None:
        return self._commentaries.get((self.played.index, lens))

    def hear_caddie(self, index: int, review: CaddieReview) -> None:
        self._commentaries[index, Lens.CADDIE] = caddies_commentary(self.state.holes[index], review)
        self.reviews[index] = review
        self._arrive()

    def hear_solver(self, index: int, review: Review) -> None:
        self._commentaries[index, Lens.HINDSIGHT] = hindsight(self.state.holes[index], review)

    def open_hole(self, index: int) -> None:
        if self.played.has_hole(index) and not self.on_detour:
            self.played.open_hole(index)
            self._arriving = index
            self._arrive()

    def choose_lens(self, lens: Lens) -> None:
        if not self.on_detour:
            self.lens = lens

    def go_on(self) -> None:
        """To the next marked move. A retry shows its answer first; a detour's end leads back."""
        if self._line or (self.retry and self.retry.done):
            self.end_detour()
        elif self.retry and not self.retry.answered:
            self.retry.give_up()
        elif self.retry:
            self.retry.go_on()
            self.played.seek(self.retry.step)
        elif self.commentary and self.has_stops:
            self.played.seek(self.commentary.stop_after(self.played.step))

    def begin_retry(self) -> None:
        if self.commentary and self.can_retry:
            self.retry = Retry(self.commentary)
            self.played.seek(self.retry.step)

    def watch(self, whose: Whose, moves: str) -> None:
        """`moves` is the `line` of one of `reviews`, or the hole's `best_line`."""
        self.end_detour()
        shown = Game.start(self.state.course.hole(self.played.index), practice=True)
        play_moves(shown, moves)
        self.played.playing = False
        review = self.reviews.get(self.played.index) if whose is Whose.CADDIE else None
        commentary = lines_commentary(whose, shown.state.hole, self.hole, review)
        self._line = Playback(shown.state), commentary
        self.playback.speed, self.playback.playing = self.played.speed, True

    def end_detour(self) -> None:
        """After a retry, the review stands at the mistake that was tried last."""
        self._line = self.retry = None

    def _arrive(self) -> None:
        """A hole opens on its worst mistake, unless the player has moved on meanwhile."""
        played, commentary = self.played, self.known(Lens.CADDIE)
        if commentary is None or self._arriving != played.index:
            return
        self._arriving = None
        is_idle = played.step == 0 and not (played.playing or self.on_detour)
        if is_idle and self.lens is Lens.CADDIE and commentary.worst is not None:
            played.seek(commentary.worst)
