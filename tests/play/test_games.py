"""Opening, continuing and counting games."""

from datetime import UTC, date, datetime

import pytest
from msgspec.structs import replace

from golf_core import GolfError, Position, Rule, deal_board, read_code
from golf_play import NewDeal, NewRound, commands
from golf_play.caddie import consult
from golf_play.trouble import Trouble
from golf_play.views import Calendar, Figures, Headline, Note, Pending, Press, Scorecard
from golf_solver import solve
from support.games import best_moves, code_of, finish_hole, first_legal_moves
from support.golfers import (
    CLEAR,
    DAILY,
    HOLES,
    POOR,
    ROUND,
    TODAY,
    action,
    again,
    block,
    rows_of,
    sent,
)


def calendar_day(me, day):
    return block(me.ask(commands.ShowRecords("calendar")), Calendar).days[day - 1]


def test_a_clear_that_is_undone_and_finished_worse_stays_the_record(me):
    me.daily(CLEAR + again(CLEAR) + POOR)
    report = me.report()
    assert (report.score.strokes, report.best.strokes) == (11, -1)
    assert report.next_daily == "Next daily in 12 h 0 min"
    assert read_code(report.message.text).state.position.strokes == -1
    me.restart()
    assert (me.standard().played, me.standard().cleared, me.standard().best) == (1, 1, -1)


def test_after_try_again_every_way_in_reaches_the_result_that_counts(me):
    me.daily(CLEAR)
    me.player.game.restart()
    me.restart()
    ways = {
        me.ask(commands.ShowStart()).today.does,
        calendar_day(me, 25).does,
        rows_of(me.ask(commands.ShowRecords("games")))[0].does,
    }
    (way,) = ways
    assert block(me.ask(way), Headline).text == "Hole in one"
    assert [game.id for game in me.continuations()] == [way.game]


def test_a_result_that_has_no_table_can_be_tried_again(me):
    id = me.daily(POOR).start.id
    assert rows_of(me.ask(commands.ShowMore(id)))[0].does == Press("restart", id)


def test_a_result_has_one_next_step_and_three_others_and_repeats_nothing(me):
    me.read(sent(DAILY, CLEAR, "Al"))
    me.daily(POOR)
    sheet = me.ask(commands.ShowResult())
    assert [each.label for each in sheet.actions] == ["Share result", "Review", "Home", "More"]
    assert [each.style for each in sheet.actions] == ["primary", "plain", "plain", "plain"]
    headline = block(sheet, Headline)
    assert (headline.text, headline.about) == ("6 over par", "11 strokes · Par 5")
    assert rows_of(sheet)[0].title == "Al wins by 12 strokes"
    assert str(DAILY.deal) not in sheet.title
    assert [each.label for each in block(me.ask(commands.ShowMore()), Figures).figures] == [
        "Best possible"
    ]


@pytest.mark.slow
def test_the_caddies_sentence_is_pending_and_then_arrives_with_the_handicap(me):
    me.daily(POOR)
    views = []
    me.player.ask(commands.ShowResult(), views.append, pytest.fail, views.append)
    assert (
        block(views[0], Pending) and "choices" not in action(views[0], "Share result").message.text
    )
    me.workers.finish()
    assert block(views[1], Note).tone == "caddie" and not block(views[1], Pending)
    cost = f"My choices cost {me.progress().handicap.value}"
    assert cost in action(views[1], "Share result").message.text
    assert [job.function for job in me.workers.started].count(consult) == 1


def test_a_sealed_hole_counts_as_it_stood_and_the_result_warns_of_that(me):
    me.round([HOLES[0] + again(HOLES[0]) + first_legal_moves(ROUND.hole(0))])
    assert "Going on counts this finish" in me.report().best.text
    assert me.standard().best == 3
    sealed = me.play("/").sealed[0].position.strokes
    assert me.standard().best == sealed > 3


def test_a_scorecards_totals_are_of_the_same_holes(me):
    me.round(HOLES[:4])
    card = block(me.ask(commands.ShowResult()), Scorecard)
    assert (card.total_par, card.lines[0].total, card.lines[0].to_par) == (20, "12", "−8")


def test_a_new_game_displaces_none_with_a_move_in_it(me):
    ids = [me.round(HOLES[:1]).start.id]
    for _ in range(3):
        me.ask(NewRound(Rule.STANDARD))
        ids.append(me.play("d").start.id)
    me.ask(NewDeal(Rule.WRAP))
    ids.append(me.ask(NewDeal(Rule.WRAP)).state.start.id)
    me.restart()
    assert [game.id for game in me.continuations()] == ids[::-1]
    assert me.ask(commands.TakeUp(ids[0])).state.hole.finished


def test_one_deal_under_two_rules_is_two_rows_that_are_told_apart_and_current(me):
    me.deal(1, "d4")
    me.deal(1, "d", Rule.WRAP)
    assert [(game.title, game.progress) for game in me.continuations()] == [
        ("Single hole · A·K wrap", "35 cards left"),
        ("Single hole · Standard", "34 cards left"),
    ]


@pytest.mark.parametrize("moment", [datetime(2026, 12, 25, 11), datetime(1970, 1, 1)])
def test_a_clock_that_goes_back_keeps_the_order_of_continue(me, clock, moment):
    ids = [me.deal(1, "d").start.id]
    clock.now = moment.replace(tzinfo=UTC)
    for deal in (2, 3):
        me.restart()
        ids.append(me.deal(deal, "d").start.id)
    me.deal(4, first_legal_moves(4))
    assert [game.id for game in me.continuations()] == ids[::-1]
    assert me.import_(me.export()).damaged == 0


