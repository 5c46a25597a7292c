import threading

import pytest

from golf_core import Game
from golf_play.replay import hindsight
from golf_solver import review, solve
from golf_text.hindsight import as_printed, move_text
from support.games import eight_under, finish, game_of
from support.reviews import CASUAL, caddies_review


@pytest.fixture(scope="module")
def state():
    """A clearable deal, played carelessly."""
    return finish(game_of(2)).state


def watch(player, state):
    """In hindsight, which needs no caddie."""
    player.app.watch(state)
    player.keys("v")
    player.settle()
    return player.app.screen


def consult(player, hole):
    """The caddie answers, from the review that all tests share."""
    future, _ = player.wait(lambda: player.caddie.jobs).pop()
    future.set_result(caddies_review(hole))
    player.settle()
    player.wait(lambda: not player.app.player.busy)
    return player.app.screen.study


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
    player.click(graph.cut_left(18)[1])  # The axis has the left edge.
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
    assert player.app.screen.study.commentary == hindsight(state.hole, review(state.hole))
    assert {"8 under par", "37 strokes · Par 45"} <= set(player.texts())
    player.keys("Home", "Left")
    assert on_table(player) == state.holes[7].position
    assert "8 under par" not in player.texts()


def test_each_costly_move_is_shown_with_the_better_one_and_called_hindsight(player, state):
    screen, found = watch(player, state), review(state.hole)
    assert found.lost_clear_at
    costly = [step for step, cost in enumerate(found.costs) if cost]
    player.keys("End")
    for step in costly:
        player.press("Next costly move")
        assert on_table(player) == state.hole.positions[step]
        assert screen.study.moment.better == found.better[step]
        verdict = move_text(player.app.words, state.hole, found.best, found.better, step + 1)
        assert verdict in written(player)
        assert ("lost the clear" in verdict) == (step + 1 == found.lost_clear_at)
    assert "Lost the clear" in player.texts()
    player.press("How it adds up")
    assert "This is hindsight" in written(player)
    player.press("Watch the best line")
    assert on_table(player).cleared


def test_trying_from_here_is_practice_that_counts_in_no_record_and_leads_back(player):
    game = eight_under()
    player.app.play(game)
    before = player.app.store.records(), player.app.store.past_games(9)
    screen, place = watch(player, game.state), game.state.holes[1].positions[5]
    player.keys("Next", *["Right"] * 5)
    player.press("Try from here")
    assert (player.screen, player.state.position) == ("Table", place)
    assert player.state.start.practice and not player.state.unaided
    player.press("Back to the review")
    assert (player.app.screen, on_table(player), player.app.game) == (screen, place, game)
    player.keys("t")
    player.moves("uud")
    player.press("Restart")
    assert (player.screen, player.state.position) == ("Table", place)
    finish(player.app.game)
    player.settle()
    player.press("Try again")
    assert (player.screen, player.state.position) == ("Table", place)
    assert player.app.screens[-2] is screen
    finish(player.app.game)
    player.settle()
    assert player.screen == "Result"
    player.press("Back to the review")
    assert (player.app.screen, on_table(player)) == (screen, place)
    assert "Fewest strokes still possible" in player.texts()
    assert (player.app.store.records(), player.app.store.past_games(9)) == before


def test_the_replay_answers_while_the_solver_and_the_caddie_are_at_work(player, state, monkeypatch):
    release = threading.Event()
    slow_review = lambda hole: release.wait(60) and review(hole)  # noqa: E731
    monkeypatch.setattr("golf_desktop.screens.replay.consulting.review", slow_review)
    player.app.watch(state)
    player.keys("Right", "Right")
    player.window.render(5)
    assert player.app.screen.picture.position == state.hole.positions[2]
    assert "The caddie is thinking…" in player.texts()
    player.press("Hindsight")
    assert "Reviewing…" in player.texts()
    release.set()
    player.settle()
    assert player.app.screen.study.commentary == hindsight(state.hole, review(state.hole))


