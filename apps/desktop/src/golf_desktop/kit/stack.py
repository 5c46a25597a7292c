"""The screens that are open, from the first to the one in front."""

from golf_desktop.kit import theme
from golf_desktop.kit.canvas import Canvas
from golf_desktop.kit.rect import Rect
from golf_desktop.kit.screen import Screen


class ScreenStack:
    def __init__(self) -> None:
        self.screens: list[Screen] = []

    @property
    def front(self) -> Screen:
        return self.screens[-1]

    @property
    def ground(self) -> Screen:
        """The one nearest the front that is not an overlay."""
        return next(screen for screen in reversed(self.screens) if not screen.overlay)

    @property
    def visible(self) -> list[Screen]:
        """The screen in front, and before it the one that it lies over, if it is an overlay."""
        return [self.front] if self.ground is self.front else [self.ground, self.front]

    def show(self, screen: Screen) -> None:
        if self.screens:
            self.front.in_front = False
            self.front.on_cover()
        self.screens.append(screen)
        self._show_front()

    def back(self) -> None:
        self.unwind(max(1, len(self.screens) - 1))
        self._show_front()

    def home(self) -> None:
        self.back_to(self.screens[0])

    def back_to(self, screen: Screen) -> None:
        self.unwind(self.screens.index(screen) + 1)
        self._show_front()

    def unwind(self, depth: int) -> None:
        """Closes all but the first `depth`. The caller then shows another."""
        while len(self.screens) > depth:
            screen = self.screens.pop()
            screen.in_front = False
            screen.cancel_errands()
            screen.on_leave()

    def refresh(self) -> None:
        for screen in self.screens:
            screen.refresh()

    def advance(self, seconds: float) -> bool:
        """Whether anything is still moving."""
        moving = [screen.advance(seconds) for screen in self.visible]
        return any(moving)

    def draw(self, canvas: Canvas) -> None:
        stage = self.front.stage
        for screen in self.visible:
            screen.lay_out()  # What a screen draws beneath its widgets is placed along with them.
            if screen.overlay:
                canvas.box(stage.area.inset(-1), theme.SHADE)
            screen.draw(canvas)
        self.front.draw_focus(canvas)
        if place := self.notice_place():
            stage.notices.draw(canvas, place)

    def notice_place(self) -> Rect | None:
        stage = self.front.stage
        return stage.notices.place(stage.area, self.front.in_use()) if stage.notices.texts else None

    def _show_front(self) -> None:
        self.front.in_front = True
        self.front.on_show()
        self.refresh()
