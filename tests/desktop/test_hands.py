"""A press does what the hand meant: double clicks, held keys and other countries' keyboards."""

import runpy
import subprocess
from pathlib import Path
from string import ascii_lowercase, digits

import pyglet
import pytest
from arcade import key

from golf_core import Course
from golf_desktop.kit.keys import meant
from golf_desktop.kit.presses import DoublePress
from golf_desktop.kit.rect import Rect
from golf_desktop.system import key_places
from support.games import finish_hole


def moves(player):
    return "".join(player.state.hole.moves)


def spots(rect):
    """All over a button."""
    return [cell for row in rect.rows(2) for cell in row.columns(5)]


def before_next_hole(player):
    player.app.begin(Course.of_round(player.app.chance.randint(1, 999)))
    finish_hole(player.app.game)


def before_random_deal(player):
    player.app.home()
    player.press("Single hole")


@pytest.mark.parametrize("size", [(1200, 780), (430, 700)])
@pytest.mark.parametrize(
    ("label", "prepare"),
    [
        ("Next hole", before_next_hole),
        ("Nine-hole round", lambda player: player.app.home()),
        ("Random deal", before_random_deal),
        ("Medium", before_random_deal),
    ],
)
def test_a_press_that_deals_never_lands_twice(player, size, label, prepare):
    player.resize(*size)
    for spot in range(10):
        prepare(player)
        player.settle()
        player.double_click(spots(player.widget(label).rect)[spot])
        assert (player.screen, moves(player), player.state.hole.hints) == ("Table", "", 0)
        assert not player.app.screen.advice.text


def test_a_double_click_on_go_live_or_stop_does_it_once(player):
    player.app.begin(Course.of_deal(1))
    player.double_click(player.widget("Go live").rect)
    assert (player.screen, player.app.on_air) == ("Live", False)
    player.double_click(player.widget("This computer").rect)
    assert (player.screen, player.app.broadcast.home_network) == ("Live", False)
    assert player.app.on_air and not player.clipboard()
    player.double_click(player.widget("Stop broadcasting").rect)
    assert (player.screen, player.app.on_air, moves(player)) == ("Table", False, "")


def test_a_double_press_of_space_on_a_button_draws_no_card(player):
    player.keys("Down", "space", "space")
    assert (player.screen, moves(player)) == ("Table", "")
    player.keys("space", "space")
    assert moves(player) == "dd"


def test_a_double_click_on_column_7_of_deal_5_plays_one_card(player):
    player.app.begin(Course.of_deal(5))
    player.settle()
    player.double_click(player.app.screen.picture.layout.card(6, 4))
    assert moves(player) == "7"


def test_quick_clicks_on_the_same_button_all_count(player):
    player.app.begin(Course.of_deal(1))
    player.moves("dddd")
    player.click(*[player.widget("Undo").rect] * 3)
    assert moves(player) == "d"
    player.app.watch(player.state)
    player.click(*[player.widget("1×").rect] * 2)
    assert "4×" in player.texts()


def test_a_slow_frame_does_not_let_the_second_half_of_a_double_click_through():
    now, spot = [0], Rect(0, 0, 9, 9).centre
    double = DoublePress(lambda: now[0])
    double.begin(spot, "the button")
    now[0] = 5
    double.on_drawn()
    assert double.misses(spot, "the stock")


def hold(player, name, seconds):
    player.hold_key(name)
    for _ in range(round(seconds * 20)):
        player.window.render(0.05)
    player.release_key(name)


def test_a_held_z_goes_on_undoing_until_it_is_let_go_but_a_held_space_draws_once(display, player):
    player.resize(480, 320)
    player.app.begin(Course.of_deal(1))
    player.moves("d" * 12)
    hold(player, "z", 0.3)
    assert len(moves(player)) == 11
    hold(player, "z", 0.8)
    left = len(moves(player))
    assert 4 < left < 9
    hold(player, "space", 0.8)
    player.settle()
    assert len(moves(player)) == left + 1


def test_a_held_undo_stops_quietly_at_the_deal_and_a_held_redo_at_the_last_move(player):
    player.app.begin(Course.of_deal(1))
    player.moves("ddd")
    hold(player, "BackSpace", 2)
    assert (moves(player), player.app.screen.advice.text) == ("", "")
    hold(player, "y", 2)
    assert (moves(player), player.app.screen.advice.text) == ("ddd", "")


def test_french_german_and_russian_keyboards_play_and_undo(display, player):
    space, top_row_4, left_of_x, right_of_t, right_of_q = 65, 13, 52, 29, 25
    undo_keys = {"fr": right_of_q, "de": right_of_t, "ru": left_of_x}
    try:
        for layout, undo in undo_keys.items():
            subprocess.run(["setxkbmap", layout], env=display.environment, check=True)
            player.app.play(player.app.store.practice(Course.of_deal(1)))
            player.keys(space, top_row_4, space, undo)
            assert moves(player) == "d4", layout
    finally:
        subprocess.run(["setxkbmap", "us"], env=display.environment, check=True)


@pytest.mark.parametrize(
    ("symbol", "mac_code", "expected"),
    [
        (key.DOUBLEQUOTE, 0x14, key.KEY_3),  # French
        (None, 0x06, key.Z),  # Russian, or Hangul
        (key.Z, 0x10, key.Z),  # German
        (key.SLASH, 0x1A, key.SLASH),  # German, with Shift
        (key.COMMA, 0x2E, key.COMMA),  # French, where America has M
        (key.NUM_4, 0x56, key.KEY_4),
    ],
)
def test_a_digit_goes_by_its_place_and_a_latin_letter_by_its_name(symbol, mac_code, expected):
    assert meant(symbol, key_places.MAC.get(mac_code)) == expected


def test_the_macs_key_codes_are_those_that_pyglet_lists():
    listing = runpy.run_path(Path(pyglet.__file__).parent / "libs/darwin/quartzkey.py")
    assert {listing[f"QZ_{c}"]: ord(c) for c in ascii_lowercase + digits} == key_places.MAC
