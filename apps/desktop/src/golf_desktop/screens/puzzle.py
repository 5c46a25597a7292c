"""One puzzle: a table to play a turn on, and beside it the task, or the verdict on the turn."""

from collections.abc import Callable, Iterator
from functools import partial

from arcade import key

from golf_core import Card, IllegalMove, Move, Position, Result
from golf_desktop.kit.canvas import Canvas
from golf_desktop.kit.free_room import Taken
from golf_desktop.kit.keys import ENTER
from golf_desktop.kit.rect import Rect
from golf_desktop.kit.stage import Stage
from golf_desktop.kit.widgets import Button, Drawing, Panel, Widget
from golf_desktop.preferences import Preferences
from golf_desktop.routes import Routes
from golf_desktop.screens import puzzle_panel
from golf_desktop.screens.cards import CardsScreen
from golf_desktop.sounds import Sounds
from golf_desktop.table import keyboard
from golf_desktop.table.marks import marks
from golf_desktop.table.picture import TablePicture
from golf_desktop.table.study_aids import STRIP_HEIGHT, StudyAids
from golf_play import Player
from golf_play.commands import Answer
from golf_play.views import ShowPuzzle, Verdict


class PuzzleScreen(CardsScreen):
    def __init__(
        self,
        stage: Stage,
        routes: Routes,
        preferences: Preferences,
        sounds: Sounds,
        player: Player,
        puzzle: ShowPuzzle,
    ) -> None:
        super().__init__(stage, TablePicture(stage, preferences, puzzle.start))
        self._routes, self._sounds, self._player, self.puzzle = routes, sounds, player, puzzle
        self.run = ""
        self.verdict: Verdict | None = None
        self._first: Verdict | None = None  # Its button stays while the puzzle is played again.
        self._aids = StudyAids(stage, preferences)

    @property
    def in_play(self) -> bool:
        return not self.verdict

    @property
    def position(self) -> Position:
        """A wrong turn is explained where it began."""
        position = self.puzzle.start
        for move in "" if self.verdict and self.verdict.why else self.run:
            position = position.after(Move(move))
        return position

    def play(self, card: Card) -> None:
        if self.verdict:
            return
        try:
            move = self.position.move_of(card)
            self.position.after(move)
        except IllegalMove:
            self._sounds.refuse()
            self.picture.shake(card)
            return
        self._show(self.run + move)
        self._sounds.play(len(self.run))
        if self.position.cleared:
            self.draw_card()

    def play_column(self, column: int) -> None:
        if cards := self.position.columns[column]:
            self.play(cards[-1])

    def draw_card(self) -> None:
        """No card is turned: the turn is judged over every order of the stock."""
        if self.verdict:
            return
        verdict = self._player.do(Answer(self.puzzle.pose, self.run))
        self._first = self._first or verdict
        self._show(self.run, verdict)
        if verdict.right:
            self._sounds.result(Result.BIRDIE)
        else:
            self._sounds.undo()

    def undo(self) -> None:
        if self.run or self.verdict:
            self._show("" if self.verdict else self.run[:-1])
            self._sounds.undo()

    def layout(self, area: Rect) -> Iterator[Widget]:
        if self.portrait:
            top, area = area.inset(6).cut_top(54)
            side, table = area.cut_bottom(max(236, 0.33 * area.height), 4)
            panels, head, body = [top, side], top.inset(8, 7), side.inset(10)
        else:
            side, table = area.inset(10).cut_right(350, 8)
            side = side.middle(side.width, 480)
            # A squarer table would get the huge piles that are meant for a thumb.
            table = table.middle(table.width, min(900, table.width / 1.12 + STRIP_HEIGHT))
            panels = [side]
            head, body = side.inset(14).cut_top(42, 12)
        yield from self._table(table)
        yield from map(Panel, panels)
        yield from puzzle_panel.heading(self.stage, self.puzzle, self._first, head)
        row, body = body.cut_bottom(46, 8)
        yield from puzzle_panel.note(self.words, self.puzzle, self.verdict, body)
        if self._first:
            (left, right), onward = row.columns(2, 8), self._first.onward
            yield Button(left, self.words("range.again"), partial(self._show, ""), icon="restart")
            yield Button(right, onward.label, self._go_on, style="primary")

    def advance(self, seconds: float) -> bool:
        return any([self.picture.advance(seconds), self._aids.advance(seconds)])

    def in_use(self) -> Iterator[Taken]:
        yield from super().in_use()
        yield from self.picture.in_use()

    def on_key(self, symbol: int, modifiers: int) -> None:
        action = self._actions().get(keyboard.action_of(symbol, modifiers) or "")
        if symbol == key.ESCAPE and self._aids.fanned:
            self._aids.toggle_fan()
        elif symbol in keyboard.COLUMN_KEYS:
            self.play_column(keyboard.COLUMN_KEYS[symbol])
        elif action and not (self.focused and symbol in ENTER):
            self.focused = None
            action()
        else:
            super().on_key(symbol, modifiers)

    def _table(self, area: Rect) -> Iterator[Widget]:
        strip, area = area.cut_bottom(STRIP_HEIGHT)
        table, share = self.picture.place(area), self.puzzle.share
        yield Drawing(area, self._draw_table, scenery=True)
        if self.verdict and self.verdict.why:
            yield marks(self.verdict.why, self.position, table)
        if not self._aids.fanned:
            label, enabled = self.words("action.undo"), bool(self.run or self.verdict)
            yield Button(table.undo, label, self.undo, icon="undo", style="round", enabled=enabled)
            if share:
                send = partial(self._routes.perform, share.does)
                yield Button(table.hint, share.label, send, icon="share", style="round")
        yield from self._aids.layout(self.position, table, strip)

    def _draw_table(self, canvas: Canvas, area: Rect) -> None:
        self.picture.draw(canvas)

    def _actions(self) -> dict[str, Callable[[], None]]:
        return {
            "draw": self.draw_card,
            "undo": self.undo,
            "fan": self._aids.toggle_fan,
            "left": partial(self._move_cursor, -1),
            "right": partial(self._move_cursor, 1),
            "enter": self._enter,
        }

    def _enter(self) -> None:
        if self.verdict:
            self._go_on()
        else:
            self._play_at_cursor()

    def _go_on(self) -> None:
        if self._first:
            self._routes.perform(self._first.onward.does)

    def _show(self, run: str, verdict: Verdict | None = None) -> None:
        self.run, self.verdict = run, verdict
        self._hand.let_go()
        self.picture.show(self.position, len(self.position.waste) - len(self.puzzle.start.waste))
