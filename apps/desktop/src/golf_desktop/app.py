"""Puts the game together: it makes each screen, and hands it the parts that it uses.

A new sheet needs nothing here. A screen that is drawn by hand is a line in `Routes`, and a method.
"""

from collections.abc import Callable
from datetime import date, datetime
from random import Random
from typing import Any

from msgspec.structs import replace

from golf_core import Course, Game, GolfError, Rule, State, read_code, share_code
from golf_desktop.broadcast import Broadcast
from golf_desktop.compat import EarlierNames
from golf_desktop.dispatcher import Dispatcher
from golf_desktop.kit.host import Host
from golf_desktop.kit.rect import Rect
from golf_desktop.kit.screen import Screen
from golf_desktop.kit.stack import ScreenStack
from golf_desktop.kit.stage import Stage
from golf_desktop.preferences import Preferences
from golf_desktop.screens.help import HelpScreen
from golf_desktop.screens.live_strip import LiveStrip
from golf_desktop.screens.open import OpenScreen
from golf_desktop.screens.settings import SettingsScreen
from golf_desktop.screens.single import SingleScreen
from golf_desktop.screens.start import StartScreen
from golf_desktop.screens.table import TableScreen
from golf_desktop.services import Services
from golf_desktop.sharing import Sharing
from golf_desktop.sounds import Sounds
from golf_desktop.workers import Workers
from golf_play import Player, Profile, commands
from golf_play.jobs import Lane, Request, job
from golf_play.views import Does, Sheet, ShowPuzzle, ShowReplay
from golf_storage.files import source_content
from golf_storage.settings import Settings
from golf_storage.site import profile_of
from golf_storage.stored_games import StoredGames
from golf_text import Language, Words


