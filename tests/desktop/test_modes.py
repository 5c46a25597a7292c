"""Rounds, dailies and single holes, from the start screen to the records."""

from datetime import date

import pytest

from golf_core import Course, Mode, Rule, round_deals, scorecard
from golf_play.puzzles import Difficulty, difficulty_of
from support.games import finish_hole, game_of

CHRISTMAS, BOXING_DAY = date(2026, 12, 25), date(2026, 12, 26)


def play_out(player):
    """Always the first legal move, pressed all at once."""
    state = player.state
    copy = game_of(state.course.hole(len(state.holes) - 1), "".join(state.hole.moves))
    player.moves(finish_hole(copy).state.hole.moves[len(state.hole.moves) :])
    player.settle()


def test_a_nine_hole_round_ends_on_its_scorecard(player):
    player.press("A·K wrap")
    player.press("Nine-hole round")
    for hole in range(1, 10):
        assert f"{hole} / 9" in player.texts()
        if hole == 5:
            player.press("Scorecard")
            assert player.texts()[player.texts().index("Strokes") - 1] == "12"
            player.press("Hole 2")
            assert player.app.screen.playback.holes == player.state.sealed
            assert player.app.screen.playback.index == 1
            player.keys("Escape", "Escape")
        play_out(player)
        assert player.screen == "Result" and "First go" in player.texts()
        if hole < 9:
            player.keys("Return")
    card, course = scorecard(player.state), player.state.course
    assert card.finished
    assert tuple(hole.deal for hole in card.holes) == round_deals(course.round)
    written = [text.replace("−", "-") for text in player.texts()]
    row = written[written.index("Strokes") + 1 :][:10]
    assert row == [*(str(hole.strokes) for hole in card.holes), str(card.strokes)]
    assert {"27", player.app.words.to_par(card.to_par).capitalize()} <= {*written}
    assert player.app.store.records().rules[Rule.WRAP].best_round == card.strokes


def test_following_hints_clears_the_daily_into_the_attendance_record(launch):
    player = launch(calendar=lambda: CHRISTMAS)
    player.keys("Return")
    player.settle()
    player.keys("h")
    player.press("Take the hint")
    player.moves(player.wait(lambda: player.state.hole.hint).move)
    while not player.state.finished:
        player.keys("h")
        player.moves(player.wait(lambda: player.state.hole.hint).move)
    player.settle()
    assert "Hole in one" in player.texts()
    player.keys("Return", "Return")
    assert "GOLF1-" in player.clipboard()
    player.press("Home")
    assert {"Done for today · −1 stroke", "1-day streak"} <= {*player.texts()}
    assert player.app.store.records().attendance == (CHRISTMAS,)


def test_a_window_left_open_moves_on_to_the_new_day(launch):
    days = [CHRISTMAS]
    player = launch(calendar=lambda: days[-1])
    player.press("Daily deal")
    player.settle()
    play_out(player)
    player.press("Home")
    assert "Done for today" in " ".join(player.texts())
    days.append(BOXING_DAY)
    player.run_until(lambda: "Done for today" not in " ".join(player.texts()))
    assert "1-day streak" in player.texts()
    player.press("Daily deal")
    player.settle()
    assert player.state.course.daily == days[-1]


def test_every_unfinished_game_is_reachable_and_names_its_rule(player):
    for rule in Rule:
        player.app.begin(Course.of_deal(7, rule))
        player.moves("d")
    left = player.state
    player.keys("Escape")
    player.press("Continue")
    assert player.state == left
    player.keys("Escape")
    player.press("All 3")
    assert len({row.title for row in player.rows()}) == 3
    player.keys("Down", "Down", "Return")
    assert (player.state.course.rule, player.state.hole.moves) == (next(iter(Rule)), ("d",))


def test_a_hard_deal_is_followed_by_another(player):
    player.press("King stops")
    player.press("Single hole")
    player.press("Hard")
    for _ in range(2):
        player.settle()
        assert (player.state.course.mode, player.state.course.rule) == (Mode.SINGLE, Rule.KING_STOP)
        assert difficulty_of(player.state.course.deal, Rule.KING_STOP) is Difficulty.HARD
        play_out(player)
        player.press("Next deal")


@pytest.mark.parametrize("typed", [" #1,234 ", "１２３４"])
def test_a_deal_is_picked_by_its_number_as_people_write_it(player, typed):
    player.press("Single hole")
    player.press("Deal number")
    player.type(typed)
    player.keys("Return")
    assert player.state.course == Course.of_deal(1234)


@pytest.mark.parametrize("typed", ["", "golf"])
def test_what_is_not_a_deal_number_is_refused_with_the_range(player, typed):
    player.press("Single hole")
    player.press("Deal number")
    player.type(typed)
    player.press("Start")
    assert "1 to 2147483647" in player.app.notices.texts[0].replace(",", "")
    assert player.screen == "Single"


def test_typing_a_number_goes_straight_to_the_deal(player):
    player.press("Single hole")
    player.keys("1", "0", "7", "Return")
    assert (player.state.course, player.app.settings.sound) == (Course.of_deal(107), True)


def test_behind_the_result_are_the_help_taken_and_the_best_possible(player):
    player.app.begin(Course.of_deal(1))
    player.moves("dduuh")
    player.settle()
    play_out(player)
    assert not {"First go", "Undos"} & {*player.texts()}
    player.press("More")
    player.settle()
    assert list(map(player.figure, ("Undos", "Hints", "Best possible"))) == ["2", "1", "6"]


def test_with_no_usable_data_folder_play_goes_on_with_a_notice(launch, home):
    home.write_text("a file is in the way")
    player = launch()
    player.app.begin(Course.of_deal(1))
    play_out(player)
    assert player.screen == "Result"
    assert any(str(home) in text for text in player.app.notices.texts)


def test_a_damaged_record_file_is_set_aside_and_reported(launch, home):
    home.mkdir()
    (home / "games.sqlite").write_bytes(b"not a database" * 100)
    player = launch()
    assert any("damaged" in text for text in player.app.notices.texts)
    assert any(path.read_bytes() == b"not a database" * 100 for path in home.iterdir())