def test_a_caddie_that_fails_can_be_asked_again(player):
    player.app.watch(CASUAL.state)
    player.wait(lambda: player.caddie.jobs).pop()[0].set_exception(MemoryError())
    player.wait(lambda: not player.app.player.busy)
    assert "The caddie could not look at this hole." in player.texts()
    player.press("Ask again")
    assert consult(player, CASUAL.state.hole).has_stops


@pytest.mark.parametrize(("language", "size"), [("en", (900, 590)), ("ko", (430, 700))])
def test_the_caddie_shows_each_mistake_on_the_cards_and_lets_it_be_retried(launch, language, size):
    player, hole = launch(language=language), CASUAL.state.hole
    player.resize(*size)
    player.app.watch(CASUAL.state)
    words, told = player.app.words, consult(player, hole).commentary
    assert on_table(player) == hole.positions[told.worst]
    about = told.about[language]
    assert about not in written(player)
    player.press(words("study.account.title"))
    assert about in written(player) and told.account[0].name[language] in player.texts()
    player.assert_screen_is_sound()
    player.keys("Home")
    for step in told.stops:
        player.press(words("caddie.action.next-mistake"))
        moment = told.moments[step]
        assert on_table(player) == hole.positions[step]
        assert {label.text[language] for label in moment.labels} <= set(player.texts())
        assert moment.says[language] in written(player)
        assert moment.why.says[language] in written(player)
    player.assert_screen_is_sound()

    player.press(words("caddie.action.retry"))
    first = told.moments[told.stops[0]]
    assert on_table(player) == hole.positions[told.stops[0]]
    assert not {words("caddie.label.best"), words("study.at-risk")} & set(player.texts())
    assert set("1234567") | {"10", "J", "Q", "K"} <= set(player.texts())
    player.press(words("table.fan"))
    player.settle()
    assert f"{words('table.waste')} {told.stops[0] + 1}" in player.texts()
    player.keys("Escape")
    player.assert_screen_is_sound()
    player.moves(hole.moves[told.stops[0]])
    assert words("caddie.retry.same") in written(player)
    player.press(as_printed(hole.positions[told.stops[0]].exposed(first.better.column)))
    assert words("caddie.retry.best") in written(player)
    assert first.why.says[language] in written(player)
    for step in told.stops[1:]:
        player.keys("n")
        player.moves(told.moments[step].better)
    count = len(told.stops)
    assert words("caddie.retry.done", right=count - 1, count=count) in player.texts()
    player.press(words("study.back"))
    assert on_table(player) == hole.positions[told.stops[-1]]

    player.press(words("caddie.action.watch"))
    assert on_table(player).strokes == caddies_review(hole).strokes
    player.assert_screen_is_sound()
    player.keys("Escape")
    assert on_table(player) == hole.positions[told.stops[-1]]
    player.press(words("action.try-from-here"))
    assert player.state.position == hole.positions[told.stops[-1]]
    player.press(words("study.back"))
    assert on_table(player) == hole.positions[told.stops[-1]]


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


@pytest.mark.parametrize(("deal", "words"), [(2, "can still be cleared"), (1, "cannot be cleared")])
def test_the_hint_button_says_whether_the_hole_can_still_be_cleared(player, deal, words):
    player.app.play(game_of(deal))
    player.press("Hint")
    player.settle()
    assert words in player.app.screen.advice.text


@pytest.mark.parametrize(("language", "size"), [("en", (900, 590)), ("ko", (430, 700))])
def test_a_hint_that_says_no_longer_leads_back_to_where_it_could(launch, language, size):
    player, game = launch(language=language), game_of(2, "h" + "d" * 12)
    player.resize(*size)
    lost_at, words = review(game.state.hole).lost_clear_at, player.app.words
    player.app.play(game)
    player.keys("h", "h")
    player.settle()
    assert words("hint.no-longer") in written(player)
    player.assert_screen_is_sound()
    player.press(words("hint.go-back", count=13 - lost_at))
    assert len(game.state.hole.moves) == lost_at - 1 and solve(game.state.position).clearable
