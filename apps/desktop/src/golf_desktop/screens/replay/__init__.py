"""Replay and review: a game move by move, with what each move cost in hindsight."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from pyglet.window import key

from golf_core import Move, State
from golf_desktop.kit.rect import Rect
from golf_desktop.kit.screen import Screen
from golf_desktop.kit.widgets import Drawing, Panel, Widget
from golf_desktop.screens.replay import panel
from golf_desktop.screens.replay.playback import Playback
from golf_desktop.table.picture import TablePicture
from golf_solver import Review, review
from golf_text.hindsight import move_text

if TYPE_CHECKING:
    from golf_desktop.app import App


class ReplayScreen(Screen):
    """Controls move only the playback. The picture and the review follow it, frame by frame."""

    def __init__(self, app: "App", state: State) -> None:
        super().__init__(app)
        self.course = state.course
        self.playback = Playback(state)
        self.picture = TablePicture(app, self.playback.now.position)
        self._reviews: dict[int, Review] = {}
        self._pictured = self._scene

    @property
    def review(self) -> Review | None:
        """Of the hole in view, once the solver has answered."""
        return self._reviews.get(self.playback.index)

    @property
    def costly_steps(self) -> list[int]:
        """The positions from which a costly move was made."""
        return [step for step, cost in enumerate(self.review.costs) if cost] if self.review else []

    @property
    def better(self) -> Move | None:
        """What to play here, if the move that is about to be made cost strokes."""
        step = self.playback.step
        return self.review.better[step] if self.review and step in self.costly_steps else None

    @property
    def verdict(self) -> str:
        """On the last move; but a costly one is told beforehand, while the better is on show."""
        if self.review is None:
            return self.words("review.working")
        hole, step = self.playback.hole, self.playback.step
        about = partial(move_text, self.words, hole, self.review.best, self.review.better)
        return (
            self.words("playback.coming", verdict=about(step + 1)) if self.better else about(step)
        )

    def on_show(self) -> None:
        self._ask_for_review()

    def layout(self, area: Rect) -> Iterator[Widget]:
        if self.portrait:
            top, area = area.inset(6).cut_top(56)
            side, table = area.cut_bottom(max(326, 0.42 * area.height), 4)
            panels, head, body = [top, side], top.inset(8, 7), side.inset(14, 10)
        else:
            side, table = area.inset(10).cut_right(330, 6)
            side = side.middle(side.width, 680)
            # A squarer table would get the huge piles that are meant for a thumb.
            table = table.middle(table.width, table.width / 1.12)
            panels = [side]
            head, body = side.inset(16).cut_top(42, 12)
        self.picture.place(table)
        yield Drawing(table, lambda canvas, _: self.picture.draw(canvas))
        yield from map(Panel, panels)
        study, body = body.cut_bottom(40 if self.portrait else 90, 6)
        transport, body = body.cut_bottom(44, 8)
        yield from panel.heading(self, head)
        yield from panel.analysis(self, body)
        yield from panel.transport(self, transport)
        yield from panel.study(self, study)

    def advance(self, seconds: float) -> bool:
        if self.playback.advance(seconds, linger=self.better is not None):
            self.refresh()
        if self._scene != self._pictured:
            self._follow_playback()
        return self.picture.advance(seconds) or self.playback.playing

    def on_key(self, symbol: int, modifiers: int) -> None:
        playback = self.playback
        steps = {
            key.LEFT: playback.step - 1,
            key.RIGHT: playback.step + 1,
            key.HOME: 0,
            key.END: playback.last_step,
        }
        if symbol in steps:
            playback.seek(steps[symbol])
        elif symbol in (key.PAGEUP, key.PAGEDOWN):
            playback.open_hole(playback.index + (-1 if symbol == key.PAGEUP else 1))
        elif symbol == key.SPACE:
            playback.toggle()
        else:
            super().on_key(symbol, modifiers)

    def seek_costly(self) -> None:
        """To just before the next costly move, or to the first if there is no next."""
        steps = self.costly_steps
        self.playback.seek(next((step for step in steps if step > self.playback.step), steps[0]))

    def try_from_here(self) -> None:
        game = self.app.store.practice(self.course.hole(self.playback.index))
        for move in self.playback.now.moves:
            game.move(move)
        self.app.play(game)

    @property
    def _scene(self) -> tuple[int, int, Move | None]:
        return self.playback.index, self.playback.step, self.better

    def _follow_playback(self) -> None:
        playback, now = self.playback, self.playback.now
        (index, step, _), self._pictured = self._pictured, self._scene
        if playback.index != index:
            self._ask_for_review()
            self.picture.deal(playback.hole.positions[0])
        elif playback.step == step + 1:
            self._sound()
        if playback.index == index or playback.step or self.better:
            self.picture.show(now.position, now.run, self.better)

    def _sound(self) -> None:
        if run := self.playback.now.run:
            self.app.sounds.play(run)
        else:
            self.app.sounds.draw()

    def _ask_for_review(self) -> None:
        if self.review is None:
            index, hole = self.playback.index, self.playback.hole
            self.work(lambda: review(hole), lambda found: self._reviews.update({index: found}))