def test_yesterdays_daily_leads_continue_while_it_can_save_the_streak(me, clock):
    daily = me.daily().start.id
    assert me.continuations() == ()  # It has a button of its own.
    clock.pass_(days=1)
    me.daily(day=clock.now.date())
    me.ask(NewDeal(Rule.STANDARD))
    first = me.continuations()[0]
    assert (first.id, first.saves_streak) == (daily, True)
    me.ask(commands.TakeUp(daily))
    me.play(POOR)
    assert me.report().badges[-1].text == "1-day streak"


def test_a_late_daily_says_so_and_the_calendar_shows_scores_and_days_begun(me, clock):
    clock.pass_(days=2)
    me.daily(day=clock.now.date())
    me.daily(POOR)
    assert "late" in me.badges()
    days = [calendar_day(me, day) for day in range(25, 29)]
    assert [day.state for day in days] == ["late", "open", "begun", "future"]
    assert (days[0].score.text, days[-1].does) == ("11", None)


def test_the_best_streak_outlasts_the_streak(me, clock):
    for gap in (0, 1, 1, 3):
        clock.pass_(days=gap)
        me.daily(day=clock.now.date())
        finish_hole(me.player.game)
    assert (me.progress().records.streak, me.progress().best_streak) == (1, 3)


def test_a_numbered_deal_is_continued_until_it_is_finished(me):
    begun = me.deal(1, "d")
    me.deal(2)
    me.restart()
    assert me.deal(1) == begun
    me.play("u" + first_legal_moves(1))
    assert me.deal(1).seq == 0


def test_the_deal_after_a_clearable_one_is_clearable_even_after_a_restart(me):
    state = me.ask(NewDeal(Rule.KING_STOP, clearable=True)).state
    for _ in range(3):
        me.restart()
        finish_hole(me.ask(commands.TakeUp(state.start.id)))
        state = me.ask(action(me.ask(commands.ShowResult()), "Next deal")).state
        assert solve(Position.opening(deal_board(state.course.deal), "king-stop")).clearable


def test_a_round_ends_with_the_rounds_own_figures(me):
    longest = max(hole.longest_run for hole in me.round(["du" + HOLES[0], *HOLES[1:]]).holes)
    score = me.report().score
    assert (score.headline, score.about) == ("8 under par", "37 strokes · Par 45")
    assert me.badges()["longest-run"] == f"Longest run {longest}"
    assert me.state.hole.longest_run < longest


def test_only_beating_the_records_is_a_new_record(me):
    for deal, moves, is_record in ((2, best_moves(2), True), (1, first_legal_moves(1), False)):
        me.deal(deal, moves)
        assert ("new-record" in me.badges()) is is_record
    me.deal(2, best_moves(2))
    assert "new-record" not in me.badges()


def test_practice_and_a_daily_after_tomorrows_count_for_nothing(me):
    me.ask(commands.TryFrom(code_of(DAILY, CLEAR), 0, len(CLEAR) - 1))
    me.play(CLEAR[-1])
    assert list(me.badges()) == ["practice", "longest-run"]
    me.daily("d", date(2026, 12, 27))
    assert me.daily(day=date(2026, 12, 27)).seq == 0
    finish_hole(me.player.game)
    assert (me.standard().played, me.continuations()) == (0, ())
    with pytest.raises(GolfError) as refusal:
        me.ask(commands.TryFrom(code_of(DAILY, CLEAR), 1, 0))
    assert refusal.value.cause is Trouble.NO_SUCH_POSITION


def test_past_games_stay_in_the_order_of_their_first_finish_and_never_count_twice(me):
    first = me.deal(2, first_legal_moves(2)).start.id
    me.round(HOLES[:2])
    me.ask(commands.TakeUp(first))
    me.play(again(first_legal_moves(2)) + best_moves(2) + "ur")
    rows = rows_of(me.ask(commands.ShowRecords("games")))
    assert [(row.title, row.detail, row.score.text) for row in rows] == [
        ("Round 2 · Standard", "2026-12-25 · 1 under par · after 2 holes", "9"),
        ("Deal 2 · Standard", "2026-12-25 · Hole in one", "−5"),
    ]
    assert me.standard().played == 3


def test_while_live_no_view_names_the_deal(me):
    me.deal(4242, first_legal_moves(4242))
    me.read(sent(4242, best_moves(4242), "Al"))
    assert me.player.report(me.state, live=True).title == "Single hole · Standard"
    me.profile = replace(me.profile, live=True)
    me.play("u")
    titles = [game.number for game in me.continuations()]
    for command in (commands.ShowRecords("games"), commands.ShowFriends()):
        titles += [row.title for row in rows_of(me.ask(command))]
    assert len(titles) == 3 and "4242" not in "".join(titles)


def test_the_start_screen_says_when_friends_have_played_a_daily_that_i_have_not(me, clock):
    me.read(sent(DAILY, CLEAR, "Al"), sent(DAILY, POOR, "Bo"))
    assert me.ask(commands.ShowStart()).today.friends == "2 friends have played"
    clock.pass_(days=1)
    missed = me.ask(commands.ShowStart()).missed
    assert (missed.label, missed.does.day) == ("2 friends have played the daily of 25 Dec", TODAY)
    me.daily(POOR)
    assert me.ask(commands.ShowStart()).missed is None
