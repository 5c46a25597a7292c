"""Replay and review: a game move by move, with what each move cost in hindsight."""

from collections.abc import Iterator

from pyglet.window import key

from golf_core import Move, State, share_code
from golf_desktop.kit.free_room import Taken
from golf_desktop.kit.rect import Rect
from golf_desktop.kit.screen import Screen
from golf_desktop.kit.stage import Stage
from golf_desktop.kit.widgets import Drawing, Panel, Widget
from golf_desktop.preferences import Preferences
from golf_desktop.routes import Routes
from golf_desktop.screens.replay import panel
from golf_desktop.screens.replay.study import Study
from golf_desktop.sounds import Sounds
from golf_desktop.table.picture import TablePicture
from golf_play import Player
from golf_play.openings import TryFrom
from golf_solver import review


class ReplayScreen(Screen):
    """Controls move only the playback. The picture and the review follow it, frame by frame."""

    def __init__(
        self,
        stage: Stage,
        routes: Routes,
        preferences: Preferences,
        sounds: Sounds,
        player: Player,
        state: State,
    ) -> None:
        super().__init__(stage)
        self._routes, self._sounds, self._player = routes, sounds, player
        self._code = share_code(state)
        self.study = Study(state)
        self.playback = self.study.playback
        self.picture = TablePicture(stage, preferences, self.playback.now.position)
        self._pictured = self._scene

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
        yield Drawing(table, lambda canvas, _: self.picture.draw(canvas), scenery=True)
        yield from map(Panel, panels)
        practice, body = body.cut_bottom(40 if self.portrait else 90, 6)
        transport, body = body.cut_bottom(44, 8)
        yield from panel.heading(self.words, self.study, head, self.stage.back)
        yield from panel.analysis(self.words, self.study, body, portrait=self.portrait)
        yield from panel.transport(self.words, self.playback, transport)
        yield from panel.practice(self.words, self.study, practice, self.try_from_here)

    def in_use(self) -> Iterator[Taken]:
        yield from super().in_use()
        yield from self.picture.in_use()

    def advance(self, seconds: float) -> bool:
        if self.playback.advance(seconds, linger=self.study.better is not None):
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

    def try_from_here(self) -> None:
        place = TryFrom(self._code, self.playback.index, self.playback.step)
        self._routes.play(self._player.practise(place))

    @property
    def _scene(self) -> tuple[int, int, Move | None]:
        return self.playback.index, self.playback.step, self.study.better

    def _follow_playback(self) -> None:
        playback, now = self.playback, self.playback.now
        (index, step, _), self._pictured = self._pictured, self._scene
        if playback.index != index:
            self._ask_for_review()
            self.picture.deal(playback.hole.positions[0])
        elif playback.step == step + 1:
            self._sound()
        if playback.index == index or playback.step or self.study.better:
            self.picture.show(now.position, now.run, self.study.better)

    def _sound(self) -> None:
        if run := self.playback.now.run:
            self._sounds.play(run)
        else:
            self._sounds.draw()

    def _ask_for_review(self) -> None:
        if self.study.review is None:
            index, hole = self.playback.index, self.playback.hole
            self.work(lambda: review(hole), lambda found: self.study.reviews.update({index: found}))
