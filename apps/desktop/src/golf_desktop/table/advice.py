"""Advice at the table: hints from the solver, and why a card was refused."""

from golf_art import palette
from golf_core import Event, Game, Hinted, Illegal, IllegalMove, State, rank_of
from golf_desktop.kit import theme
from golf_desktop.kit.canvas import Canvas
from golf_desktop.kit.lettering import text_width
from golf_desktop.kit.stage import Stage
from golf_desktop.sounds import Sounds
from golf_desktop.table.layout import TableLayout
from golf_solver import Hint, hint_for
from golf_text.hindsight import hint_text


class Advice:
    def __init__(self, stage: Stage, sounds: Sounds, game: Game) -> None:
        self._stage, self._sounds, self._game = stage, sounds, game
        self._presses = 0  # for hints that are not answered yet
        self._refusal: IllegalMove | None = None

    @property
    def text(self) -> str:
        state = self._game.state
        if self._refusal:
            return self._reason(self._refusal)
        if (hint := state.hole.hint) and hint.move:
            return hint_text(self._stage.words, state.position, hint.move, hint.best)
        return ""

    def ask(self) -> None:
        """A second press waits for the first one's answer, since it is a different question."""
        if self._game.state.hole.finished:
            self._sounds.refuse()
            return
        self._presses += 1
        if self._presses == 1:
            self._consult()

    def explain(self, refusal: IllegalMove) -> None:
        self._refusal = refusal

    def follow(self, event: Event, state: State) -> None:
        self._refusal = None
        if not isinstance(event, Hinted):
            self.dismiss()

    def dismiss(self) -> None:
        """An answer that is on its way would be for an earlier position."""
        self._presses = 0
        self._stage.worker.forget(self)

    def draw(self, canvas: Canvas, layout: TableLayout) -> None:
        if advice := self.text:
            rect = layout.caption.middle(text_width(advice, 14) + 30, layout.caption.height)
            canvas.box(rect, theme.PANEL, rect.height)
            colour = palette.CREAM if self._refusal else palette.HINT
            canvas.text(advice, rect.inset(10, 0), 14, colour, align="centre")

    def _consult(self) -> None:
        hole = self._game.state.hole
        self._stage.worker.ask(self, lambda: hint_for(hole), self._show)

    def _show(self, hint: Hint) -> None:
        self._presses -= 1
        try:
            self._game.hint(hint.move, hint.best)
        except IllegalMove as refusal:  # the log is full
            self.explain(refusal)
        if self._presses:
            self._consult()

    def _reason(self, refusal: IllegalMove) -> str:
        words, position = self._stage.words, self._game.state.position
        if refusal.cause is Illegal.KING_STOPS:
            return words(f"rule.about.{position.rule}")
        if refusal.cause is Illegal.NOT_EXPOSED:
            return words("desktop.buried")
        if refusal.cause is not Illegal.NOT_NEIGHBOURS:
            return self._stage.say(refusal)
        top = rank_of(position.top)
        first, *others = map(_as_printed, position.rule.goes_on[top])
        ranks = words("desktop.either", first=first, second=others[0]) if others else first
        return words("desktop.goes-on", ranks=ranks, rank=_as_printed(top))


def _as_printed(rank: str) -> str:
    return rank.replace("T", "10")
