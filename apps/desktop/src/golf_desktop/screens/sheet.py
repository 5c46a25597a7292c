"""Any sheet that the player answers with: its title, its blocks, and its actions at the foot."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import takewhile

from arcade import key

from golf_desktop.blocks import Page, strips_of
from golf_desktop.kit import focus
from golf_desktop.kit.field import TextField
from golf_desktop.kit.rect import Rect
from golf_desktop.kit.screen import Screen
from golf_desktop.kit.scroller import GAP, Scroller, Strip, height_of, stacked
from golf_desktop.kit.stage import Stage
from golf_desktop.kit.widgets import Button, Widget
from golf_play.commands import ShowResult
from golf_play.views import Actions, Choice, Does, Press, Rows, Scorecard, Sheet

_FRAME = 94  # the title's row, and the margins above and below
_TALL = 660


class SheetScreen(Screen):
    """Tabs at the top and the foot stay in view. What lies between them scrolls if it must."""

    overlay = True

    def __init__(
        self,
        stage: Stage,
        perform: Callable[["SheetScreen", Does], object],
        ask_again: Callable[["SheetScreen"], object],
    ) -> None:
        super().__init__(stage)
        self.view, self._perform, self._ask_again = (
            Sheet("", "", ()),
            partial(perform, self),
            ask_again,
        )
        self.scroller = Scroller()
        self._fields: dict[str, TextField] = {}
        self._stale = False

    def redraw(self, view: Sheet) -> None:
        if view.again != self.view.again:
            self.scroller.first = 0
        if view.notice and view.notice != self.view.notice:
            self.stage.notify(view.notice)
        self.view = view
        self.refresh()

    def on_show(self) -> None:
        if self._stale:
            self._ask_again(self)
        self._stale = True

    def first_focus(self, widgets: list[Widget]) -> Widget | None:
        """On Back, one Enter too many would leave."""
        chosen = (widget for widget in widgets if isinstance(widget, Button) and widget.chosen)
        back, *others = (widget for widget in widgets if widget.name is not None)
        best = focus.first_focus(others) or back
        return best if isinstance(best, Button) and best.style == "primary" else next(chosen, best)

    def layout(self, area: Rect) -> Iterator[Widget]:
        view, width = self.view, min(self._width, area.width - 20)
        page = Page(self.words, view, width - 2 * self.margin, self._perform, self._fields)
        tabs = list(takewhile(lambda block: isinstance(block, Choice), view.blocks))
        head, body = strips_of(tabs, page), strips_of(view.blocks[len(tabs) :], page)
        foot = strips_of([Actions(view.actions)], page)
        # With tabs it keeps one size, so that they stay under the mouse.
        height = _TALL if head else _FRAME + _full_height(body) + _room_for(foot)
        room = yield from self.sheet(view.title, width, height)
        top, room = room.cut_top(_room_for(head))
        bottom, room = room.cut_bottom(height_of(foot), _room_for(foot) - height_of(foot))
        yield from (widget for strip in stacked(head, top) for widget in strip)
        yield from self.scroller.layout(body, room, self.words("desktop.scroll"))
        yield from (widget for strip in stacked(foot, bottom) for widget in strip)

    def repeats(self, symbol: int, modifiers: int) -> bool:
        return symbol in (key.UP, key.DOWN) or super().repeats(symbol, modifiers)

    def on_scroll(self, steps: int) -> None:
        self.scroller.scroll(steps)

    def on_key(self, symbol: int, modifiers: int) -> None:
        at_table, shift = self.view.again == ShowResult(), modifiers & key.MOD_SHIFT
        if symbol in (key.PAGEUP, key.PAGEDOWN):
            self.scroller.turn(-1 if symbol == key.PAGEUP else 1)
        elif at_table and symbol in (key.Z, key.BACKSPACE) and not shift:
            self._perform(Press("undo"))
        elif not (at_table and symbol == key.SPACE):  # One draw too many must not skip the result.
            self.lay_out()
            before = self.focused
            super().on_key(symbol, modifiers)
            if step := {key.UP: -1, key.DOWN: 1, key.TAB: -1 if shift else 1}.get(symbol):
                self._follow_focus(before, step, by_tab=symbol == key.TAB)

    @property
    def _width(self) -> float:
        blocks = self.view.blocks
        if any(isinstance(block, Scorecard) for block in blocks):
            return 760
        tables = (b for b in blocks if isinstance(b, Rows) and any(row.cells for row in b.rows))
        return 680 if any(tables) or any(isinstance(b, Choice) for b in blocks) else 540

    def _follow_focus(self, before: Widget | None, step: int, *, by_tab: bool) -> None:
        """Before the focus leaves the strips on show, it goes to any control that is hidden."""
        scroller = self.scroller
        has_left = self.focused is before or not scroller.shows(self.focused)
        if not (before and scroller.shows(before) and has_left):
            return
        if (index := scroller.reveal_control(step)) is not None:
            self.refresh()
            self.lay_out()
            controls, x = scroller.controls(index), before.rect.centre[0]
            in_line = min(controls, key=lambda each: abs(each.rect.centre[0] - x))
            self.focused = controls[min(step, 0)] if by_tab else in_line


def _full_height(strips: list[Strip]) -> float:
    return height_of(strips) + sum(strip.stretch for strip in strips)


def _room_for(strips: list[Strip]) -> float:
    return height_of(strips) + GAP + 2 if strips else 0
