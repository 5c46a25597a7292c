"""The window itself: its size, the whole screen, scaling, and what macOS needs."""

from unittest.mock import MagicMock

import pyglet
import pytest

from golf_core import Course
from golf_desktop.system import mac
from golf_storage.settings import load_settings


def test_a_resize_with_the_pointer_outside_lays_the_cards_out_afresh(display, player):
    player.app.change(reduced_motion=True)
    player.app.begin(Course.of_deal(1))
    player.settle()
    display.xdotool("mousemove", 1900, 1190)
    for size in ((480, 860), (1500, 950), (1200, 780)):
        player.resize(*size)
        assert not player.window.render(0)
        last_frame = player.window._easel[0].stamps
        player.settle()
        assert player.window._easel[0].stamps == last_frame


def test_f11_fills_the_screen_and_the_next_window_opens_as_this_one_was_left(display, launch):
    player = launch()
    player.app.begin(Course.of_deal(1))
    player.resize(500, 640)
    player.window.on_update(1)
    player.keys("F11")
    player.wait(lambda: player.window.get_size() == (1920, 1200))
    player.moves("d")
    assert player.state.hole.moves == ("d",)
    player = launch()
    assert player.window.fullscreen
    player.keys("F11")
    player.wait(lambda: player.window.get_size() == (500, 640))
    player.resize(640, 400)
    assert launch().window.get_size() == (640, 400)


def test_at_150_percent_the_picture_reaches_every_edge(display, launch, monkeypatch):
    monkeypatch.setattr("pyglet.display.xlib.XlibScreen.get_dpi", lambda screen: 144)
    player = launch()
    player.resize(701, 500)  # Neither is a whole number of points.
    player.settle()
    picture = player.screenshot()
    assert picture.size == (701, 500)
    for corner in ((700, 0), (700, 499), (0, 0)):
        inward = abs(corner[0] - 3), abs(corner[1] - 3)
        assert picture.getpixel(corner) == pytest.approx(picture.getpixel(inward), abs=12)


@pytest.fixture
def cocoa(monkeypatch):
    """Only a Mac can show what Cocoa then does. These tests hold what it is asked."""
    cocoa = MagicMock()
    cocoa.ObjCClass().dateWithTimeIntervalSinceNow_ = lambda seconds: seconds
    monkeypatch.setattr(mac, "_cocoa", lambda: cocoa)
    return cocoa


def test_on_an_m1_the_timer_dozes_while_nothing_moves(display, launch, cocoa, monkeypatch):
    timer, run = MagicMock(), MagicMock()
    monkeypatch.setattr(mac, "has_timer_loop", lambda: True)
    monkeypatch.setattr(pyglet.app, "run", run)
    monkeypatch.setattr(pyglet.app.platform_event_loop, "_timer", timer, raising=False)
    player = launch()
    player.window.run()
    assert run.call_args.args[0] >= 1 / 120
    player.run_until(lambda: not player.window.awake)
    player.window.draw(0)
    timer.setFireDate_.assert_called_with(0.25)
    player.keys("Tab")
    timer.setFireDate_.assert_called_with(0)


def test_cmd_q_closes_the_game_before_the_process_ends(display, player, cocoa):
    mac.before_quitting(player.window.on_quit)
    (will_quit,) = cocoa.ObjCSubclass().method().call_args.args
    cocoa.get_selector.assert_called_with(will_quit.__name__.replace("_", ":"))
    player.resize(640, 400)
    will_quit(None, None)
    assert (player.app.screens, load_settings(pytest.fail).window_size) == ([], (640, 400))


def test_a_file_opened_in_finder_reaches_the_running_game(display, player, cocoa, monkeypatch):
    delegate, urls, opened = MagicMock(), MagicMock(), []
    monkeypatch.setattr(mac, "_delegate_class", lambda: delegate)
    player.window.push_handlers(on_file_drop=lambda x, y, paths: opened.extend(paths) or True)
    mac.on_opening_files(player.window.take_files)
    (open_urls,) = delegate.method().call_args.args
    urls.count.return_value = 1
    urls.objectAtIndex_().fileSystemRepresentation.return_value = "/친구.golf".encode()
    open_urls(None, None, urls)
    assert open_urls.__name__.replace("_", ":") == "application:openURLs:"
    assert opened == ["/친구.golf"]
