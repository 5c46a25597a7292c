"""Does what a button `does`: it asks the player, shows the answer, and performs effects."""

from dataclasses import dataclass
from functools import partial
from typing import Any

from golf_core import Game, GolfError
from golf_desktop.kit.screen import Screen
from golf_desktop.kit.stack import ScreenStack
from golf_desktop.kit.stage import Stage
from golf_desktop.preferences import Preferences
from golf_desktop.routes import Routes
from golf_desktop.screens.open import OpenScreen
from golf_desktop.screens.sheet import SheetScreen
from golf_desktop.screens.table import TableScreen
from golf_desktop.sharing import Sharing
from golf_play import Player, commands, views
from golf_play.commands import Command
from golf_play.jobs import Request
from golf_play.views import Does, Sheet

# A message is read between two frames, so that no sign of waiting flashes by.
_SHORT = 4000


@dataclass
class _Call:
    """A command on its way. It belongs to its `sheet` once it has one, and ends when that goes."""

    command: Command
    sheet: SheetScreen | None = None
    origin: Screen | None = None
    request: Request | None = None

    def cancel(self) -> None:
        if self.request:
            self.request.cancel()


class Dispatcher:
    def __init__(
        self,
        stage: Stage,
        stack: ScreenStack,
        routes: Routes,
        player: Player,
        preferences: Preferences,
        sharing: Sharing,
    ) -> None:
        self._stage, self._stack, self._routes = stage, stack, routes
        self._player, self._preferences, self._sharing = player, preferences, sharing
        self._last_read = b""

    def perform(self, does: Does | Sheet) -> None:
        match does:
            case Sheet():
                self._show(does)
            case views.Go():
                self._go(does)
            case views.Press():
                self._press(does)
            case views.SaveGame() | views.SaveText() | views.Send():
                self._hand_out(does)
            case views.ShowReplay():
                self._routes.show_replay(does)
            case views.ShowPuzzle():
                self._routes.show_puzzle(does)
            case views.Remember():
                self._remember(does)
            case commands.Read() | commands.Keep():
                self._read(does)
            case _:
                # The file is saved even if the player moves on meanwhile.
                outlasts = isinstance(does, commands.ExportRecords)
                self._ask(_Call(does, origin=None if outlasts else self._stack.front))

    def _ask(self, call: _Call) -> None:
        if call.sheet:
            call.sheet.wait_for("view", call)
        elif call.origin:
            call.origin.wait_for("press", call)
        hear, refused, meanwhile = (
            partial(f, call) for f in (self._hear, self._refuse, self._fill)
        )
        call.request = self._player.ask(call.command, hear, refused, meanwhile)

    def _read(self, command: commands.Read | commands.Keep) -> None:
        """It belongs to no screen, so that its results are kept even if the player moves on."""
        self._last_read, call = command.content, _Call(command)
        if len(command.content) > _SHORT:
            self._ask(call)
            return
        try:
            self._hear(call, self._player.do(command))
        except GolfError as error:
            self._refuse(call, error)

    def _ask_again(self, screen: SheetScreen) -> None:
        if screen.view.again:
            self._ask(_Call(screen.view.again, screen))

    def _hear(self, call: _Call, answer: Any) -> None:
        if isinstance(answer, Sheet):
            self._fill(call, answer)
            # What was read is shown without waiting for the caddie, whose row follows.
            if call.sheet and answer.name == "leaderboard" and answer.again != call.command:
                self._ask_again(call.sheet)
            return
        self._close_sheet_of(call)
        if isinstance(call.command, commands.TryFrom):
            self._routes.practise(answer, call.command)
        elif isinstance(answer, Game):
            self._routes.play(answer)
        elif isinstance(call.command, commands.ImportRecords):
            self._stage.notify(answer.text)
            self.perform(commands.ShowRecords(rule=self._preferences.settings.rule))
        elif isinstance(answer, views.Effect):
            self.perform(answer)

    def _refuse(self, call: _Call, error: GolfError) -> None:
        self._close_sheet_of(call)
        self._stage.report(error)

    def _fill(self, call: _Call, sheet: Sheet) -> None:
        """A call's later views take the place of its first, even beneath another screen."""
        if call.sheet and call.sheet.view.name == sheet.name:
            call.sheet.redraw(sheet)
            return
        if call.origin:
            call.origin.stop_waiting_for("press")
        if call.sheet:
            call.sheet.stop_waiting_for("view")
            self._close_sheet_of(call)
        call.sheet = self._show(sheet, came_in=isinstance(call.command, commands.WithContent))
        call.sheet.wait_for("view", call)

    def _show(self, sheet: Sheet, *, came_in: bool = False) -> SheetScreen:
        """What `came_in` takes the place of the box that it was pasted into."""
        if came_in and isinstance(self._stack.front, OpenScreen):
            self._stack.unwind(len(self._stack.screens) - 1)
        screen = self._stack.front
        if not (isinstance(screen, SheetScreen) and screen.view.name == sheet.name):
            screen = SheetScreen(self._stage, self._answer_sheet, self._ask_again)
            screen.redraw(sheet)
            self._stack.show(screen)
        else:
            screen.redraw(sheet)
        return screen

    def _answer_sheet(self, screen: SheetScreen, does: Does) -> None:
        """A question closes once it is answered."""
        if screen.view.again is None and does != views.Go("back"):
            self._stack.back()
        self.perform(does)

    def _close_sheet_of(self, call: _Call) -> None:
        if call.sheet is self._stack.front:
            self._stack.back()

    def _hand_out(self, effect: views.SaveGame | views.SaveText | views.Send) -> None:
        match effect:
            case views.SaveGame():
                self._sharing.save_game(effect.form)
            case views.SaveText():
                self._sharing.save_text(effect.name, effect.text)
            case views.Send():
                self._sharing.copy(effect.message)

    def _go(self, go: views.Go) -> None:
        places = {
            "back": self._stack.back,
            "home": self._routes.home,
            "open": self._routes.show_open,
            "records-file": self._routes.show_open,
            "import": lambda: self.perform(commands.ImportRecords(self._last_read)),
            "review": self._routes.back_to_review,
        }
        places[go.to]()
        if go.notice:
            self._stage.notify(go.notice)

    def _press(self, press: views.Press) -> None:
        if press.game:
            self.perform(commands.TakeUp(press.game))
        table = self._stack.ground
        if isinstance(table, TableScreen) and press.game in ("", table.game.state.start.id):
            self._stack.back_to(table)
            table.press(press.button)

    def _remember(self, remember: views.Remember) -> None:
        if remember.nickname is not None:
            self._preferences.change(nickname=remember.nickname, nickname_asked=True)
        if remember.warn_first_go is not None:
            self._preferences.change(warn_first_go=remember.warn_first_go)
        self.perform(remember.then)
