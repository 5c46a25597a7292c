"""The hole in play. Input becomes commands to the game; picture and sound follow its events."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Literal

from arcade import key

from golf_core import Card, Event, Game, IllegalMove, Move, State
from golf_desktop.broadcast import Broadcast
from golf_desktop.kit.canvas import Canvas
from golf_desktop.kit.free_room import CONTROL, READING, Taken
from golf_desktop.kit.keys import ENTER
from golf_desktop.kit.rect import Rect
from golf_desktop.kit.stage import Stage
from golf_desktop.kit.widgets import Button, Widget
from golf_desktop.preferences import Preferences
from golf_desktop.routes import Routes
from golf_desktop.screens.cards import CardsScreen
from golf_desktop.screens.table_bar import TableBar
from golf_desktop.sounds import Sounds
from golf_desktop.table import keyboard, rival
from golf_desktop.table.advice import Advice
from golf_desktop.table.aids import TableAids
from golf_desktop.table.counting import fan_parts
from golf_desktop.table.cues import Cues
from golf_desktop.table.layout import TableLayout
from golf_desktop.table.picture import TablePicture
from golf_play import Player
from golf_play.commands import ShowResult, ShowStart, TryFrom
from golf_play.views import Press


class TableScreen(CardsScreen):
    def __init__(
        self,
        stage: Stage,
        routes: Routes,
        preferences: Preferences,
        sounds: Sounds,
        broadcast: Broadcast,
        player: Player,
        game: Game,
        practised: TryFrom | None = None,
    ) -> None:
        """A game that was opened at a move being `practised` restarts from there."""
        position, run = game.state.position, game.state.hole.run
        super().__init__(stage, TablePicture(stage, preferences, position, run))
        self._routes, self._sounds, self._player, self.game = routes, sounds, player, game
        self.stakes, self._practised = player.stakes(), practised
        self._bar = TableBar(stage, routes, preferences, broadcast, self.restart)
        self.advice = Advice(stage, game, player.hint_button(stage.report))
        newcomer = not preferences.settings.taught and player.do(ShowStart()).newcomer
        self.aids = TableAids(stage, preferences, game, newcomer)
        self._preferences = preferences
        self.cues = Cues(sounds, self.picture, self.show_result)
        self._unsubscribe = game.subscribe(self._on_event)
        list(self.layout(stage.area))  # The picture must know its place before the cards are dealt.
        self.cues.open(game.state)

    def on_show(self) -> None:
        self.focused, self.stakes = None, self._player.stakes()

    def on_leave(self) -> None:
        self._unsubscribe()
        self.advice.close()

    def play(self, card: Card) -> None:
        self._command(partial(self.game.play, card), card)

    def play_column(self, column: int) -> None:
        cards = self.game.state.position.columns[column]
        self._command(partial(self.game.move, Move.of_column(column)), cards[-1] if cards else None)

    def draw_card(self) -> None:
        self._command(self.game.draw)

    def undo(self) -> None:
        self._press_or_warn("undo")

    def redo(self) -> None:
        self._command(self.game.redo)

    def hint(self) -> None:
        self._press_or_warn("hint")

    def go_back(self) -> None:
        self._command(self.advice.hint_button.go_back)

    def restart(self) -> None:
        self._press_or_warn("restart")

    def press(self, button: str) -> None:
        """With no warning."""
        if button == "restart" and self._practised:
            self._routes.perform(self._practised)
            return
        game, hint = self.game, self.advice.hint_button.press
        presses = {"undo": game.undo, "restart": game.restart, "next-hole": game.next_hole}
        self._command({**presses, "hint": hint}[button])

    def show_result(self) -> None:
        if self.in_front and self.game.state.hole.finished:
            self.cues.hurry()
            self._routes.perform(ShowResult())

    def layout(self, area: Rect) -> Iterator[Widget]:
        room = yield from self._bar.layout(self.game.state, self.stakes.first_go, area)
        table = self.picture.place(room, strip=self._preferences.settings.rank_strip)
        self.picture.stuck = self.aids.stuck
        yield from keyboard.column_numbers(table, self.picture.cursor)
        if not self.aids.fanned:
            yield from self._buttons(table)
            if self.stakes.rival and self._preferences.settings.show_rival:
                yield from rival.plaque(
                    self.words, self.stakes.rival, table.rival, self._hide_rival
                )
            yield from self.advice.layout(table.caption, self.go_back)
        yield from self.aids.layout(table, caption_is_free=not self.advice.text)

    def advance(self, seconds: float) -> bool:
        moving = [part.advance(seconds) for part in (self.cues, self.picture, self.aids)]
        return any(moving)

    def draw(self, canvas: Canvas) -> None:
        self.picture.draw_lying(canvas)
        super().draw(canvas)
        self.picture.draw_raised(canvas)
        self.aids.draw_over_cards(canvas, self.picture.layout, self._bar.cards_left)

    def in_use(self) -> Iterator[Taken]:
        yield from super().in_use()
        if self.aids.fanned:
            yield Taken(self.picture.layout.sky, CONTROL)
            yield Taken(fan_parts(self.picture.layout)[2], READING)
            return
        yield from self.picture.in_use()

    def repeats(self, symbol: int, modifiers: int) -> bool:
        hole = self.game.state.hole
        left = {"undo": hole.moves, "redo": hole.undone}.get(
            keyboard.action_of(symbol, modifiers) or ""
        )
        return bool(left) or super().repeats(symbol, modifiers)

    def on_key(self, symbol: int, modifiers: int) -> None:
        if symbol == key.TAB or (self.focused and symbol in ENTER):
            self.picture.cursor = None
            super().on_key(symbol, modifiers)
        elif symbol == key.ESCAPE and self.aids.fanned:
            self.aids.close_fan()
        elif symbol == key.ESCAPE and self.game.state.start.practice:
            self._routes.back_to_review()
        elif symbol == key.ESCAPE:
            self._routes.home()
        elif symbol in keyboard.COLUMN_KEYS:
            self.focused = None
            self.play_column(keyboard.COLUMN_KEYS[symbol])
        elif action := keyboard.action_of(symbol, modifiers):
            self.focused = None
            self._actions()[action]()

    def _buttons(self, table: TableLayout) -> Iterator[Widget]:
        words, hole = self.words, self.game.state.hole
        for rect, name, action, enabled in (
            (table.undo, "undo", self.undo, bool(hole.moves)),
            (table.redo, "redo", self.redo, bool(hole.undone)),
            (table.hint, "hint", self.hint, not hole.finished),
        ):
            label = words(f"action.{name}")
            yield Button(rect, label, action, icon=name, style="round", enabled=enabled)
        if hole.finished and self.in_front and not self.cues.result_is_coming:
            rect = table.stock.middle(table.stock.width - 12, 48)
            yield Button(rect, words("scorecard.result"), self.show_result, style="primary")

    def _actions(self) -> dict[keyboard.Action, Callable[[], None]]:
        return {
            "draw": self.draw_card,
            "undo": self.undo,
            "redo": self.redo,
            "hint": self.hint,
            "fan": self.aids.toggle_fan,
            "left": partial(self._move_cursor, -1),
            "right": partial(self._move_cursor, 1),
            "enter": self._enter,
        }

    def _enter(self) -> None:
        if self.game.state.hole.finished:
            self.show_result()
        else:
            self._play_at_cursor()

    def _hide_rival(self) -> None:
        self._preferences.change(show_rival=False)
        self.stage.notify(self.words("desktop.rival-hidden"))

    def _press_or_warn(self, button: Literal["hint", "undo", "restart"]) -> None:
        # A hint that is on its way has been agreed to already.
        is_agreed = button == "hint" and self.advice.hint_button.busy
        if (
            self._preferences.settings.warn_first_go
            and button in self.stakes.costly
            and not is_agreed
        ):
            self._routes.perform(self._player.warning(Press(button)))
        else:
            self.press(button)

    def _command(self, command: Callable[[], None], card: Card | None = None) -> None:
        self.aids.close_fan()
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
        self.advice.forget_refusal()
        self.aids.follow(state)
        if self._player.game is self.game:
            self.stakes = self._player.stakes()
