"""What every screen has: its room, the player's language, notices, and the way back."""

from collections.abc import Callable, Iterable
from typing import Any, Protocol, TypeAlias

from golf_core import Course, GolfError
from golf_desktop.kit.host import Host
from golf_desktop.kit.notices import Notices
from golf_desktop.kit.rect import Rect
from golf_desktop.kit.widgets import Widget
from golf_text import Language, Words


class Errand(Protocol):
    """Something that is on its way."""

    def cancel(self) -> None: ...


# Has a function called off the window's thread, and its answer handed to another on it.
Work: TypeAlias = Callable[[Callable[[], Any], Callable[[Any], object]], Errand]


class Banner(Protocol):
    """A strip above every screen. It takes its room from theirs, and is away while that is 0."""

    @property
    def height(self) -> float: ...

    def layout(self, area: Rect) -> Iterable[Widget]: ...


class Stage:
    def __init__(self, host: Host, back: Callable[[], None], work: Work) -> None:
        self.host, self.back, self.work = host, back, work
        self.words = Words(Language.ENGLISH)
        self.notices = Notices()
        self.by_keyboard = False  # The focus ring shows only while the keyboard is steering.
        self.banner: Banner | None = None
        self.on_air: Callable[[], bool] = lambda: False

    @property
    def area(self) -> Rect:
        return self.host.area.cut_top(self.banner.height if self.banner else 0)[1]

    def banner_widgets(self) -> Iterable[Widget]:
        if not (self.banner and self.banner.height):
            return ()
        return self.banner.layout(self.host.area.cut_top(self.banner.height)[0])

    def course_name(self, course: Course) -> str:
        return self.words.course(course, live=self.on_air())

    def notify(self, text: str) -> None:
        self.notices.add(text)

    def report(self, error: GolfError) -> None:
        self.notify(self.say(error))

    def say(self, error: GolfError) -> str:
        """As a sentence of its own."""
        text = self.words.error(error)
        return text[:1].upper() + text[1:]
