"""Where a review stands: the hole and the move, whose view, and any detour to a line or a retry."""

from enum import StrEnum

from golf_core import Game, Hole, State, play_moves
from golf_play.caddie import watch_line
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
    """It runs no solver: a front end has that done, and hands in the answers.

    `game` is given if `state` is the player's own game as it stands.
    """

    def __init__(self, state: State, game: Game | None = None) -> None:
        self.state, self._game = state, game
        self.played = Playback(state)
        self.chosen_lens = Lens.CADDIE
        self.caddies_lines: dict[int, str] = {}
        self.retry: Retry | None = None
        self._commentaries: dict[tuple[int, Lens], Commentary] = {}
        self._line: tuple[Playback, Commentary] | None = None
        self._left_at = 0  # the step that a retry leads back to

    @property
    def playback(self) -> Playback:
        """Of whatever is on the table."""
        return self._line[0] if self._line else self.played

    @property
    def hole(self) -> Hole:
        return self.played.hole

    @property
    def in_play(self) -> bool:
        """Hindsight would give this hole's stock away, and a line counts as a hint."""
        return self._game is not None and not self.hole.finished

    @property
    def lens(self) -> Lens:
        return Lens.CADDIE if self.in_play else self.chosen_lens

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
        self.caddies_lines[index] = review.line

    def hear_solver(self, index: int, review: Review) -> None:
        self._commentaries[index, Lens.HINDSIGHT] = hindsight(self.state.holes[index], review)

    def choose_lens(self, lens: Lens) -> None:
        if not self.on_detour and not self.in_play:
            self.chosen_lens = lens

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
            self.retry, self._left_at = Retry(self.commentary), self.played.step
            self.played.seek(self.retry.step)

    def watch(self, whose: Whose, moves: str) -> None:
        """`moves` is one of `caddies_lines`, or the hole's `best_line`."""
        self.end_detour()
        if self._game:
            shown = watch_line(self._game, self.played.index, moves)
        else:
            shown = Game.start(self.state.course.hole(self.played.index), practice=True)
            play_moves(shown, moves)
        self.played.playing, self._left_at = False, self.played.step
        self._line = Playback(shown.state), lines_commentary(whose, shown.state.hole, self.hole)
        self.playback.speed, self.playback.playing = self.played.speed, True

    def end_detour(self) -> None:
        if self.on_detour:
            self._line = self.retry = None
            self.played.seek(self._left_at)
