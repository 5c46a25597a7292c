"""What is seen and heard for each event, and the pause between the last card and the result."""

from collections.abc import Callable

from golf_art import pauses
from golf_core import Drew, Event, Hinted, NextHole, Played, Redid, State, result_of
from golf_desktop.sounds import Sounds
from golf_desktop.table.picture import TablePicture


class Cues:
    def __init__(
        self, sounds: Sounds, picture: TablePicture, show_result: Callable[[], None]
    ) -> None:
        self._sounds, self._picture, self._show_result = sounds, picture, show_result
        self._coming: dict[Callable[[], None], float] = {}  # and in how many seconds

    @property
    def result_is_coming(self) -> bool:
        return self._show_result in self._coming

    def open(self, state: State) -> None:
        """The game comes to the table: new, or as it was left."""
        if state.hole.finished:
            self._coming = {self._show_result: 0}
        elif state.hole.moves or state.hole.hint:
            self._show(state)
        else:
            self._deal(state)

    def follow(self, event: Event, state: State) -> None:
        self._coming = {}
        if isinstance(event, NextHole):
            self._deal(state)
            return
        self._show(state)
        self._sound(event, state)
        if state.hole.finished:
            result = result_of(state.position.strokes, state.course.rule)
            festive = state.position.cleared and not self._picture.still
            self._coming = {
                lambda: self._sounds.result(result): pauses.TUNE,
                self._show_result: pauses.CLEAR if festive else pauses.RESULT,
            }

    def hurry(self) -> None:
        self._coming.pop(self._show_result, None)

    def advance(self, seconds: float) -> bool:
        due = [cue for cue, wait in self._coming.items() if wait <= seconds]
        self._coming = {cue: wait - seconds for cue, wait in self._coming.items() if wait > seconds}
        for cue in due:
            cue()
        return bool(due or self._coming)

    def _deal(self, state: State) -> None:
        self._picture.deal(state.position)
        self._coming = {self._sounds.deal: 0.11}  # The picture comes first: sound is slow to start.

    def _show(self, state: State) -> None:
        hint = state.hole.hint
        self._picture.show(state.position, state.hole.run, hint.move if hint else None)

    def _sound(self, event: Event, state: State) -> None:
        sounds = self._sounds
        if isinstance(event, Hinted):
            sounds.hint()
        elif not isinstance(event, Played | Drew | Redid):
            self._coming[sounds.undo] = 0  # Many undos in one frame make one sound.
        elif state.hole.run:
            sounds.play(state.hole.run)
        else:
            sounds.draw()
