"""What every screen has: its room, the player's language, notices, a worker and the way back."""

from collections.abc import Callable

from golf_core import GolfError
from golf_desktop.kit.host import Host
from golf_desktop.kit.notices import Notices
from golf_desktop.kit.rect import Rect
from golf_desktop.kit.worker import Worker
from golf_text import Language, Words


class Stage:
    def __init__(self, host: Host, back: Callable[[], None]) -> None:
        self.host, self.back = host, back
        self.words = Words(Language.ENGLISH)
        self.notices = Notices()
        self.worker = Worker(host.soon, self.report)
        self.by_keyboard = False  # The focus ring shows only while the keyboard is steering.

    @property
    def area(self) -> Rect:
        return self.host.area

    def notify(self, text: str) -> None:
        self.notices.add(text)

    def report(self, error: GolfError) -> None:
        self.notify(self.say(error))

    def say(self, error: GolfError) -> str:
        """As a sentence of its own."""
        text = self.words.error(error)
        return text[:1].upper() + text[1:]
