"""The hole in play. Input becomes commands to the game; picture and sound follow its events."""

from collections.abc import Callable, Iterator
from functools import partial

from arcade import key

from golf_art import palette
from golf_core import Card, Event, Game, IllegalMove, Move, RuleRecord, State
from golf_core.board import COLUMNS
from golf_desktop.broadcast import Broadcast
from golf_desktop.kit import theme
from golf_desktop.kit.canvas import Canvas
from golf_desktop.kit.free_room import READING, Taken
from golf_desktop.kit.keys import COMMAND, ENTER
from golf_desktop.kit.rect import Point, Rect
from golf_desktop.kit.screen import Screen
from golf_desktop.kit.stage import Stage
from golf_desktop.kit.widgets import Button, Label, Panel, Widget
from golf_desktop.preferences import Preferences
from golf_desktop.routes import Routes
from golf_desktop.screens.table_bar import TableBar
from golf_desktop.sounds import Sounds
from golf_desktop.table.advice import Advice
from golf_desktop.table.cues import Cues
from golf_desktop.table.hand import Hand
from golf_desktop.table.picture import TablePicture
from golf_storage.store import Store

_COLUMN_KEYS = {getattr(key, f"KEY_{column + 1}"): column for column in range(COLUMNS)}


class TableScreen(Screen):
    def __init__(
        self,
        stage: Stage,
        routes: Routes,
        preferences: Preferences,
        sounds: Sounds,
        broadcast: Broadcast,
        store: Store,
        game: Game,
    ) -> None:
        super().__init__(stage)
        self._routes, self._sounds, self._store, self.game = routes, sounds, store, game
        self._bar = TableBar(stage, routes, preferences, broadcast, self.restart)
        self.picture = TablePicture(stage, preferences, game.state.position, game.state.hole.run)
        self.advice = Advice(stage, sounds, game)
        self.cues = Cues(sounds, self.picture, self.show_result)
        self._hand = Hand(self.picture, self.play, self.draw_card)
        self._unsubscribe = game.subscribe(self._on_event)
        self.record_to_beat = self._record()
        list(self.layout(stage.area))  # The picture must know its place before the cards are dealt.
        self.cues.open(game.state)

    def on_show(self) -> None:
        self.focused = None

    def on_cover(self) -> None:
        super().on_cover()
        self._hand.let_go()

    def on_leave(self) -> None:
        self._unsubscribe()
        self.advice.dismiss()

    def play(self, card: Card) -> None:
        self._command(partial(self.game.play, card), card)

    def play_column(self, column: int) -> None:
        cards = self.game.state.position.columns[column]
        self._command(partial(self.game.move, Move.of_column(column)), cards[-1] if cards else None)

    def draw_card(self) -> None:
        self._command(self.game.draw)

    def undo(self) -> None:
        self._command(self.game.undo)

    def redo(self) -> None:
        self._command(self.game.redo)

    def restart(self) -> None:
        self._command(self.game.restart)

    def next_hole(self) -> None:
        self.record_to_beat = self._record()
        self._command(self.game.next_hole)

    def show_result(self) -> None:
        if self.in_front and self.game.state.hole.finished:
            self.cues.hurry()
            self._routes.show_result()

    def first_focus(self, widgets: list[Widget]) -> Widget | None:
        return None  # The keyboard starts on the cards.

    def layout(self, area: Rect) -> Iterator[Widget]:
        words, hole = self.words, self.game.state.hole
        table = self.picture.place((yield from self._bar.layout(self.game.state, area)))
        yield from self._column_numbers()
        controls = (
            (table.redo, "redo", self.redo, bool(hole.undone)),
            (table.undo, "undo", self.undo, bool(hole.moves)),
            (table.hint, "hint", self.advice.ask, not hole.finished),
        )
        for rect, name, action, enabled in controls:
            yield Button(
                rect, words(f"action.{name}"), action, icon=name, style="round", enabled=enabled
            )
        if hole.finished and self.in_front and not self.cues.result_is_coming:
            rect = table.stock.middle(table.stock.width - 12, 48)
            yield Button(rect, words("scorecard.result"), self.show_result, style="primary")

    def advance(self, seconds: float) -> bool:
        return any([self.cues.advance(seconds), self.picture.advance(seconds)])

    def draw(self, canvas: Canvas) -> None:
        self.picture.draw_lying(canvas)
        super().draw(canvas)
        self.advice.draw(canvas, self.picture.layout)
        self.picture.draw_raised(canvas)

    def in_use(self) -> Iterator[Taken]:
        yield from super().in_use()
        yield from self.picture.in_use()
        if self.advice.text:
            yield Taken(self.picture.layout.caption, READING)

    def target_at(self, point: Point) -> object:
        return super().target_at(point) or self._hand.target_at(point)

    def repeats(self, symbol: int, modifiers: int) -> bool:
        action, hole = self._action(symbol, modifiers), self.game.state.hole
        if action in (self.undo, self.redo):
            return bool(hole.moves if action == self.undo else hole.undone)
        return super().repeats(symbol, modifiers)

    def on_hover(self, point: Point) -> bool:
        return any([super().on_hover(point), self._hand.hover(point)])

    def on_press(self, point: Point) -> bool:
        self.picture.cursor = None
        return super().on_press(point) or self._hand.press(point)

    def on_drag(self, point: Point) -> None:
        self._hand.drag(point)

    def on_release(self, point: Point) -> None:
        super().on_release(point)
        self._hand.release(point)
        self.focused = None

    def on_key(self, symbol: int, modifiers: int) -> None:
        if symbol == key.TAB or (self.focused and symbol in ENTER):
            self.picture.cursor = None
            super().on_key(symbol, modifiers)
        elif symbol == key.ESCAPE:
            self._routes.home()
        elif action := self._action(symbol, modifiers):
            self.focused = None
            action()

    def _column_numbers(self) -> Iterator[Widget]:
        for column in _COLUMN_KEYS.values():
            rect, chosen = self.picture.layout.number(column), column == self.picture.cursor
            yield Panel(
                rect.inset(-8 if chosen else 0, 0),
                palette.FOCUS if chosen else theme.PANEL.faded(0.7),
            )
            yield Label(
                rect,
                str(column + 1),
                12,
                palette.INK if chosen else palette.CREAM,
                bold=True,
                align="centre",
            )

    def _action(self, symbol: int, modifiers: int) -> Callable[[], object] | None:
        shifted = modifiers & key.MOD_SHIFT
        if symbol in _COLUMN_KEYS:
            return partial(self.play_column, _COLUMN_KEYS[symbol])
        if symbol in ENTER:
            return self._enter
        actions: dict[int, Callable[[], object]] = {
            key.SPACE: self.draw_card,
            key.DOWN: self.draw_card,
            key.LEFT: partial(self._move_cursor, -1),
            key.RIGHT: partial(self._move_cursor, 1),
            key.Z: self.redo if shifted and modifiers & COMMAND else self.undo,
            key.BACKSPACE: self.redo if shifted else self.undo,
            key.Y: self.redo,
            key.H: self.advice.ask,
            key.SLASH: self.advice.ask,
        }
        return actions.get(symbol)

    def _enter(self) -> None:
        if self.game.state.hole.finished:
            self.show_result()
        elif self.picture.cursor is None:
            self._move_cursor(1)
        else:
            self.play_column(self.picture.cursor)

    def _move_cursor(self, step: int) -> None:
        """To the next column that has cards, round the ends."""
        columns, cursor = self.game.state.position.columns, self.picture.cursor
        start = min(0, -step) if cursor is None else cursor
        onward = ((start + step * n) % len(columns) for n in range(1, len(columns) + 1))
        self.picture.cursor = next((column for column in onward if columns[column]), None)

    def _record(self) -> RuleRecord:
        return self._store.records().rules[self.game.state.course.rule]

    def _command(self, command: Callable[[], None], card: Card | None = None) -> None:
        try:
            command()
        except IllegalMove as refusal:
            self.advice.explain(refusal)
            self._sounds.refuse()
            if card:
                self.picture.shake(card)

    def _on_event(self, event: Event, state: State) -> None:
        self._hand.forget_unless_exposed(state.position)
        self.cues.follow(event, state)
        self.advice.follow(event, state)
