"""Puts the game together: it makes each screen, and hands it the parts that it uses.

A new screen is a `Screen` in `screens/`, a line in `Routes`, and a method here that shows it.
"""

from collections.abc import Callable
from datetime import date
from random import Random

from golf_core import MAX_DEAL, Course, Game, GolfError, Rule, State
from golf_desktop.broadcast import Broadcast
from golf_desktop.kit.host import Host
from golf_desktop.kit.rect import Rect
from golf_desktop.kit.screen import Screen
from golf_desktop.kit.stack import ScreenStack
from golf_desktop.kit.stage import Stage
from golf_desktop.preferences import Preferences
from golf_desktop.screens.help import HelpScreen
from golf_desktop.screens.live_strip import LiveStrip
from golf_desktop.screens.offer import OfferScreen
from golf_desktop.screens.open import OpenScreen
from golf_desktop.screens.result import ResultScreen
from golf_desktop.screens.round_card import RoundCardScreen
from golf_desktop.screens.settings import SettingsScreen
from golf_desktop.screens.single import SingleScreen
from golf_desktop.screens.start import StartScreen
from golf_desktop.screens.table import TableScreen
from golf_desktop.services import Services
from golf_desktop.sharing import Sharing, read_shared
from golf_desktop.sounds import Sounds
from golf_solver import clearable_deal, daily_course
from golf_storage.settings import Settings
from golf_storage.store import Store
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
        self.store = Store(stage.report, today=calendar)
        self.broadcast = Broadcast(stage, self.preferences, services.start_server)
        stage.banner = LiveStrip(stage, self.broadcast, self.show_live)
        self.sharing = Sharing(stage, self.broadcast, services.export_page)
        self.game: Game | None = None
        self.chance = Random()
        self.clearable_only = False  # whether "next deal" picks one that can be cleared
        self._friends: dict[Course, State] = {}
        # Short names, for the command and for any program that `run` hands the app to.
        self.notices, self.worker = stage.notices, stage.worker
        self.notify, self.report, self.change = stage.notify, stage.report, self.preferences.change
        self.show, self.back, self.screens = self.stack.show, self.stack.back, self.stack.screens
        self.say, self.toggle_sound = stage.say, self.preferences.toggle_sound
        self.show(StartScreen(stage, self, self.preferences, self.store, lambda: self.today))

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

    def home(self) -> None:
        self.stack.home()

    def play(self, game: Game, friend: State | None = None) -> None:
        """The one place where the game in play changes. `friend` is a result to compare with."""
        self.stack.unwind(1)
        self.game = game
        self.broadcast.follow(game)
        if friend:
            self._friends[game.state.course] = friend
        self.show(
            TableScreen(
                self.stage, self, self.preferences, self.sounds, self.broadcast, self.store, game
            )
        )

    def begin(self, course: Course) -> None:
        self.play(self.store.begin(course))

    def play_daily(self, day: date) -> None:
        self.screen.work(lambda: daily_course(day), self.begin)

    def deal_round(self, rule: Rule) -> None:
        self.begin(Course.of_round(self.chance.randint(1, MAX_DEAL), rule))

    def deal_single(self, rule: Rule, *, clearable: bool) -> None:
        self.clearable_only, chance = clearable, self.chance
        if clearable:
            self.screen.work(lambda: Course.of_deal(clearable_deal(rule, chance), rule), self.begin)
        else:
            self.begin(Course.of_deal(chance.randint(1, MAX_DEAL), rule))

    def deal_next(self, rule: Rule) -> None:
        self.deal_single(rule, clearable=self.clearable_only)

    def open_shared(self, source: str) -> None:
        try:
            self.offer(read_shared(source))
        except GolfError as error:
            self.report(error)

    def offer(self, shared: State) -> None:
        """Asks whether to play a friend's deal first, or to watch it."""
        if isinstance(self.screen, OfferScreen):
            self.stack.unwind(len(self.stack.screens) - 1)
        self.show(OfferScreen(self.stage, self, self.store, shared))

    def watch(self, state: State, hole: int | None = None) -> None:
        from golf_desktop.screens.replay import ReplayScreen

        replay = ReplayScreen(self.stage, self, self.preferences, self.sounds, self.store, state)
        if hole is not None:
            replay.playback.open_hole(hole)
        self.show(replay)

    def show_result(self) -> None:
        if isinstance(table := self.screen, TableScreen):
            friend = self._friends.get(table.game.state.course)
            self.show(ResultScreen(self.stage, self, self.broadcast, self.sharing, table, friend))

    def show_scorecard(self) -> None:
        if self.game:
            self.show(RoundCardScreen(self.stage, self, self.game.state))

    def show_single(self, rule: Rule) -> None:
        self.show(SingleScreen(self.stage, self, self.store, rule))

    def show_open(self) -> None:
        self.show(OpenScreen(self.stage, self))

    def show_records(self) -> None:
        from golf_desktop.screens.records import RecordsScreen

        rule = self.settings.rule
        self.show(RecordsScreen(self.stage, self, self.store, lambda: self.today, rule))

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
        self.store.close()
