"""The hole, played with the mouse and the keys."""

import threading

import pytest

from golf_core import Course, Game, Move, Rule
from golf_desktop.table.motion import places
from golf_solver import hint_for, solve
from support.games import finish_hole

# Deal 1 opens with the 10 of hearts, on which nothing goes. After a draw, the 7 in column 4 does.
DEAL = Course.of_deal(1)
CLEARABLE = Course.of_deal(4)


@pytest.fixture
def table(player):
    player.app.begin(DEAL)
    player.settle()
    return player.app.screen


def exposed(table, column):
    cards = table.game.state.position.columns[column]
    return table.picture.layout.card(column, len(cards) - 1)


def moves(player):
    return "".join(player.state.hole.moves)


def assert_picture_is_the_state(table):
    expected = {
        card: at.pose for card, at in places(table.game.state.position, table.picture.layout)
    }
    assert {card: motion.pose for card, motion in table.picture.motions.items()} == expected


def test_a_whole_hole_is_played_by_click_drag_and_key_to_its_result(display, player):
    player.resize(600, 400)  # Painting is most of what this costs.
    player.app.begin(CLEARABLE)
    table = player.app.screen
    best = solve(player.state.position)
    for turn, move in enumerate(best.moves):
        layout = table.picture.layout
        if turn % 3 == 0:
            player.moves(move)
        elif move is Move.DRAW:
            player.click(layout.stock)
        elif turn % 3 == 1:
            player.click(exposed(table, move.column))
        else:
            player.drag_between(*map(player.pixels, (exposed(table, move.column), layout.waste)))
        player.window.render(0.02)
    player.settle()
    assert player.state.hole.moves == best.moves
    assert player.screen == "Result"
    assert {"Hole in one", "−2 strokes · 7 under par", "First go", "New record"} <= {
        *player.texts()
    }
    assert player.app.store.records().rules[Rule.STANDARD].cleared == 1


def test_the_table_shows_the_hole_par_cards_stock_deal_and_run(player):
    player.app.begin(CLEARABLE)
    while player.state.hole.run < 3:
        player.moves(hint_for(player.state.hole).move)
    position = player.state.position
    shown = {"5", str(position.cards_left), f"Stock {len(position.stock)}", "Deal 4"}
    assert shown | {"Run of 3"} <= {*player.texts()}
    assert not {"Hole", "1 / 1"} & {*player.texts()}


def test_no_key_is_lost_while_the_cards_are_still_being_dealt_or_flying(display, player):
    player.app.begin(CLEARABLE)
    line = "".join(solve(player.state.position).moves)[:30]
    player.moves(line + "uuuurr")
    assert moves(player) == line[:-2]
    player.settle()
    assert_picture_is_the_state(player.app.screen)


def test_an_undo_in_mid_flight_turns_the_card_round(player, table):
    player.moves("d4")
    player.window.render(0.08)
    in_the_air = table.picture.motions["7S"].pose
    player.moves("u")
    assert table.picture.motions["7S"].pose == pytest.approx(in_the_air)
    player.settle()
    assert_picture_is_the_state(table)


def test_a_double_click_plays_one_card_but_clicks_on_two_cards_play_both(player):
    player.app.begin(Course.of_deal(338))
    table, line = player.app.screen, "".join(solve(player.state.position).moves)
    twice = next(i for i in range(len(line)) if line[i] == line[i + 1] != "d")
    player.moves(line[:twice])
    column = int(line[twice]) - 1
    spot = exposed(table, column)
    player.click(spot, spot)
    assert moves(player) == line[: twice + 1]
    player.moves("u")
    player.click(spot, spot.moved(0, -table.picture.layout.step))
    assert moves(player) == line[: twice + 2]


def test_every_quick_click_on_the_stock_draws(player, table):
    player.click(*[table.picture.layout.stock] * 5)
    assert moves(player) == "ddddd"


def test_a_card_dropped_away_from_the_waste_glides_back(player, table):
    player.moves("d")
    player.drag_between(player.pixels(exposed(table, 3)), (30, 700))
    assert moves(player) == "d"
    assert table.picture.motions["7S"].moving
    player.settle()
    assert_picture_is_the_state(table)


def test_a_key_that_plays_the_card_in_the_hand_strands_nothing(player, table):
    player.moves("d")
    player.hold_between(player.pixels(exposed(table, 3)), player.pixels(table.picture.layout.waste))
    player.moves("4")
    player.release()
    player.settle()
    assert moves(player) == "d4"
    assert_picture_is_the_state(table)


def test_a_card_in_the_hand_when_the_result_opens_goes_back_to_its_column(player, table):
    finish_hole(table.game)
    column = next(i for i, cards in enumerate(player.state.position.columns) if cards)
    player.hold_between(player.pixels(exposed(table, column)), (30, 700))
    player.settle()
    assert player.screen == "Result"
    player.release()
    player.keys("Escape")
    player.settle()
    assert_picture_is_the_state(table)


