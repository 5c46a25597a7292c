"""The player's settings. A change is saved, and obeyed, at once."""

from golf_core import GolfError
from golf_desktop.kit.stage import Stage
from golf_desktop.sounds import Sounds
from golf_storage.settings import load_settings, save_settings
from golf_text import Language, Words, system_language


class Preferences:
    """`language` overrides the setting until the player changes that."""

    def __init__(self, stage: Stage, sounds: Sounds, language: Language | None) -> None:
        self._stage, self._sounds, self._language = stage, sounds, language
        troubles: list[GolfError] = []  # They wait until the language is known.
        self.settings = load_settings(troubles.append)
        self._obey()
        for trouble in troubles:
            stage.report(trouble)

    def change(self, **settings: object) -> None:
        if "language" in settings:
            self._language = None
        self.settings = save_settings(self.settings, self._stage.report, None, **settings)
        self._obey()

    def toggle_sound(self) -> None:
        self.change(sound=not self.settings.sound)

    def _obey(self) -> None:
        settings, stage = self.settings, self._stage
        chosen = system_language() if settings.language == "system" else settings.language
        stage.words = Words(self._language or Language(chosen))
        stage.host.set_caption(stage.words("game.title"))
        stage.host.fill_screen(settings.full_screen)
        self._sounds.volume, self._sounds.muted = settings.volume / 100, not settings.sound
