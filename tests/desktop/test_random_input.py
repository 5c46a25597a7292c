"""Whatever the hands do, the picture settles on the state."""

from random import Random

import pytest
from PIL import ImageChops

from golf_core import Course, Game
from golf_desktop.screens.table import TableScreen

KEYS = [*"1234567" * 4, *"zyh0", "space", "space", "Down", "Left", "Right", "Return", "BackSpace"]
SIZES = [(1200, 780), (400, 720), (640, 420), (333, 333), (801, 803)]
BURSTS, BURST = 150, 20


def random_burst(player, chance, keys):
    """Words for xdotool."""
    for _ in range(BURST):
        place = chance.randrange(player.window.width), chance.randrange(player.window.height)
        yield from chance.choices(
            [
                ("key", "--delay", 0, chance.choice(keys)),
                (*player._to(place), "click", "--delay", 0, 1),
                (*player._to(place), chance.choice(["mousedown", "mouseup"]), 1),
            ],
            weights=[6, 2, 2],
        )[0]


def batter(player, chance, keys, between):
    player.keys("shift")
    for _ in range(BURSTS):
        player._send(*random_burst(player, chance, keys))
        if chance.random() < 0.06:
            player.resize(*chance.choice(SIZES))
        player.window.render(chance.choice([0.01, 0.05, 0.3]))
        between()
    player.release()


def assert_picture_is_a_fresh_tables(player):
    """Pixel for pixel, against a table that has only ever shown this state."""
    app = player.app
    while not isinstance(app.screen, TableScreen):
        app.back()
    if app.game.state.hole.finished:
        app.game.undo()
    player.moves("u" if app.game.state.hole.moves else "d")  # This clears any refusal.
    player.click_at((1, player.window.height - 1))
    app.notices.__init__()
    player.settle()
    battered = player.screenshot()
    app.play(Game(app.game.events))
    player.window._stage = None
    player.settle()
    assert ImageChops.difference(battered, player.screenshot()).getbbox() is None


@pytest.fixture
def offline(player, monkeypatch):
    """Random clicks must not open a port to the network."""
    monkeypatch.setattr(player.app, "show_live", lambda: None)
    return player


def test_after_thousands_of_random_inputs_and_resizes_the_picture_matches_the_state(offline):
    player, app, events = offline, offline.app, set()

    def back_to_the_table():
        events.update((player.state.start.id, seq) for seq in range(player.state.seq))
        if player.screen not in ("Table", "Result"):
            app.play(app.store.resume(Course.of_round(3)))

    app.begin(Course.of_round(3))
    batter(player, Random(1), KEYS, back_to_the_table)
    assert len(events) > 300
    assert_picture_is_a_fresh_tables(player)


def test_no_screen_fails_under_random_input(offline):
    seen = set()
    keys = [*KEYS, *["Tab", "Return", "Escape", "Up"] * 4, "ctrl+v", "Prior", "Next", "End"]
    batter(offline, Random(2), keys, lambda: seen.add(offline.screen))
    assert len(seen) >= 5
