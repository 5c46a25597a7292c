"""Replay and review: a game move by move, as the caddie sees it or in hindsight."""

from collections.abc import Iterator

from pyglet.window import key

from golf_core import Hole, Move, State, share_code
from golf_desktop.kit.free_room import Taken
from golf_desktop.kit.rect import Rect
from golf_desktop.kit.screen import Screen
from golf_desktop.kit.stage import Stage
from golf_desktop.kit.widgets import Drawing, Panel, Widget
from golf_desktop.preferences import Preferences
from golf_desktop.routes import Routes
from golf_desktop.screens.replay import analysis, controls, on_table
from golf_desktop.screens.replay.consulting import Consulting
from golf_desktop.screens.replay.keys import key_action
from golf_desktop.sounds import Sounds
from golf_desktop.table.keyboard import action_of
from golf_desktop.table.marks import marks
from golf_desktop.table.picture import TablePicture
from golf_desktop.table.study_aids import STRIP_HEIGHT, StudyAids
from golf_play import Player
from golf_play.commands import TryFrom
from golf_play.replay import Playback, Study


class ReplayScreen(Screen):
    """Controls change only the study. The picture follows it, frame by frame."""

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
        self._routes, self._sounds = routes, sounds
        self.study = Study(state)
        self._consulting = Consulting(self, self.study, player)
        self.picture = TablePicture(stage, preferences, self.playback.now.position)
        self.aids = StudyAids(stage, preferences)
        self._adding_up = False
        self._pictured = self._scene

    @property
    def playback(self) -> Playback:
        return self.study.playback

    def on_show(self) -> None:
        self._consulting.follow()

    def on_cover(self) -> None:
        super().on_cover()
        self.playback.playing = False

    def layout(self, area: Rect) -> Iterator[Widget]:
        words, study, portrait = self.words, self.study, self.portrait
        if portrait:
            top, area = area.inset(6).cut_top(50)
            side, table = area.cut_bottom(236 if study.retry else max(330, 0.46 * area.height), 4)
            panels, head, body = [top, side], top.inset(8, 5), side.inset(12, 8)
        else:
            side, table = area.inset(10).cut_right(350, 8)
            side = side.middle(side.width, 400 if study.retry else 760)
            # A squarer table would get the huge piles that are meant for a thumb.
            table = table.middle(table.width, min(900, table.width / 1.12 + STRIP_HEIGHT))
            panels = [side]
            head, body = side.inset(14).cut_top(42, 10)
        yield from self._table(table)
        yield from map(Panel, panels)
        yield from controls.heading(self.stage, study, head)
        transport, body = body.cut_bottom(40 if portrait else 44, 6)
        if not study.on_detour:
            lenses, body = body.cut_top(30 if portrait else 36, 4)
            actions, body = body.cut_bottom(46 if portrait else 82, 6)
            yield from controls.lenses(words, study, lenses)
        if self._adding_up and study.commentary and not study.on_detour:
            yield from analysis.account(words, study.commentary, body)
        else:
            yield from analysis.graph_and_note(words, study, self._consulting, body, portrait)
        if not study.on_detour:
            own = controls.Own(self.try_from_here, self._toggle_account, self._adding_up)
            yield from controls.actions(words, study, self._consulting, actions, own)
        yield from controls.transport(words, study, transport)

    def in_use(self) -> Iterator[Taken]:
        yield from super().in_use()
        yield from self.picture.in_use()

    def advance(self, seconds: float) -> bool:
        moment = self.study.moment
        if self.playback.advance(seconds, linger=bool(moment and moment.sign)):
            self.refresh()
        if self._scene != self._pictured:
            self._follow_study()
        waiting = self._consulting.advance(seconds)
        moving = self.picture.advance(seconds), self.aids.advance(seconds)
        return any(moving) or self.playback.playing or waiting

    def on_key(self, symbol: int, modifiers: int) -> None:
        action = key_action(symbol, self.study, self.try_from_here)
        if action_of(symbol, modifiers) == "fan" or (symbol == key.ESCAPE and self.aids.fanned):
            action = self.aids.toggle_fan
        elif symbol == key.ESCAPE and self._adding_up:
            action = self._toggle_account
        if action and not modifiers & (key.MOD_CTRL | key.MOD_COMMAND | key.MOD_ALT):
            action()
        else:
            super().on_key(symbol, modifiers)

    def try_from_here(self) -> None:
        if self.study.can_try:
            place = TryFrom(share_code(self.study.state), self.playback.index, self.playback.step)
            self._routes.perform(place)

    def _table(self, area: Rect) -> Iterator[Widget]:
        words, study, position = self.words, self.study, self.playback.now.position
        strip, area = area.cut_bottom(STRIP_HEIGHT)
        layout = self.picture.place(area)
        yield Drawing(area, lambda canvas, _: self.picture.draw(canvas), scenery=True)
        if study.why:
            yield marks(study.why, position, layout)
        yield from on_table.labels(words, study, layout)
        yield from on_table.plaque(words, study, layout)
        yield from self.aids.layout(position, layout, strip)

    def _toggle_account(self) -> None:
        self._adding_up = not self._adding_up

    @property
    def _scene(self) -> tuple[Hole, int, Move | None]:
        better = next((label.move for label in self.study.labels if label.best), None)
        return self.playback.hole, self.playback.step, better

    def _follow_study(self) -> None:
        (before, step_before, _), self._pictured = self._pictured, self._scene
        (hole, step, better), now = self._pictured, self.playback.now
        if self._adding_up and (hole, step) != (before, step_before):
            self._toggle_account()  # The note on the new move needs its place.
            self.refresh()
        is_new_deal = hole.board != before.board
        if is_new_deal:
            self._consulting.follow()
            self.picture.deal(hole.positions[0])
        elif hole is before and step == step_before + 1:
            self._sound(now.run)
        if not is_new_deal or step or better:
            self.picture.show(now.position, now.run, better)

    def _sound(self, run: int) -> None:
        if run:
            self._sounds.play(run)
        else:
            self._sounds.draw()
