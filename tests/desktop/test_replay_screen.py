import threading

import pytest

from golf_core import Game, Rule
from golf_solver import review, solve
from golf_text.hindsight import move_text
from support.games import eight_under, finish, game_of


@pytest.fixture(scope="module")
def state():
    """A clearable deal, played carelessly."""
    return finish(game_of(2)).state


def watch(player, state):
    player.app.watch(state)
    player.settle()
    return player.app.screen


def on_table(player):
    player.settle()
    return player.app.screen.picture.position


def written(player):
    return " ".join(player.texts())


def test_buttons_and_keys_step_through_the_moves_and_stop_at_each_end(player, state):
    watch(player, state)
    positions = state.hole.positions
    player.keys("Left", "Right", "Right")
    player.press("Step forward")
    assert on_table(player) == positions[3]
    player.keys("End", "Right")
    player.press("Step back")
    assert on_table(player) == positions[-2]
    player.keys("Home")
    assert on_table(player) == positions[0]


def test_dragging_along_the_graph_scrubs(player, state):
    watch(player, state)
    graph = player.widget("Fewest strokes still possible").rect
    player.drag_between(player.pixels(graph), player.pixels(graph.moved(graph.width / 2, 0)))
    assert on_table(player) == state.position
    player.click(graph)
    assert abs(player.app.screen.playback.step - len(state.hole.moves) / 2) <= 1


def test_it_plays_at_the_chosen_speed_and_pauses(player):
    game = game_of(2)
    for move in solve(game.state.position).moves:
        game.move(move)
    playback = watch(player, game.state).playback

    def steps_in_four_seconds():
        before = playback.step
        for _ in range(80):
            player.app.screen.advance(0.05)
        return playback.step - before

    player.keys("space")
    slow = steps_in_four_seconds()
    player.press("1×")
    assert steps_in_four_seconds() >= 1.7 * slow > 0
    player.press("Pause")
    assert steps_in_four_seconds() == 0
    assert "No move cost a stroke." in player.texts()


def test_a_round_plays_on_from_hole_to_hole_and_stops_at_its_end(player):
    state = eight_under().state
    playback = watch(player, state).playback
    player.keys(*["Next"] * 9)
    player.press("Previous hole")
    assert on_table(player) == state.holes[7].positions[0]
    assert {"Hole 8 of 9", "Double bogey · 7 strokes"} <= set(player.texts())
    player.keys("End", "space")
    assert on_table(player) == state.position
    assert not playback.playing
    assert player.app.screen.study.review == review(state.hole)


def test_each_costly_move_is_shown_with_the_better_one_and_called_hindsight(player, state):
    screen, found = watch(player, state), review(state.hole)
    assert found.lost_clear_at
    costly = [step for step, cost in enumerate(found.costs) if cost]
    player.keys("End")
    for step in costly:
        player.press("Next costly move")
        assert on_table(player) == state.hole.positions[step]
        assert screen.study.better == found.better[step]
        verdict = move_text(player.app.words, state.hole, found.best, found.better, step + 1)
        assert verdict in written(player)
        assert ("lost the clear" in verdict) == (step + 1 == found.lost_clear_at)
    assert "This is hindsight" in written(player)
    assert "Lost the clear" in player.texts()


def test_trying_from_here_is_practice_and_counts_in_no_record(player):
    state = eight_under().state
    watch(player, state)
    player.keys("Next", *["Right"] * 5)
    player.press("Try from here")
    assert player.screen == "Table"
    assert player.state.position == state.holes[1].positions[5]
    assert player.state.start.practice and not player.state.unaided
    finish(player.app.game)
    assert player.app.store.records().rules[Rule.STANDARD].played == 0
    assert player.app.store.past_games(1) == []


def test_the_replay_answers_while_the_solver_is_still_at_work(player, state, monkeypatch):
    release = threading.Event()
    slow_review = lambda hole: release.wait(60) and review(hole)  # noqa: E731
    monkeypatch.setattr("golf_desktop.screens.replay.review", slow_review)
    player.app.watch(state)
    player.keys("Right", "Right")
    player.window.render(5)
    assert player.app.screen.picture.position == state.hole.positions[2]
    assert "Reviewing…" in player.texts()
    release.set()
    player.settle()
    assert player.app.screen.study.review == review(state.hole)


def test_a_game_with_no_moves_can_be_watched(player, state):
    watch(player, Game.start(state.course).state)
    player.keys("space", "End", "Next")
    player.click(player.widget("Fewest strokes still possible").rect)
    assert on_table(player) == state.hole.positions[0]
    assert {"Not finished", "Move 0 of 0"} <= set(player.texts())


@pytest.mark.parametrize("language", ["en", "ko"])
@pytest.mark.parametrize("size", [(430, 700), (900, 590), (700, 700)])
def test_tab_reaches_every_control_and_none_is_hidden(launch, language, size):
    player = launch(language=language)
    player.resize(*size)
    watch(player, eight_under().state)
    player.assert_screen_is_sound()
