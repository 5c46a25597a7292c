"""The desktop game with no window: the real app and controls, fed the events that pyglet sends.

Nothing is painted, and no time passes unless a test says so. `support.window` has the real thing.
"""

import queue
import time
from concurrent.futures import Executor, Future
from dataclasses import replace
from datetime import date
from functools import partial
from itertools import combinations
from operator import attrgetter

import pytest
from arcade import MOUSE_BUTTON_LEFT, key

from golf_cli import desktop
from golf_desktop.app import App
from golf_desktop.controls import Controls
from golf_desktop.kit.canvas import Canvas
from golf_desktop.kit.typesetting import with_true_minus
from golf_desktop.kit.zoom import area_of, zoom_for
from golf_play.jobs import Lane
from support.waiting import PATIENCE

# Keys go by xdotool's names, so that a test reads the same with a window and without.
_KEYS = {"Prior": key.PAGEUP, "Next": key.PAGEDOWN, "slash": key.SLASH, "shift": key.LSHIFT}
_MODIFIERS = {"shift": key.MOD_SHIFT, "ctrl": key.MOD_CTRL}
_MOTIONS = {
    key.LEFT: key.MOTION_LEFT,
    key.RIGHT: key.MOTION_RIGHT,
    key.HOME: key.MOTION_BEGINNING_OF_LINE,
    key.END: key.MOTION_END_OF_LINE,
    key.BACKSPACE: key.MOTION_BACKSPACE,
    key.DELETE: key.MOTION_DELETE,
}


class HeldCaddie(Executor):
    """The caddie takes seconds, so it thinks only when a test lets it."""

    def __init__(self):
        self.jobs = []

    def submit(self, job, *arguments):
        self.jobs.append((future := Future(), partial(job, *arguments)))
        return future

    def shutdown(self, **_):
        while self.jobs:
            self.jobs.pop()[0].cancel()


def services_with(caddie):
    return replace(desktop.SERVICES, start_caddie=lambda: caddie)


class Transcript(Canvas):
    """Notes what is written and which pictures are asked for, and makes none of them."""

    def __init__(self):
        self.scale, self.texts, self.pictures = 1, [], []

    def text(self, text, *_, **__):
        self.texts += [with_true_minus(text)] if text else []

    def picture(self, artist, *arguments, **_):
        self.pictures.append((artist, *arguments))

    def box(self, *_, **__):
        pass

    line = box


class NoWindow:
    """Stands where `golf_desktop.window.Window` does."""

    def __init__(self, services, language, calendar):
        self.width, self.height = 1200, 780
        self.clipboard, self.fullscreen, self.place = "", False, None
        self.errands = queue.SimpleQueue()
        self.soon, self.time = self.errands.put, 0.0
        self.app = App(self, services, language, calendar)
        self.controls = Controls(self.app, self)

    @property
    def area(self):
        return area_of(self.width, self.height)

    def now(self):
        return self.time

    def point(self, x, y):
        zoom = zoom_for(self.width, self.height)
        return x / zoom, (self.height - y) / zoom

    def key_place(self):
        return self.place

    def copy(self, text):
        self.clipboard = text

    def paste(self):
        return self.clipboard

    def fill_screen(self, full):
        self.fullscreen = full

    def refresh(self):
        self.app.stack.refresh()

    def render(self, seconds):
        moving = [self.controls.advance(seconds), self.app.stack.advance(seconds)]
        self.app.stack.draw(Transcript())
        self.controls.on_drawn()
        return any(moving)

    def on_update(self, seconds):
        if self.app.tick():
            self.refresh()

    def dispatch_event(self, name, *arguments):
        getattr(self.controls, name)(*arguments)

    def close(self):
        self.app.close()

    def wake(self, *_):
        pass

    set_caption = point_at = allow_input_method = wake


