"""What all screens share: settings, records, sounds, the game in play, and the way between them."""

from collections.abc import Callable
from datetime import date
from typing import TYPE_CHECKING

from golf_core import Course, Game, GolfError, State
from golf_desktop.broadcast import Broadcast
from golf_desktop.kit.notices import Notices
from golf_desktop.kit.rect import Rect
from golf_desktop.kit.screen import Screen
from golf_desktop.screens.offer import OfferScreen
from golf_desktop.screens.start import StartScreen
from golf_desktop.screens.table import TableScreen
from golf_desktop.services import Services
from golf_desktop.sounds import Sounds
from golf_desktop.worker import Worker
from golf_solver import daily_course
from golf_storage.settings import load_settings, save_settings
from golf_storage.store import Store
from golf_text import Language, Words, system_language

if TYPE_CHECKING:
    from golf_desktop.window import Window


class App:
    """`language` overrides the setting until the player changes that."""

    def __init__(
        self,
        window: "Window",
        services: Services,
        language: Language | None = None,
        calendar: Callable[[], date] = date.today,
    ) -> None:
        self.window, self.services = window, services
        self._language, self._calendar = language, calendar
        self.today = calendar()
        self.notices = Notices()
        troubles: list[GolfError] = []  # They wait until the language is known.
        self.settings = load_settings(troubles.append)
        self.sounds = Sounds(self.settings.volume / 100, not self.settings.sound)
        self._obey_settings()
        for trouble in troubles:
            self.report(trouble)
        self.store = Store(self.report, today=calendar)
        self.worker = Worker(window.soon, self.report)
        self.game: Game | None = None
        self.broadcast = Broadcast(self)
        self.by_keyboard = False  # The focus ring shows only while the keyboard is steering.
        self.clearable_only = False  # whether "next deal" picks one that can be cleared
        self._friends: dict[Course, State] = {}
        self.screens: list[Screen] = [StartScreen(self)]

    @property
    def area(self) -> Rect:
        return self.window.area

    @property
    def screen(self) -> Screen:
        return self.screens[-1]

    @property
    def visible(self) -> list[Screen]:
        """The screen in front, and before it the one that it lies over, if it is an overlay."""
        ground = next(screen for screen in reversed(self.screens) if not screen.overlay)
        return [ground] if ground is self.screen else [ground, self.screen]

    @property
    def on_air(self) -> bool:
        return self.broadcast.on_air

    def show(self, screen: Screen) -> None:
        self.screen.on_cover()
        self.screens.append(screen)
        screen.on_show()

    def back(self) -> None:
        self._unwind(max(1, len(self.screens) - 1))
        self.screen.on_show()

    def home(self) -> None:
        self._unwind(1)
        self.screen.on_show()

    def play(self, game: Game, friend: State | None = None) -> None:
        """The one place where the game in play changes. `friend` is a result to compare with."""
        self._unwind(1)
        self.game = game
        self.broadcast.follow(game)
        if friend:
            self._friends[game.state.course] = friend
        self.show(TableScreen(self, game, self._friends.get(game.state.course)))

    def begin(self, course: Course) -> None:
        self.play(self.store.begin(course))

    def play_daily(self, day: date) -> None:
        self.screen.work(lambda: daily_course(day), self.begin)

    def offer(self, shared: State) -> None:
        """Asks whether to play a friend's deal first, or to watch it."""
        if isinstance(self.screen, OfferScreen):
            self._unwind(len(self.screens) - 1)
        self.show(OfferScreen(self, shared))

    def watch(self, state: State) -> None:
        from golf_desktop.screens.replay import ReplayScreen

        self.show(ReplayScreen(self, state))

    def show_records(self) -> None:
        from golf_desktop.screens.records import RecordsScreen

        self.show(RecordsScreen(self))

    def show_live(self) -> None:
        from golf_desktop.screens.live import LiveScreen

        if not self.on_air and not self.broadcast.needs_choice:
            self.broadcast.start()
        self.show(LiveScreen(self))

    def notify(self, text: str) -> None:
        self.notices.add(text)

    def report(self, error: GolfError) -> None:
        self.notify(self.say(error))

    def say(self, error: GolfError) -> str:
        """As a sentence of its own."""
        text = self.words.error(error)
        return text[:1].upper() + text[1:]

    def change(self, **settings: object) -> None:
        if "language" in settings:
            self._language = None
        self.settings = save_settings(self.settings, self.report, None, **settings)
        self._obey_settings()

    def toggle_sound(self) -> None:
        self.change(sound=not self.settings.sound)

    def tick(self) -> bool:
        """Called about once a second. Whether the passing of time has changed anything."""
        before = self.today, self.notices.texts
        self.today = self._calendar()
        self.notices.expire()
        if self.today != before[0]:
            self.screen.on_show()
        return self.broadcast.tick() or (self.today, self.notices.texts) != before

    def close(self) -> None:
        self._unwind(0)
        self.broadcast.stop()
        self.worker.close()
        self.store.close()

    def _obey_settings(self) -> None:
        chosen = self.settings.language
        language = system_language() if chosen == "system" else Language(chosen)
        self.words = Words(self._language or language)
        self.sounds.volume, self.sounds.muted = self.settings.volume / 100, not self.settings.sound
        self.window.set_caption(self.words("game.title"))

    def _unwind(self, depth: int) -> None:
        while len(self.screens) > depth:
            screen = self.screens.pop()
            self.worker.forget(screen)
            screen.on_leave()
