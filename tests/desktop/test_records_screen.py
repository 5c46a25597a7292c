from datetime import date, timedelta

import pytest

from golf_core import Course, Rule
from golf_solver import daily_course
from support.games import finish

TODAY = date(2027, 1, 6)


@pytest.fixture
def player(launch):
    return launch(calendar=lambda: TODAY)


def days(player):
    return {each.day.day: each for each in player.app.screen.widgets if hasattr(each, "day")}


def open_tab(player, tab):
    player.app.home()
    player.press("Records")
    player.press(tab)


def test_the_figures_and_the_handicap_come_from_play_and_hold_nothing_up(player):
    player.press("A·K wrap")
    player.app.begin(Course.of_deal(1, Rule.WRAP))
    state = finish(player.app.game).state
    open_tab(player, "Scores")
    assert player.figure("Fewest strokes") == str(state.position.strokes)
    player.press("Progress")
    assert "The caddie is thinking…" in player.texts()
    player.press("Past games")
    player.let_the_caddie_think()
    player.press("Deal 1 · A·K wrap")
    player.press("More")
    player.let_the_caddie_think()
    lost = player.figure("Your choices")
    open_tab(player, "Progress")
    assert lost == f"+{player.figure('Handicap')}"


def test_a_past_daily_is_played_from_the_calendar_and_then_marked_late(player):
    day = date(2026, 12, 31)
    open_tab(player, "Calendar")
    player.press("Previous month")
    player.click(days(player)[day].rect)
    player.settle()
    assert player.state.course == daily_course(day)
    finish(player.app.game)
    open_tab(player, "Calendar")
    player.press("Previous month")
    assert days(player)[day].name.endswith("Late")
    player.click(days(player)[day].rect)
    assert player.screen == "Result"
    player.keys("Escape")
    assert "December 2026" in player.texts()


def test_a_day_to_come_cannot_be_played_until_it_comes(launch):
    today, tomorrow = [TODAY], TODAY + timedelta(days=1)
    player = launch(calendar=lambda: today[0])
    open_tab(player, "Calendar")
    player.click(days(player)[tomorrow].rect)
    player.settle()
    assert player.screen == "Records"
    today[0] = tomorrow
    player.window.on_update(1)
    player.click(days(player)[tomorrow].rect)
    player.settle()
    assert player.state.course.daily == tomorrow


def test_the_keyboard_alone_picks_a_day_in_a_korean_portrait_window(launch):
    player = launch(calendar=lambda: TODAY, language="ko")
    player.resize(430, 700)
    player.press("기록")
    player.keys("Right", "Right", "Return")
    assert "2027년 1월" in player.texts()
    player.keys("Down", "Right")
    day = player.app.screen.focused.day.day
    player.keys("Return")
    player.settle()
    assert player.state.course.daily == day