class Player:
    """Somebody at the game. Places are in pixels from the window's top left corner."""

    def __init__(self, language=None, calendar=date.today, services=None, seed=1):
        """Without `services`, the caddie is held, and does no work ahead."""
        self.caddie, self._errands = HeldCaddie(), []
        self.window = self._open(services or services_with(self.caddie), language, calendar)
        self.app = self.window.app
        self.app.chance.seed(seed)
        self.app.workers.works_ahead &= services is not None
        self.app.workers._soon = self._soon
        self.app.home()
        self.settle()

    def close(self):
        self.window.close()

    @property
    def state(self):
        return self.app.game.state

    @property
    def screen(self):
        """The name of the one in front, such as "Table". A sheet's is its own, as "Result"."""
        name = type(self.app.screen).__name__.removesuffix("Screen")
        return self.sheet.name.capitalize() if name == "Sheet" else name

    @property
    def sheet(self):
        return self.app.screen.view

    def rows(self):
        """Of the sheet in front, whether or not they are scrolled into view."""
        return [row for block in self.sheet.blocks for row in getattr(block, "rows", ())]

    def transcript(self):
        """Of the screen in front."""
        canvas = Transcript()
        self.app.screen.lay_out()
        self.app.screen.draw(canvas)
        return canvas

    def texts(self):
        return self.transcript().texts

    def figure(self, label):
        """It is written just before its label."""
        texts = self.texts()
        return texts[texts.index(label) - 1]

    def widget(self, name):
        """On a sheet, the wheel is turned until it shows."""
        for steps in (0, -99, *[1] * 99):
            self.scroll(steps)
            if name in (names := [widget.name for widget in self.app.screen.widgets]):
                break
        assert name in names, f"{self.screen} has only {list(filter(None, names))}"
        return self.app.screen.widgets[names.index(name)]

    def scroll(self, steps):
        self.window.dispatch_event("on_mouse_scroll", 0, 0, 0, -steps)

    def paste(self, text):
        self.copy(text)
        self.keys("ctrl+v")
        self.settle()

    def press(self, name):
        """Clicks the button with this label."""
        self.click(self.widget(name).rect)

    def click(self, *rects):
        """Some time after the last click; but these come one on top of another."""
        self.window.time += 1
        self.click_at(*map(self.pixels, rects))

    def double_click(self, rect, apart=0.25):
        """Whatever the first click sets going is over before the second."""
        self.click(rect)
        self.settle()
        self.window.time += apart
        self.click_at(self.pixels(rect))
        self.settle()

    def pixels(self, rect):
        zoom = self.window.width / self.window.area.width
        return rect.centre[0] * zoom, rect.centre[1] * zoom

    def click_at(self, *places):
        for place in places:
            self.hold_between(place, place)
            self.release()

    def drag_between(self, start, end):
        self.hold_between(start, end)
        self.release()

    def hold_between(self, start, end):
        start, self._mouse = ((x, self.window.height - y) for x, y in (start, end))
        self._send("on_mouse_motion", *start, 0, 0)
        self._send("on_mouse_press", *start, MOUSE_BUTTON_LEFT, 0)
        if start != self._mouse:
            self._send("on_mouse_drag", *self._mouse, 0, 0, MOUSE_BUTTON_LEFT, 0)

    def release(self):
        self._send("on_mouse_release", *self._mouse, MOUSE_BUTTON_LEFT, 0)

    def moves(self, moves):
        """Presses the keys for move text, such as "13d7u"."""
        self.keys(*({"d": "space", "u": "z", "r": "y"}.get(move, move) for move in moves))

    def keys(self, *names):
        """Some time after the last keys; but these come one on top of another."""
        self.window.time += 1
        for name in names:
            self.hold_key(name)
            self.release_key(name)

    def hold_key(self, name):
        symbol, modifiers = _key(name)
        self._send("on_key_press", symbol, modifiers)
        if symbol in _MOTIONS and not modifiers:
            self._send("on_text_motion", _MOTIONS[symbol])
        elif len(name) == 1 or name == "space":
            self._send("on_text", " " if name == "space" else name)

    def release_key(self, name):
        self._send("on_key_release", *_key(name))

    def type(self, text):
        self.window.dispatch_event("on_text", text)

    def resize(self, width, height):
        self.window.width, self.window.height = width, height
        self.window.refresh()

    def clipboard(self):
        return self.window.clipboard

    def copy(self, text):
        """As in another program."""
        self.window.clipboard = text

    def pump(self):
        """Does the errands that other threads have sent. No time passes for the animations."""
        while not self.window.errands.empty():
            self.window.errands.get()()
            self.window.refresh()

    def wait(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not (self.pump(), value := condition())[1]:
            assert time.monotonic() < deadline, f"still false after {PATIENCE} s"
            time.sleep(0.002)  # Most waits are for a solver that takes about this long.
        return value

    def run_until(self, condition):
        """With the seconds ticking."""
        return self.wait(lambda: (self.window.on_update(1), condition())[1])

    def settle(self):
        """Runs until the solver has answered and nothing moves, without waiting for the clock."""
        self.window.refresh()
        self.wait(self._is_at_rest)

    def let_the_caddie_think(self):
        self.settle()
        while self.app.player.busy:
            future, job = self.wait(lambda: self.caddie.jobs).pop()
            future.set_result(job())
            self.wait(lambda: self.caddie.jobs or not self.app.player.busy)
        self.settle()

    def assert_screen_is_sound(self):
        """What must hold on every screen. Call it on each that a test of a new one reaches."""
        self.settle()
        screen, area = self.app.screen, self.window.area.inset(-1)
        controls = [widget for widget in screen.widgets if widget.name is not None]
        for widget in screen.widgets:
            assert area.joined(widget.rect) == pytest.approx(area), f"{widget} sticks out"
        for control in controls:
            assert screen.widget_at(control.rect.centre) is control, f"{control.name} is hidden"
            assert screen.target_at(control.rect.centre) == control.target, control.name
        for a, b in combinations(controls, 2):
            assert not a.rect.overlaps(b.rect), f"{a.name} overlaps {b.name}"
        self._assert_tab_reaches(controls)
        self._assert_a_notice_covers_nothing()

    def _assert_tab_reaches(self, controls):
        """Tab scrolls a long sheet, so there it goes by names, and backwards too."""
        scroller = getattr(self.app.screen, "scroller", None)
        scrolls = scroller and scroller.last_start
        known_by = attrgetter("name" if scrolls else "rect")
        missing = set(map(known_by, controls))
        for name in ["Tab"] * len(controls) + ["shift+Tab"] * 300 * bool(scrolls):
            self.keys(name)
            missing.discard(known_by(self.app.screen.focused))
            if not missing:
                return
        raise AssertionError(f"on {self.screen}, Tab does not reach {missing}")

    def _assert_a_notice_covers_nothing(self):
        notices = self.app.notices
        waiting, notices.texts = notices.texts, [self.app.words("reach.while-open")]
        self.window.refresh()
        place = self.app.stack.notice_place()
        covered = [rect for rect, _ in self.app.screen.in_use() if rect.overlaps(place)]
        notices.texts = waiting
        self.window.refresh()
        assert not covered, f"{self.screen} leaves no room for a notice"

    def _is_at_rest(self):
        """A frame may itself ask the solver something, so work is looked for on both sides."""
        return not self._is_working() and not self.window.render(5) and not self._is_working()

    def _is_working(self):
        """The caddie's work does not count."""
        return self._errands or any(job.lane != Lane.CADDIE for job in self.app.workers.running)

    def _soon(self, errand):
        self._errands.append(errand)
        self.window.soon(lambda: (self._errands.remove(errand), errand()))

    def _open(self, services, language, calendar):
        self._mouse = 0, 0
        return NoWindow(services, language, calendar)

    def _send(self, *event):
        self.window.dispatch_event(*event)


def _key(name):
    *held, name = name.split("+")
    symbol = _KEYS.get(name) or getattr(key, f"KEY_{name}" if name.isdigit() else name.upper())
    return symbol, sum(_MODIFIERS[modifier] for modifier in held)
