"""Where a screen can send the player. `App` knows the way, so no screen imports another."""

from typing import Protocol

from golf_core import Game, Rule
from golf_desktop.kit.screen import Screen
from golf_play.commands import TryFrom
from golf_play.views import Does, Sheet, ShowPuzzle, ShowReplay


class Routes(Protocol):
    def perform(self, does: Does | Sheet) -> None:
        """Any command or effect. All that is not drawn by hand is reached this way."""

    def show(self, screen: Screen) -> None: ...

    def home(self) -> None: ...

    def play(self, game: Game) -> None: ...

    def practise(self, game: Game, place: TryFrom) -> None:
        """Its table lies over the review that it comes from."""

    def back_to_review(self) -> None: ...

    def open_shared(self, source: str) -> None: ...

    def show_replay(self, replay: ShowReplay) -> None:
        """Only for the answer to `Watch`, which notes the look at the stock."""

    def show_puzzle(self, puzzle: ShowPuzzle) -> None: ...

    def show_single(self, rule: Rule) -> None: ...

    def show_open(self) -> None: ...

    def show_help(self) -> None: ...

    def show_settings(self) -> None: ...

    def show_live(self) -> None: ...
