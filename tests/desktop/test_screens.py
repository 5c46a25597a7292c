"""What holds on every screen: it fits, it reads, and the keyboard reaches all of it."""

import re
from contextlib import closing
from datetime import date
from typing import get_args

import pytest

from golf_art.pictures import card_face
from golf_core import Course, share_code, signed_code
from golf_core.version import VERSION
from golf_desktop.blocks import DRAWERS
from golf_desktop.kit.widgets import Button
from golf_play import commands
from golf_play.views import Block
from golf_solver import daily_course
from support.games import finish, finish_hole, game_of
from support.servers import free_port

FRIEND = finish(game_of(Course.of_round(7))).state
DAILY = daily_course(date.today())


def tour(player):
    """Stops on each screen."""
    app = player.app
    app.begin(Course.of_deal(1))
    player.moves("ddu")
    yield
    player.press(app.words("first-go.go-on.undo"))
    yield
    app.play(app.store.begin(FRIEND.course), FRIEND)
    player.moves("d")
    yield
    finish(app.game)
    yield
    player.press(player.rows()[0].title)
    yield
    app.begin(Course.of_round(8))
    app.change(rank_strip=True, left_handed=True)
    yield
    finish_hole(app.game).next_hole()
    player.keys("w")
    yield
    app.show_scorecard()
    yield
    app.home()
    yield
    for label in ("mode.single", "action.open-short", "desktop.help", "settings.title"):
        player.press(app.words(label))
        yield
        player.keys("Escape")
    player.press(app.words("range.short"))
    yield
    app.perform(commands.Pose(puzzle="424"))
    yield
    player.moves("437d")
    yield
    app.home()
    app.show_unfinished()
    yield
    app.begin(DAILY)
    finish(app.game)
    yield
    player.press(app.words("action.share"))
    yield
    player.keys("Escape")
    player.press(app.words("more.title"))
    yield
    app.open_shared(
        " ".join(signed_code(share_code(app.game.state), f"친구 {n}") for n in range(12))
    )
    yield
    player.press(app.words("friends.edit", name="친구 0"))
    yield
    app.show_friends()
    yield
    player.press(app.words("friends.week"))
    yield
    app.open_shared(app.player.do(commands.ExportRecords()).text)
    yield
    app.offer(FRIEND)
    yield
    app.show_records()
    for tab in ("records.attendance", "progress.title", "records.past-games"):
        player.press(app.words(tab))
        yield
    for show in (app.show_records, app.show_live, lambda: app.watch(FRIEND)):
        show()
        yield
        app.back()


@pytest.mark.parametrize(
    ("language", "size"),
    [
        ("en", (900, 590)),
        ("ko", (900, 590)),
        ("en", (375, 553)),
        ("ko", (360, 640)),
        ("en", (320, 320)),
    ],
)
def test_every_control_is_in_the_window_hit_at_its_centre_and_reached_by_tab(
    launch, language, size
):
    player = launch(language=language)
    player.resize(*size)
    for _ in tour(player):
        player.assert_screen_is_sound()


@pytest.mark.parametrize(("language", "size"), [("ko", (360, 640)), ("en", (844, 340))])
def test_while_live_every_screen_says_so_has_a_way_to_stop_and_still_fits(launch, language, size):
    player = launch(language=language)
    player.resize(*size)
    player.app.broadcast.server = f"http://127.0.0.1:{free_port()}"
    player.app.broadcast.start()
    words = player.app.words
    for _ in tour(player):
        player.assert_screen_is_sound()
        assert player.widget(words("live.connecting")).rect.y == 0
        assert player.widget(words("live.stop-short")).rect.y == 0
        assert not re.search(r"(Deal|Round) \d|\d번 (판|라운드)", " ".join(player.texts()))
    # Left alone, it would go on calling the port to say that it has ended, into later tests.
    with closing(player.app.broadcast.publisher):
        player.press(words("live.stop-short"))
        assert not player.app.on_air and player.app.area == player.window.area


def test_every_kind_of_block_is_drawn():
    assert set(DRAWERS) == set(get_args(Block))


