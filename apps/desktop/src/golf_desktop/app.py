"""Puts the game together: it makes each screen, and hands it the parts that it uses.

A new screen is a `Screen` in `screens/`, a line in `Routes`, and a method here that shows it.
"""

from collections.abc import Callable
from datetime import date, datetime
from functools import cached_property, partial
from random import Random

from golf_core import Course, Game, GolfError, Rule, State
from golf_desktop.broadcast import Broadcast
from golf_desktop.caddie_queue import CaddieQueue
from golf_desktop.kit.host import Host
from golf_desktop.kit.rect import Rect
from golf_desktop.kit.screen import Screen
from golf_desktop.kit.stack import ScreenStack
from golf_desktop.kit.stage import Stage
from golf_desktop.preferences import Preferences
from golf_desktop.receiving import Receiving
from golf_desktop.screens.friends import FriendsScreen
from golf_desktop.screens.friends.leaderboard import LeaderboardScreen
from golf_desktop.screens.help import HelpScreen
from golf_desktop.screens.live_strip import LiveStrip
from golf_desktop.screens.open import OpenScreen
from golf_desktop.screens.result import ResultScreen
from golf_desktop.screens.round_card import RoundCardScreen
from golf_desktop.screens.settings import SettingsScreen
from golf_desktop.screens.single import SingleScreen
from golf_desktop.screens.start import StartScreen
from golf_desktop.screens.table import TableScreen
from golf_desktop.screens.unfinished import UnfinishedScreen
from golf_desktop.services import Services
from golf_desktop.sharing import Sharing
from golf_desktop.sounds import Sounds
from golf_play import NewDaily, Player, Profile
from golf_play.inbox import delivery_of
from golf_play.openings import Opening, Wish, is_slow
from golf_storage.settings import Settings
from golf_storage.site import profile_of
from golf_storage.store import Store
from golf_storage.stored_games import StoredGames
from golf_text import Language, Words


class App:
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
        self.stage = stage = Stage(window, self.stack.back)
        self.sounds = Sounds()
        self.preferences = Preferences(stage, self.sounds, language)
        self.broadcast = Broadcast(stage, self.preferences, services.start_server)
        stage.banner = LiveStrip(
            stage, self.broadcast, self.show_live, lambda: self.screen.on_show()
        )
        self.game: Game | None = None
        self.chance, self._games = Random(), StoredGames(stage.report)
        self.player = Player(self._games, self._profile, now=self._now, chance=self.chance)
        self.caddie = CaddieQueue(window.soon, services.start_caddie)
        self.sharing = Sharing(stage, self.broadcast, self.caddie, services)
        self.receiving = Receiving(stage, self.stack, self, self.player)
        # Short names, for the command and for any program that `run` hands the app to.
        self.notices, self.worker = stage.notices, stage.worker
        self.notify, self.report, self.change = stage.notify, stage.report, self.preferences.change
        self.back, self.screens = self.stack.back, self.stack.screens
        self.say, self.toggle_sound = stage.say, self.preferences.toggle_sound
        self.show(StartScreen(stage, self, self.preferences, self.player))

    @cached_property
    def store(self) -> Store:
        """For programs that were written against the first release."""
        return Store(self.report, today=self._calendar, games=self._games)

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

    def show(self, screen: Screen) -> None:
        self.stack.show(screen)

    def home(self) -> None:
        self.stack.home()

    def play(self, game: Game, friend: State | None = None) -> None:
        """`friend` is a result to compare with."""
        self.stack.unwind(1)
        if friend:
            self.player.receive(delivery_of(friend))
        self._show_table(game)

    def practise(self, game: Game) -> None:
        self._show_table(game)

    def back_to_review(self) -> None:
        from golf_desktop.screens.replay import ReplayScreen

        depths = [n for n, each in enumerate(self.screens, 1) if isinstance(each, ReplayScreen)]
        self.stack.unwind(max(depths, default=1) + 1)
        self.back()
        if tables := [screen for screen in self.screens if isinstance(screen, TableScreen)]:
            self._take_in_hand(tables[-1].game)

    def open(self, wish: Wish) -> None:
        def begin(opening: Opening) -> None:
            self.play(self.player.begin(opening))

        if is_slow(wish):
            self.screen.work(partial(self.player.find, wish), begin)
        else:
            begin(self.player.find(wish))

    def take_up(self, id: str) -> None:
        try:
            self.play(self.player.take_up(id))
        except GolfError as error:
            self.report(error)

    def begin(self, course: Course) -> None:
        self.play(self.player.begin(Opening(course)))

    def play_daily(self, day: date) -> None:
        self.open(NewDaily(day))

    def open_shared(self, source: str) -> None:
        self.receiving.open(source)

    def offer(self, shared: State) -> None:
        self.receiving.show(delivery_of(shared))

    def watch(self, state: State, hole: int | None = None) -> None:
        self._show_replay(state, hole)

    def review(self) -> None:
        if self.game:
            self._show_replay(self.game.state, len(self.game.state.holes) - 1, self.game)

    def show_result(self) -> None:
        if isinstance(table := self.screen, TableScreen):
            parts = self.player, self.caddie, self.broadcast, self.sharing
            self.show(ResultScreen(self.stage, self, *parts, table))

    def show_scorecard(self) -> None:
        if self.game:
            self.show(RoundCardScreen(self.stage, self, self.game.state))

    def show_single(self, rule: Rule) -> None:
        self.show(SingleScreen(self.stage, self, rule))

    def show_open(self) -> None:
        self.show(OpenScreen(self.stage, self))

    def show_records(self) -> None:
        from golf_desktop.screens.records import RecordsScreen

        parts = self.player, self.caddie, self.sharing
        self._show_anew(RecordsScreen(self.stage, self, *parts, self.settings.rule))

    def show_unfinished(self) -> None:
        games = self.player.start_page().continuations
        self.show(UnfinishedScreen(self.stage, games, self.take_up))

    def show_friends(self) -> None:
        self._show_anew(FriendsScreen(self.stage, self, self.player))

    def show_leaderboard(self, course: Course) -> None:
        parts = self.player, self.caddie, self.sharing
        self._show_anew(LeaderboardScreen(self.stage, self, *parts, course))

    def show_help(self) -> None:
        self.show(HelpScreen(self.stage, self.preferences))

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
        self.worker.close()
        self.caddie.close()
        self._games.close()

    def _take_in_hand(self, game: Game) -> None:
        """The one place where the game in play changes."""
        self.game = game
        self.broadcast.follow(game)

    def _show_table(self, game: Game) -> None:
        self._take_in_hand(game)
        newcomer = not self.settings.taught and self.player.start_page().newcomer
        parts = self.stage, self, self.preferences, self.sounds, self.broadcast
        self.show(TableScreen(*parts, game, newcomer=newcomer))

    def _show_replay(self, state: State, hole: int | None, game: Game | None = None) -> None:
        from golf_desktop.screens.replay import ReplayScreen

        parts = self.preferences, self.sounds, self.player, self.caddie
        replay = ReplayScreen(self.stage, self, *parts, state, game)
        if hole is not None:
            replay.playback.open_hole(hole)
        self.show(replay)

    def _show_anew(self, screen: Screen) -> None:
        if type(self.screen) is type(screen):
            self.stack.unwind(len(self.screens) - 1)
        self.show(screen)

    def _profile(self) -> Profile:
        return profile_of(self.settings, self.words.language, self.broadcast.address)

    def _now(self) -> datetime:
        return datetime.combine(self._calendar(), datetime.now().time())