def test_a_refused_card_shakes_says_why_and_appends_nothing(player, table):
    player.click(exposed(table, 0))
    assert table.picture.motions["4H"].shaking
    assert "Only 9 or J goes on 10." in player.texts()
    player.click(table.picture.layout.card(0, 0).cut_top(20)[0])
    assert "Only a column's bottom card can be played." in player.texts()
    assert player.state.seq == 0


def test_the_arrows_choose_a_column_and_enter_plays_it(player, table):
    player.keys("Down", "Left", "Left", "Left", "Left", "Left", "Right", "Return")
    assert moves(player) == "d4"


def test_each_letter_key_has_its_twins(display, player):
    for undo, redo, hint, sound in (
        ("z", "y", "h", "m"),
        ("Z", "Y", "H", "M"),
        ("BackSpace", "shift+BackSpace", "slash", "0"),
        ("ctrl+z", "ctrl+shift+z", "KP_Divide", "KP_0"),
    ):
        player.app.play(Game.start(DEAL))
        player.app.change(sound=True)
        player.keys("space", "space", undo, undo, redo, hint, sound)
        player.settle()
        hole = player.state.hole
        assert (moves(player), hole.hints, player.app.settings.sound) == ("d", 1, False), undo


def test_letter_keys_work_with_caps_lock(display, player, table):
    player.keys("Caps_Lock", "space", "space", "z", "z", "y", "h", "m", "Caps_Lock")
    player.settle()
    assert (moves(player), player.state.hole.hints, player.app.settings.sound) == ("d", 1, False)


@pytest.mark.parametrize("symbol", [None, 229 << 32], ids=["as on macOS", "as on Windows"])
def test_letter_keys_work_in_hangul_mode(player, table, symbol):
    player.moves("dd")
    for letter in "ㅋㅋㅛㅗㅡ":
        player.window.dispatch_event("on_key_press", symbol, 0)
        player.window.dispatch_event("on_text", letter)
    player.settle()
    assert (moves(player), player.state.hole.hints, player.app.settings.sound) == ("d", 1, False)


def test_a_key_that_arrives_as_both_a_letter_and_hangul_acts_once(player, table):
    player.moves("ddu")
    player.window.dispatch_event("on_text", "ㅋ")
    assert moves(player) == "d"


def test_restart_keeps_the_deal_and_the_rule(player):
    course = Course.of_deal(1, Rule.WRAP)
    player.app.begin(course)
    opening = player.state.position
    player.moves("d4dd")
    player.press("Restart")
    assert (player.state.course, player.state.position) == (course, opening)


def test_the_hole_ends_when_the_core_says_so_and_not_before(player, table):
    player.moves("d" * 16)
    player.settle()
    assert player.state.position.playable_columns()
    assert player.screen == "Table"
    while not player.state.hole.finished:
        player.moves(player.state.position.legal_moves()[0])
    player.keys("space")
    player.settle()
    player.keys("space")
    assert player.screen == "Result"


def test_two_quick_presses_give_both_hints(player, table):
    player.press("Hint")
    player.keys("h")
    player.settle()
    assert (player.state.hole.hints, player.state.hole.hint.best) == (2, 6)
    assert table.advice.text in " ".join(player.texts())
    assert table.advice.text.startswith("Draw a card.") and "6 strokes" in table.advice.text


def test_play_goes_on_while_a_hint_is_sought_and_its_late_answer_is_dropped(
    player, table, monkeypatch
):
    asked, go_on = threading.Event(), threading.Event()

    def slow_hint(hole):
        asked.set()
        go_on.wait(60)
        return hint_for(hole)

    monkeypatch.setattr("golf_play.games.hints.hint_for", slow_hint)
    player.keys("h")
    assert asked.wait(60)
    player.moves("d4")
    go_on.set()
    player.settle()
    assert (moves(player), player.state.hole.hints) == ("d4", 0)


def test_sparks_grow_with_the_run(player):
    player.app.begin(Course.of_deal(338))
    stars = {}
    for move in solve(player.state.position).moves[:14]:
        player.window.render(5)
        player.moves(move)
        stars[player.state.hole.run] = len(player.app.screen.picture._sparks._stars)
    assert 0 == stars[2] < stars[3] == stars[4] < stars[5] < stars[7]


def test_with_reduced_motion_nothing_flies_or_waves(player):
    player.app.change(reduced_motion=True)
    player.app.begin(Course.of_deal(338))
    player.moves(solve(player.state.position).moves[:12])
    assert_picture_is_the_state(player.app.screen)
    assert not player.window.render(0)


def test_left_alone_the_window_stops_drawing(display, player, table):
    player.moves("d")
    player.window.render(2.5)  # The flag waves for longer than is worth waiting.
    player.run_until(lambda: not player.window.awake)
    assert_picture_is_the_state(table)