def test_the_focus_shows_once_the_keyboard_moves_it(display, player):
    before = player.screenshot()
    player.keys("Tab", "shift+Tab")
    player.settle()
    assert player.app.screen.focused.name == "Daily deal"
    assert player.screenshot() != before


def test_a_double_click_on_a_button_does_nothing_on_the_screen_that_it_opens(player):
    over_a_rule = player.widget("A·K wrap").rect
    player.app.show_open()
    player.app.screen.layout = lambda area: [Button(over_a_rule, "Home", player.app.home)]
    player.window.refresh()
    spot = over_a_rule
    player.click(spot, spot)
    assert (player.screen, player.app.settings.rule) == ("Start", "standard")
    player.click(spot)
    assert player.app.settings.rule == "wrap"


def test_a_button_is_not_left_lit_by_a_mouse_that_has_gone_elsewhere(display, player):
    player.app.change(reduced_motion=True)
    player.app.begin(Course.of_deal(1))
    player.settle()
    before = player.screenshot()
    player.press("Help")
    player.press("Tips")
    player.keys("Escape")
    player.settle()
    assert player.screenshot() == before


@pytest.mark.parametrize("language", ["en", "ko"])
@pytest.mark.parametrize("size", [(900, 590), (430, 700)])
def test_every_page_of_help_and_of_settings_fits_its_panel(launch, language, size):
    player = launch(language=language)
    player.resize(*size)
    for show, pages in ((player.app.show_help, 6), (player.app.show_settings, 3)):
        show()
        for tab in [widget for widget in player.app.screen.widgets if widget.name][1 : pages + 1]:
            player.click(tab.rect)
            player.assert_screen_is_sound()
            panel, *others = player.app.screen.widgets
            assert max(w.extent.bottom for w in others if w.extent) < panel.rect.bottom, tab.name


def test_help_names_the_version_and_in_the_app_leads_to_the_licences(player, monkeypatch, tmp_path):
    (licences := tmp_path / "licences.txt").touch()
    monkeypatch.setattr("golf_desktop.screens.help._LICENCES", licences)
    monkeypatch.setattr("golf_desktop.screens.help.open_browser", (opened := []).append)
    player.press("Help")
    assert f"Version {VERSION}" in player.texts()
    player.press("Licences")
    assert opened == [licences.as_uri()]


def test_help_draws_the_piles_a_run_and_the_marks(player):
    player.press("Help")
    player.press("Runs")
    drawn = [picture[1] for picture in player.transcript().pictures if picture[0] is card_face]
    assert drawn == ["7H", "7H", "8S", "9D", "8C"]
    player.press("Scoring")
    assert {"−2", "Hole in one", "3", "Eagle", "7", "Double bogey"} <= {*player.texts()}


def test_a_bad_setting_is_named_in_the_players_language(launch, home):
    home.mkdir()
    (home / "settings.toml").write_text('volume = 900\nlanguage = "ko"\n')
    (notice,) = launch().app.notices.texts
    assert "volume 값(900)" in notice


def test_a_text_field_takes_korean_edits_and_pastes(player, display):
    player.press("Open")
    field = player.app.screen.field
    player.window.dispatch_event("on_text", "\u1112\u1161\u11ab글")
    player.keys("m", "0", "Left", "BackSpace", "Home")
    display.write_clipboard("골프\n왕")
    player.keys("ctrl+v")
    assert (field.text, player.app.settings.sound) == ("골프 왕한글0", True)
    player.keys("ctrl+a", "x")
    assert field.text == "x"


def test_a_text_field_keeps_an_emoji_whole(player):
    player.press("Open")
    field = player.app.screen.field
    player.type("a👩‍💻")
    for half in "\ud83d\ude00":  # as Windows sends 😀
        player.type(half)
    assert field.text == "a👩‍💻😀"
    player.keys("Left", "Left", "b", "Right", "BackSpace")
    assert field.text == "ab😀"
    field.limit = 5
    player.type("👩‍💻")
    assert field.text == "ab😀"
