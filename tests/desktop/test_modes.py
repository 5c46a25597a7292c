"""Rounds, dailies and single holes, from the start screen to the records."""

from datetime import date

import pytest

from golf_core import Course, Mode, Rule, round_deals, scorecard
from golf_solver import solve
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
        play_out(player)
        assert player.screen == "Result"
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
    while not player.state.finished:
        player.keys("h")
        player.moves(player.wait(lambda: player.state.hole.hint).move)
    player.settle()
    assert "Hole in one" in player.texts()
    assert "1-day streak" in player.texts()
    player.keys("Return")
    assert "GOLF1-" in player.clipboard()
    player.press("Home")
    assert {"Done for today · −1 stroke", "1-day streak"} <= {*player.texts()}
    assert player.app.store.records().attendance == (CHRISTMAS,)


def test_a_finished_daily_opens_on_its_result_and_counts_once(player):
    for _ in range(2):
        player.press("Daily deal")
        player.settle()
        if player.screen == "Table":
            play_out(player)
        player.keys("z", "y")
        player.settle()
        assert player.screen == "Result"
        player.press("Home")
    assert player.app.store.records().rules[Rule.STANDARD].played == 1


def test_a_daily_played_across_midnight_counts_for_its_own_date(launch):
    days = [CHRISTMAS]
    player = launch(calendar=lambda: days[-1])
    player.press("Daily deal")
    player.settle()
    player.moves("dd")
    days.append(BOXING_DAY)
    play_out(player)
    records = player.app.store.records()
    assert (records.attendance, records.late, records.streak) == ((CHRISTMAS,), (), 1)


@pytest.mark.parametrize("day", [CHRISTMAS, date(2026, 3, 28), date(2026, 10, 24)])
def test_a_window_left_open_moves_on_to_the_new_day(launch, day):
    days = [day]
    player = launch(calendar=lambda: days[-1])
    player.press("Daily deal")
    player.settle()
    play_out(player)
    player.press("Home")
    assert "Done for today" in " ".join(player.texts())
    days.append(date.fromordinal(day.toordinal() + 1))
    player.run_until(lambda: "Done for today" not in " ".join(player.texts()))
    assert "1-day streak" in player.texts()
    player.press("Daily deal")
    player.settle()
    assert player.state.course.daily == days[-1]


def test_starting_the_daily_does_not_discard_a_round(player):
    player.press("Nine-hole round")
    player.moves("ddd")
    left = player.state
    player.keys("Escape")
    player.press("Daily deal")
    player.settle()
    player.keys("Escape")
    player.press("Continue")
    assert player.state == left


def test_a_clearable_deal_is_followed_by_another(player):
    player.press("King stops")
    player.press("Single hole")
    player.press("Clearable deal")
    for _ in range(2):
        player.settle()
        assert (player.state.course.mode, player.state.course.rule) == (Mode.SINGLE, Rule.KING_STOP)
        assert solve(player.state.position).clearable
        play_out(player)
        player.press("Next deal")


@pytest.mark.parametrize("typed", ["1234", " #1,234 ", "ms1234", "1234번", "１２３４"])
def test_a_deal_is_picked_by_its_number_as_people_write_it(player, typed):
    player.press("Single hole")
    player.press("Deal number")
    player.type(typed)
    player.keys("Return")
    assert player.state.course == Course.of_deal(1234)


@pytest.mark.parametrize("typed", ["", "0", "-5", "1.5", "2147483648", "golf"])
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


def test_only_a_better_hole_is_a_new_record(player):
    for expected in (True, False):
        player.app.begin(Course.of_deal(4))
        player.moves(solve(player.state.position).moves)
        player.settle()
        assert ("New record" in player.texts()) is expected


def test_the_result_gives_the_help_taken_and_the_best_possible(player):
    player.app.begin(Course.of_deal(1))
    player.moves("dduuh")
    player.settle()
    play_out(player)
    texts = player.texts()
    figures = {name: texts[texts.index(name) - 1] for name in ("Undos", "Hints", "Best possible")}
    assert figures == {"Undos": "2", "Hints": "1", "Best possible": "6"}
    assert "Unaided" not in texts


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
