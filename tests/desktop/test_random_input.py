"""Whatever the hands do, the picture settles on the state."""

from collections import Counter
from random import Random

import pytest

from golf_core import Course, Game
from golf_desktop.screens.table import TableScreen

KEYS = [*"1234567" * 4, *"zyh0", "space", "space", "Down", "Left", "Right", "Return", "BackSpace"]
SIZES = [(1200, 780), (400, 720), (640, 420), (333, 333), (801, 803)]
BURSTS, BURST = 150, 20


def random_input(player, chance, keys):
    start, end = (
        (chance.randrange(player.window.width), chance.randrange(player.window.height))
        for _ in range(2)
    )
    acts = (
        lambda: player.keys(chance.choice(keys)),
        lambda: player.click_at(start),
        lambda: player.hold_between(start, end),
        player.release,
    )
    chance.choices(acts, weights=[6, 2, 1, 1])[0]()


def batter(player, chance, keys, between, bursts=BURSTS):
    for _ in range(bursts):
        for _ in range(BURST):
            random_input(player, chance, keys)
        if chance.random() < 0.06:
            player.resize(*chance.choice(SIZES))
        player.pump()
        player.window.render(chance.choice([0.01, 0.05, 0.3]))
        between()
    player.release()


def assert_picture_is_a_fresh_tables(player, look):
    """Against a table that has only ever shown this state."""
    app = player.app
    while not isinstance(app.screen, TableScreen):
        app.back()
    if app.game.state.hole.finished:
        app.game.undo()
    player.moves("u" if app.game.state.hole.moves else "d")  # This clears any refusal.
    player.click_at((1, player.window.height - 1))
    app.notices.texts = []
    player.settle()
    battered = look()
    app.play(Game(app.game.events))
    player.window._easel = None
    player.settle()
    assert battered == look()


@pytest.fixture
def offline(player, monkeypatch):
    """Random clicks must not open a port to the network."""
    monkeypatch.setattr(player.app, "show_live", lambda: None)
    monkeypatch.setattr(player.window, "fill_screen", lambda full: None)
    return player


def batter_a_round(player, bursts):
    """Gives the number of events."""
    app, events = player.app, set()

    def back_to_the_table():
        events.update((player.state.start.id, seq) for seq in range(player.state.seq))
        if player.screen not in ("Table", "Result"):
            app.play(app.store.resume(Course.of_round(3)))

    app.begin(Course.of_round(3))
    batter(player, Random(1), KEYS, back_to_the_table, bursts)
    return len(events)


def test_after_thousands_of_random_inputs_and_resizes_the_picture_matches_the_state(offline):
    def look():
        poses = {card: motion.pose for card, motion in offline.app.screen.picture.motions.items()}
        return poses, Counter(offline.transcript().pictures), offline.texts()

    assert batter_a_round(offline, BURSTS) > 300
    assert_picture_is_a_fresh_tables(offline, look)


def test_repainting_in_patches_leaves_no_pixel_behind(display, offline):
    offline.resize(640, 420)
    assert batter_a_round(offline, 15) > 30
    assert_picture_is_a_fresh_tables(offline, lambda: offline.screenshot().tobytes())


def test_no_screen_fails_under_random_input(offline):
    seen = set()
    keys = [*KEYS, *["Tab", "Return", "Escape", "Up"] * 4, "ctrl+v", "Prior", "Next", "End"]
    batter(offline, Random(2), keys, lambda: seen.add(offline.screen))
    assert len(seen) >= 5
