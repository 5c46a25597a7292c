"""Each change takes effect, and is saved, at once."""

from collections.abc import Iterator

from golf_desktop.kit.canvas import Canvas
from golf_desktop.kit.rect import Rect
from golf_desktop.kit.screen import Screen
from golf_desktop.kit.slider import Slider
from golf_desktop.kit.stage import Stage
from golf_desktop.kit.widgets import Drawing, Label, Widget, choice
from golf_desktop.preferences import Preferences
from golf_desktop.sounds import Sounds
from golf_desktop.table.cards import draw_card
from golf_desktop.table.motion import Pose

_LANGUAGES = {"system": "desktop.system", "ko": "desktop.korean", "en": "desktop.english"}
_SAMPLES = ("AS", "KH", "7D", "TC")


class SettingsScreen(Screen):
    overlay = True

    def __init__(self, stage: Stage, preferences: Preferences, sounds: Sounds) -> None:
        super().__init__(stage)
        self._preferences, self._sounds = preferences, sounds

    def layout(self, area: Rect) -> Iterator[Widget]:
        settings, words = self._preferences.settings, self.words
        body = yield from self.sheet(words("settings.title"), 580, 600 if self.portrait else 486)
        samples, body = body.cut_bottom(104, 14)
        names = ("language", "sound", "volume", "reduced-motion", "four-colour")
        cells = []
        for name, row in zip(names, body.rows(len(names), 10), strict=True):
            label, cell = row.cut_top(24, 2) if self.portrait else row.cut_left(190)
            cells.append(cell)
            yield Label(label, words(f"settings.{name}"), 16, bold=True)
        languages = {language: words(key) for language, key in _LANGUAGES.items()}
        yield from choice(cells[0], languages, settings.language, self._set_language)
        yield from self._switch(cells[1], "sound")
        yield Slider(cells[2], words("settings.volume"), settings.volume, 100, self._set_volume, 5)
        yield from self._switch(cells[3], "reduced_motion")
        yield from self._switch(cells[4], "four_colour")
        yield Drawing(samples, self._draw_samples)

    def _switch(self, rect: Rect, name: str) -> Iterator[Widget]:
        options = {True: self.words("settings.on"), False: self.words("settings.off")}
        chosen = getattr(self._preferences.settings, name)
        return choice(rect, options, chosen, lambda on: self._preferences.change(**{name: on}))

    def _set_language(self, language: str) -> None:
        self._preferences.change(language=language)

    def _set_volume(self, volume: int) -> None:
        self._preferences.change(volume=volume)
        self._sounds.play(1)

    def _draw_samples(self, canvas: Canvas, rect: Rect) -> None:
        for card, cell in zip(_SAMPLES, rect.middle(340, rect.height).columns(4), strict=True):
            draw_card(
                canvas,
                card,
                Pose(*cell.centre, 70),
                four_colour=self._preferences.settings.four_colour,
            )
