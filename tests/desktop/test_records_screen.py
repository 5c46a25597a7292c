from datetime import date, timedelta

import pytest

from golf_core import Course, Rule
from golf_solver import daily_course
from golf_storage.store import Store
from support.games import eight_under, finish

TODAY = date(2027, 1, 6)


def keep(course, day=TODAY, moves=()):
    """Finishes a game on a date, as an earlier launch would have."""
    store = Store(pytest.fail, today=lambda: day)
    game = store.begin(course)
    for event in moves:
        game.append(event)
    finish(game)
    store.close()
    return game.state


@pytest.fixture
def open_records(launch):
    def open_records(calendar=lambda: TODAY, **options):
        player = launch(calendar=calendar, **options)
        player.press(player.app.words("records.title"))
        assert player.screen == "Records"
        return player

    return open_records


def after(player, text):
    texts = player.texts()
    return texts[texts.index(text) + 1]


def days(player):
    widgets = player.app.screen.widgets
    return {widget.day: widget for widget in widgets if hasattr(widget, "day")}


def test_each_rule_has_its_own_figures_and_spread_of_results(open_records):
    round_played = eight_under()
    keep(round_played.state.course, moves=round_played.events[1:])
    player = open_records()
    figures = ("Fewest strokes", "Best round", "Holes finished", "Holes cleared")
    assert [after(player, name) for name in figures] == ["−2", "37", "9", "1"]
    assert [after(player, name) for name in ("Hole in one", "Par", "+4 or more")] == ["1", "2", "0"]
    player.press("King stops")
    assert [after(player, name) for name in figures] == ["–", "–", "0", "0"]


def test_the_calendar_tells_on_time_from_late_and_shows_the_streak(open_records):
    for number in (4, 5):
        keep(daily_course(date(2027, 1, number)), date(2027, 1, number))
    keep(daily_course(date(2027, 1, 2)))
    player = open_records()
    stamps = {day.day: cell.stamp for day, cell in days(player).items() if cell.stamp}
    assert stamps == {2: "records.late", 4: "records.on-time", 5: "records.on-time"}
    assert {"January 2027", "2-day streak"} <= set(player.texts())


def test_a_past_daily_is_played_from_the_calendar_and_then_marked_late(open_records):
    player = open_records()
    player.press("Previous month")
    player.press("2026-12-31")
    player.wait(lambda: player.screen == "Table")
    assert player.state.course == daily_course(date(2026, 12, 31))
    finish(player.app.game)
    player.app.home()
    player.press("Records")
    player.keys("Prior")
    assert days(player)[date(2026, 12, 31)].stamp == "records.late"


def test_a_day_to_come_cannot_be_played_until_it_comes(open_records):
    today, tomorrow = [TODAY], TODAY + timedelta(days=1)
    player = open_records(calendar=lambda: today[0])
    player.click(days(player)[tomorrow].rect)
    player.keys("Next")
    player.settle()
    assert player.screen == "Records" and "January 2027" in player.texts()
    today[0] = tomorrow
    player.window.on_update(1)
    player.press(tomorrow.isoformat())
    player.wait(lambda: player.screen == "Table")
    assert player.state.course.daily == tomorrow


def test_past_games_are_paged_newest_first_and_reopening_one_counts_nothing_twice(open_records):
    states = [keep(Course.of_deal(deal, Rule.WRAP)) for deal in range(1, 9)]
    player = open_records()
    player.press("Past games")
    assert after(player, "1–6") == "Deal 8 · A·K wrap"
    player.press("Older games")
    assert after(player, "7–8") == "Deal 2 · A·K wrap"
    player.press("Deal 1 · A·K wrap")
    player.settle()
    assert (player.screen, player.state) == ("Result", states[0])
    assert player.app.store.records().rules[Rule.WRAP].played == 8


def test_enter_held_on_the_last_page_of_past_games_stays_on_the_screen(open_records):
    for deal in range(1, 8):
        keep(Course.of_deal(deal))
    player = open_records()
    player.keys("Right", "Right", "Return", "Tab", "Return", "Return", "Return")
    assert player.screen == "Records" and "7–7" in player.texts()


def test_the_keyboard_alone_picks_a_day_in_a_korean_portrait_window(open_records):
    player = open_records(language="ko")
    player.resize(430, 700)
    player.keys("Right", "Return")
    assert "2027년 1월" not in player.texts()
    player.keys("Left", "Return")
    assert "2027년 1월" in player.texts()
    player.keys("Tab", "Tab", "Tab", "Down", "Left")
    day = player.app.screen.focused.day
    player.keys("Return")
    player.wait(lambda: player.screen == "Table")
    assert player.state.course.daily == day


def test_with_no_games_the_list_says_so(open_records):
    player = open_records()
    player.press("Past games")
    assert "Nothing yet. Finish a hole, and it shows here." in " ".join(player.texts())