class App(EarlierNames):
    """`language` overrides the setting until the player changes that."""

    def __init__(
        self,
        window: Host,
        services: Services,
        language: Language | None = None,
        calendar: Callable[[], date] = date.today,
    ) -> None:
        self.window, self.services, self._calendar = window, services, calendar
        self.today = calendar()
        self.stack = ScreenStack()
        self.stage = stage = Stage(window, self.stack.back, self._work)
        self.sounds = Sounds()
        self.preferences = Preferences(stage, self.sounds, language)
        self.workers = Workers(window.soon, services.start_caddie)
        self.broadcast = Broadcast(stage, self.preferences, self.workers, services.start_server)
        stage.banner = LiveStrip(
            stage, self.broadcast, self.show_live, lambda: self.screen.on_show()
        )
        self.chance, self._games = Random(), StoredGames(stage.report)
        self.player = Player(
            self._games, self._profile, now=self._now, chance=self.chance, workers=self.workers
        )
        sharing = Sharing(stage, self.broadcast, self.player, services)
        parts = self.player, self.preferences, sharing
        self._dispatcher = Dispatcher(stage, self.stack, self, *parts)
        # Short names, for the command and for any program that `run` hands the app to.
        self.notices = stage.notices
        self.notify, self.report, self.change = stage.notify, stage.report, self.preferences.change
        self.back, self.screens = self.stack.back, self.stack.screens
        self.say, self.toggle_sound = stage.say, self.preferences.toggle_sound
        self.show(StartScreen(stage, self, self.preferences, self.player))

    @property
    def game(self) -> Game | None:
        return self.player.game

    @property
    def area(self) -> Rect:
        return self.stage.area

    @property
    def screen(self) -> Screen:
        return self.stack.front

    @property
    def words(self) -> Words:
        return self.stage.words

    @property
    def settings(self) -> Settings:
        return self.preferences.settings

    @property
    def on_air(self) -> bool:
        return self.broadcast.on_air

    def perform(self, does: Does | Sheet) -> None:
        self._dispatcher.perform(does)

    def show(self, screen: Screen) -> None:
        self.stack.show(screen)

    def home(self) -> None:
        self.stack.home()

    def play(self, game: Game, friend: State | None = None) -> None:
        """`friend` is a result to compare with."""
        self.stack.unwind(1)
        if friend:
            self.perform(commands.Keep(share_code(friend).encode()))
        self._show_table(game)

    def practise(self, game: Game, place: commands.TryFrom) -> None:
        self._unwind_to_review()
        self._show_table(game, place)

    def back_to_review(self) -> None:
        self._unwind_to_review()
        if tables := [screen for screen in self.screens if isinstance(screen, TableScreen)]:
            self._take_in_hand(tables[-1].game)
        self.stack.back_to(self.screen)

    def begin(self, course: Course) -> None:
        self.perform(commands.Begin(course))

    def open_shared(self, source: str) -> None:
        """`source` is a file's name, or whatever was pasted."""
        try:
            content = source_content(source)
        except GolfError as error:
            self.report(error)
        else:
            text = content.encode(errors="replace") if isinstance(content, str) else content
            self.perform(commands.Read(text))

    def show_replay(self, replay: ShowReplay) -> None:
        from golf_desktop.screens.replay import ReplayScreen

        game = self.game if replay.in_hand else None
        state = game.state if game else read_code(replay.code).state
        parts = self.preferences, self.sounds, self.player
        screen = ReplayScreen(self.stage, self, *parts, state)
        if replay.hole is not None:
            screen.study.open_hole(replay.hole)
        self.show(screen)

    def show_puzzle(self, puzzle: ShowPuzzle) -> None:
        from golf_desktop.screens.puzzle import PuzzleScreen

        # Back never leads from one puzzle to another, nor to the box that its link was pasted into.
        over = (n for n, s in enumerate(self.screens) if isinstance(s, PuzzleScreen | OpenScreen))
        self.stack.unwind(next(over, len(self.screens)))
        parts = self.preferences, self.sounds, self.player
        self.show(PuzzleScreen(self.stage, self, *parts, puzzle))

    def show_single(self, rule: Rule) -> None:
        self.show(SingleScreen(self.stage, self, rule))

    def show_open(self) -> None:
        self.show(OpenScreen(self.stage, self))

    def show_help(self) -> None:
        self.show(HelpScreen(self.stage, self, self.preferences))

    def show_settings(self) -> None:
        self.show(SettingsScreen(self.stage, self.preferences, self.sounds, self.broadcast))

    def show_live(self) -> None:
        from golf_desktop.screens.live import LiveScreen

        if isinstance(self.screen, LiveScreen):
            return
        if not self.on_air and not self.broadcast.needs_choice:
            self.broadcast.start()
        self.show(LiveScreen(self.stage, self.preferences, self.broadcast))

    def tick(self) -> bool:
        """Called about once a second. Whether the passing of time has changed anything."""
        before = self.today, self.notices.texts
        self.today = self._calendar()
        self.notices.expire()
        if self.today != before[0]:
            self.screen.on_show()
        return self.broadcast.tick() or (self.today, self.notices.texts) != before

    def close(self) -> None:
        self.stack.unwind(0)
        self.broadcast.end()
        self.player.close()
        self.workers.close()
        self._games.close()

    def _take_in_hand(self, game: Game) -> None:
        self.player.hold(game)
        self.broadcast.follow(game)

    def _unwind_to_review(self) -> None:
        from golf_desktop.screens.replay import ReplayScreen

        depths = [n for n, each in enumerate(self.screens, 1) if isinstance(each, ReplayScreen)]
        self.stack.unwind(max(depths, default=1))

    def _show_table(self, game: Game, practised: commands.TryFrom | None = None) -> None:
        self._take_in_hand(game)
        parts = self.preferences, self.sounds, self.broadcast, self.player
        self.show(TableScreen(self.stage, self, *parts, game, practised))

    def _work(self, work: Callable[[], Any], then: Callable[[Any], object]) -> Request:
        return self.player.run(job(Lane.SOLVER, work), then, self.report)

    def _profile(self) -> Profile:
        address, live = self.broadcast.address, self.on_air
        return replace(profile_of(self.settings, self.words.language, address), live=live)

    def _now(self) -> datetime:
        return datetime.combine(self._calendar(), datetime.now().time())
