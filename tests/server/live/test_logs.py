"""The protocol's logic, with no socket."""

from datetime import date, timedelta
from functools import partial
from itertools import accumulate

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import astuple

from golf_core import Course, GolfError, NextHole, Rule, Started, apply, fold, spectator_view
from golf_live.messages import AskHistory
from golf_server.hub import Stretch, Summary
from golf_server.live.dailies import daily_near
from golf_server.live.published_log import PublishedLog
from golf_server.live.watched_log import PAGE, WatchedLog
from golf_solver import daily_course
from support.games import eight_under, game_of

ROUND = eight_under().events
VIEWS = list(map(spectator_view, accumulate(ROUND[1:], apply, initial=fold(ROUND[:1]))))
TODAY = date(2026, 12, 25)
LOG, OTHER_LOG = game_of(1, "dddd").events, game_of(2, "ddddd").events


def published(events, number=1, after=None):
    log = PublishedLog(max_events=1000)
    if after:
        log.come_after(after)
    log.begin(number, len(events) - 1)
    log.add(events)
    return log


def test_nothing_is_due_until_the_publisher_has_caught_up():
    log = PublishedLog(max_events=1000)
    log.begin(1, seq=4)
    log.add(LOG[:4])
    assert log.next_stretch() is None
    log.add(LOG[4:])
    assert log.next_stretch() == Stretch(1, LOG)
    assert log.next_stretch() is None


@pytest.mark.parametrize(
    ("events", "asked", "number"),
    [
        (LOG, 5, 5),  # a reconnect
        (LOG, 2, 5),  # a reconnect by a publisher that has lost count
        (LOG, 9, 9),
        (LOG[:2], 5, 6),  # the same game, but behind what was shown
        (OTHER_LOG, 5, 6),
        (OTHER_LOG, 1, 6),
    ],
)
def test_a_game_is_numbered_so_that_the_pair_does_not_fall(events, asked, number):
    assert published(events, asked, after=Stretch(5, LOG[:3])).next_stretch().game == number


def test_a_hub_that_has_lost_the_log_is_given_all_of_it_again():
    log = published(LOG[:3])
    log.next_stretch()
    log.confirm(Summary(game=1, end=3))
    log.add(LOG[3:])
    assert log.next_stretch() == Stretch(1, LOG[3:])
    log.confirm(Summary())
    assert log.next_stretch() == Stretch(1, LOG)


def test_a_game_past_the_limit_is_refused_before_its_events_are_read():
    with pytest.raises(GolfError, match="at most 1,000 events"):
        PublishedLog(max_events=1000).begin(1, seq=1000)


@given(st.lists(st.tuples(st.integers(1, 3), st.integers(0, 30), st.integers(1, 60))))
def test_stretches_in_any_order_give_only_right_views_that_move_forward(spans):
    log = WatchedLog()
    stretches = [Stretch(game, ROUND[start : start + length]) for game, start, length in spans]
    frames = [frame for stretch in stretches for frame in log.take(stretch)]
    pairs = [(frame.game, frame.seq) for frame in frames]
    assert pairs == sorted(set(pairs))
    assert all(frame.view == VIEWS[frame.seq] for frame in frames)


def test_another_game_under_the_same_number_replaces_the_table():
    log = WatchedLog()
    log.take(Stretch(1, LOG))
    assert log.take(Stretch(1, OTHER_LOG))[-1].view == spectator_view(fold(OTHER_LOG))


def test_a_history_page_holds_the_views_just_before_the_place_asked():
    log = WatchedLog()
    log.take(Stretch(1, ROUND))
    for before in [*range(0, len(ROUND) + 60, 7), PAGE, 2 * PAGE, len(ROUND)]:
        page, end = log.history(AskHistory(1, before)), min(before, len(ROUND))
        assert page.first == max(0, end - PAGE)
        assert list(page.views) == VIEWS[page.first : end]
        assert log.history(AskHistory(2, before)).views == ()


def test_a_rounds_last_frame_says_where_its_holes_begin_and_what_they_came_to():
    game = eight_under()
    game.undo(), game.hint(), game.redo()
    [frame] = WatchedLog().take(Stretch(1, game.events))
    starts = [game.events[seq] for seq in frame.holes]
    assert [type(event) for event in starts] == [Started, *[NextHole] * 8]
    longest = max(hole.longest_run for hole in game.state.holes)
    assert astuple(frame.view.totals) == (longest, 1, 1) and longest > frame.view.longest_run
    assert not any(view.totals for view in VIEWS[:-1])


def daily_shown(log, course, number=1, **start):
    return log.take(Stretch(number, game_of(course, "d", **start).events))[-1].view.daily


@pytest.mark.parametrize("days", [-7, 0, 1])
def test_a_daily_is_known_by_its_cards_however_they_are_reached(days):
    day = TODAY + timedelta(days)
    daily = daily_course(day)
    for course in (daily, daily.hole(0), Course.of_board(daily.board, Rule.WRAP)):
        assert daily_shown(WatchedLog(partial(daily_near, TODAY)), course, practice=True) == day
    assert daily_shown(WatchedLog(partial(daily_near, TODAY)), daily.deal + 1) is None


def test_an_old_daily_stays_covered_through_try_from_here():
    log, daily = WatchedLog(partial(daily_near, TODAY)), daily_course(date(2025, 1, 1))
    assert daily_shown(log, daily) == daily_shown(log, daily.hole(0), 2) == daily.daily
