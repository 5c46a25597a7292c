"""Each change takes effect, and is saved, at once."""

from collections.abc import Iterator
from functools import partial

from golf_art import palette, pictures
from golf_core import MAX_NAME
from golf_desktop.broadcast import Broadcast
from golf_desktop.kit.canvas import Canvas
from golf_desktop.kit.field import TextField
from golf_desktop.kit.rect import Rect
from golf_desktop.kit.screen import Screen
from golf_desktop.kit.slider import Slider
from golf_desktop.kit.stage import Stage
from golf_desktop.kit.widgets import Button, Drawing, Label, Widget, choice
from golf_desktop.preferences import Preferences
from golf_desktop.sounds import Sounds
from golf_desktop.table.cards import draw_card
from golf_desktop.table.motion import Pose
from golf_storage.addresses import server_address

_PAGES = {
    "general": ("language", "sound", "volume", "reduced_motion", "full_screen"),
    "table": ("four_colour", "glow", "rank_strip", "left_handed"),
    "friends": ("nickname", "warn_first_go", "show_rival"),
    "advanced": ("site", "server"),
}
_TABS = ("general", "table", "friends")  # The last leads on to "advanced".
_TITLES = {"nickname": "live.nickname"}
_LANGUAGES = {"system": "desktop.system", "ko": "desktop.korean", "en": "desktop.english"}
_SAMPLES = ("AS", "KH", "7D", "TC")


class SettingsScreen(Screen):
    overlay = True

    def __init__(
        self, stage: Stage, preferences: Preferences, sounds: Sounds, broadcast: Broadcast
    ) -> None:
        super().__init__(stage)
        self._preferences, self._sounds, self._broadcast = preferences, sounds, broadcast
        self._page = "general"
        self._nickname = TextField(
            "",
            self._keep_typed,
            preferences.settings.nickname,
            MAX_NAME,
        )
        self._addresses = {
            name: TextField(example, self._keep_typed, getattr(preferences.settings, name), 200)
            for name, example in (
                ("site", "https://me.github.io/golf"),
                ("server", "https://golf.example.org"),
            )
        }

    def on_leave(self) -> None:
        self._keep_typed()

    def first_focus(self, widgets: list[Widget]) -> Widget | None:
        return next(w for w in widgets if w.name == self.words(f"settings.page.{self._tab}"))

    @property
    def _tab(self) -> str:
        return self._page if self._page in _TABS else _TABS[-1]

    def layout(self, area: Rect) -> Iterator[Widget]:
        words = self.words
        body = yield from self.sheet(words("settings.title"), 600, 580 if self.portrait else 460)
        tabs, body = body.cut_top(44, 18)
        titles = {page: words(f"settings.page.{page}") for page in _TABS}
        yield from choice(tabs, titles, self._tab, self._turn_to)
        if self._page == "table":
            samples, body = body.cut_bottom(86, 10)
            yield Drawing(samples, self._draw_samples, scenery=True)
        elif self._page == "friends":
            advanced, body = body.cut_bottom(44, 14)
            body = body._replace(height=min(body.height, 250 if self.portrait else 180))
        elif self._page == "advanced":
            body = body._replace(height=290)
        names = _PAGES[self._page]
        for name, row in zip(names, body.rows(len(names), 10), strict=True):
            typed = name in self._addresses
            label, cell = row.cut_top(24, 2) if self.portrait or typed else row.cut_left(250)
            yield Label(
                label, words(_TITLES.get(name, f"settings.{name.replace('_', '-')}")), 16, bold=True
            )
            yield from self._address(name, cell) if typed else self._control(name, cell)
        if self._page == "friends":
            title, show = words("settings.page.advanced"), partial(self._turn_to, "advanced")
            yield Button(advanced, title, show, icon="settings", style="quiet", size=15)

    def _control(self, name: str, rect: Rect) -> Iterator[Widget]:
        words, value = self.words, getattr(self._preferences.settings, name)
        change = partial(self._change, name)
        if name == "language":
            yield from choice(
                rect, {code: words(key) for code, key in _LANGUAGES.items()}, value, change
            )
        elif name == "nickname":
            self._nickname.placeholder = words("friends.nickname-about")
            yield self._nickname.at(rect)
        elif name == "volume":
            yield Slider(rect, words("settings.volume"), value, 100, change, 5)
        else:
            options = {True: words("settings.on"), False: words("settings.off")}
            yield from choice(rect, options, value, change)

    def _address(self, name: str, rect: Rect) -> Iterator[Widget]:
        line, note = rect.cut_top(46, 6)
        if name == "server" and self._broadcast.on_air:
            yield Label(rect, self.words("settings.server-in-use"), 14, palette.MIST, wrap=True)
        else:
            yield self._addresses[name].at(line)
            yield Label(note, self.words(f"settings.{name}-about"), 14, palette.MIST, wrap=True)

    def _turn_to(self, page: str) -> None:
        self._keep_typed()
        self._page = page

    def _change(self, name: str, value: object) -> None:
        self._preferences.change(**{name: value})
        if name == "volume":
            self._sounds.play(1)

    def _keep_typed(self) -> None:
        if (nickname := self._nickname.text.strip()) != self._preferences.settings.nickname:
            self._broadcast.rename(nickname)
            self.stage.notify(self.words("settings.saved"))
        for name, field in self._addresses.items():
            try:
                address = field.text.strip() and server_address(field.text)
            except ValueError:
                setting = self.words(f"settings.{name}")
                self.stage.notify(
                    self.words(
                        "settings.not-an-address", setting=setting, example=field.placeholder
                    )
                )
                continue
            if address != getattr(self._preferences.settings, name):
                self._change(name, address)
                self.stage.notify(self.words("settings.saved"))
                if name == "server":
                    self._broadcast.server = address

    def _draw_samples(self, canvas: Canvas, rect: Rect) -> None:
        settings = self._preferences.settings
        for card, cell in zip(_SAMPLES, rect.middle(320, rect.height).columns(4), strict=True):
            halo = pictures.glow if settings.glow and card == "7D" else None
            pose = Pose(*cell.centre, 58)
            draw_card(canvas, card, pose, four_colour=settings.four_colour, halo=halo)
