"""What holds on every screen: it fits, it reads, and the keyboard reaches all of it."""

from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from golf_core import Course
from golf_desktop.kit.rect import Rect
from golf_desktop.table.layout import table_layout
from support.games import finish, game_of

FRIEND = finish(game_of(Course.of_round(7))).state


def tour(player):
    """Stops on each screen."""
    app = player.app
    app.begin(Course.of_deal(1))
    player.moves("ddu")
    yield
    app.play(app.store.begin(FRIEND.course), FRIEND)
    finish(app.game)
    yield
    app.begin(Course.of_round(8))
    app.home()
    yield
    for label in ("mode.single", "action.open-short", "desktop.help", "settings.title"):
        player.press(app.words(label))
        yield
        player.keys("Escape")
    app.offer(FRIEND)
    yield
    for show in (app.show_records, app.show_live, lambda: app.watch(FRIEND)):
        show()
        yield
        app.back()


@pytest.mark.parametrize("language", ["en", "ko"])
@pytest.mark.parametrize(
    "size", [(1200, 780), (900, 590), (360, 640), (375, 553), (844, 340), (320, 320)]
)
def test_every_control_is_in_the_window_hit_at_its_centre_and_reached_by_tab(
    launch, language, size
):
    player = launch(language=language)
    player.resize(*size)
    for _ in tour(player):
        player.assert_screen_is_sound()


def test_the_focus_shows_once_the_keyboard_moves_it(display, player):
    before = player.screenshot()
    player.keys("Tab", "shift+Tab")
    player.settle()
    assert player.app.screen.focused.name == "Daily deal"
    assert player.screenshot() != before


def test_a_double_click_on_a_button_does_nothing_on_the_screen_that_it_opens(player):
    over_a_rule = player.widget("A·K wrap").rect
    player.app.play_daily(player.app.today)
    player.settle()
    finish(player.app.game)
    player.settle()
    home = player.app.screen.focused.rect
    spot = Rect.around((home.right - 10, over_a_rule.y + 4), 1, 1)
    assert home.holds(spot.centre)
    assert over_a_rule.holds(spot.centre)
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


@pytest.mark.parametrize("size", [(900, 590), (430, 700)])
def test_every_page_of_help_fits_its_panel(player, size):
    player.resize(*size)
    player.press("Help")
    for page in ("Rules", "Scoring", "Controls", "Tips"):
        player.press(page)
        panel, *_, last = player.app.screen.widgets
        assert last.rect.bottom < panel.rect.bottom


def test_settings_take_effect_at_once_and_are_kept(launch):
    player = launch()
    player.press("Settings")
    player.press("한국어")
    assert "설정" in player.texts()
    player.keys("Down", "Down", "Left", "Left", "Down", "Down", "Return")
    assert player.app.sounds.volume == 0.6
    settings = launch().app.settings
    assert (settings.language, settings.volume, settings.four_colour) == ("ko", 60, True)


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


@given(st.integers(430, 2600), st.integers(480, 1500))
def test_at_any_size_the_table_fits_and_buried_cards_can_be_read(width, height):
    area = Rect(0, 0, width, height)
    layout = table_layout(area)
    columns = [layout.card(column, 0).joined(layout.card(column, 4)) for column in range(7)]
    parts = [
        *columns,
        layout.stock,
        layout.waste,
        layout.undo,
        layout.redo,
        layout.hint,
        layout.run,
    ]
    assert all(area.joined(part) == pytest.approx(area) for part in parts)
    assert not any(a.overlaps(b) for a, b in combinations(parts, 2))
    assert layout.undo.right < layout.stock.x < layout.stock.right < layout.hint.x
    assert layout.step > 0.27 * layout.columns[0].height


def test_upright_the_waste_and_the_stock_are_large_and_low():
    layout = table_layout(Rect(0, 0, 430, 600))
    assert layout.waste.width == layout.stock.width > 2 * layout.columns[0].width
    assert layout.stock.y > 350
