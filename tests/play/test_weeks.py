"""The week: Monday to Sunday, on first goes."""

from datetime import date, timedelta

from golf_play import commands
from golf_play.friends.weeks import MISSED_DAY, WORST_DAY
from golf_play.views import Headline, Rows
from golf_solver import daily_course
from support.games import best_moves, finish, game_of, moves_of
from support.golfers import CLEAR, DAILY, POOR, TODAY, action, block, rows_of, sent

THURSDAY, LAST_SUNDAY = TODAY - timedelta(1), date(2026, 12, 20)


def cleared(day, nickname, help=""):
    return sent(daily_course(day), help + best_moves(daily_course(day)), nickname)


def totals(me, **week):
    rows = rows_of(me.ask(commands.ShowWeek(**week)))
    return [(row.place, row.title, row.score.text) for row in rows]


def test_skipping_a_day_never_beats_playing_it_however_badly(me, clock):
    dreadful = moves_of(finish(game_of(DAILY, "d" * 16)))
    me.read(sent(DAILY, dreadful, "Al"), sent(DAILY, "h" + CLEAR, "Bo"), cleared(THURSDAY, "Cy"))
    clock.pass_(days=1)
    friday = {row.title: row.cells[4].text for row in rows_of(me.ask(commands.ShowWeek()))}
    assert friday == {"Al": str(WORST_DAY), "Bo": str(WORST_DAY), "Cy": str(MISSED_DAY)}


def test_a_day_is_not_charged_until_it_is_over(me, clock):
    me.read(cleared(THURSDAY, "Al"), cleared(THURSDAY, "Bo"), sent(DAILY, POOR, "Al"))
    assert [row[:2] for row in totals(me)] == [("1", "Al"), ("1", "Bo")]
    clock.pass_(days=1)
    assert [row[:2] for row in totals(me)] == [("1", "Al"), ("2", "Bo")]


def test_today_counts_once_everybody_has_played(me):
    me.read(sent(DAILY, CLEAR, "Al"))
    me.daily(POOR)
    assert totals(me) == [("1", "Al", "−1"), ("2", "You", "11")]


def test_hints_win_no_week_but_show_among_the_best_finishes(me):
    me.read(sent(DAILY, "h" + CLEAR, "Al"), sent(DAILY, POOR, "Bo"))
    assert totals(me) == [("1", "Bo", "11"), ("2", "Al", str(WORST_DAY))]
    best = rows_of(me.ask(commands.ShowWeek(finishes="best")))[0]
    assert (best.title, best.cells[4].text, best.cells[4].faint) == ("Al", "−1", True)


def test_a_week_ends_on_sunday_with_a_winner_who_stays_and_can_be_shared(me, clock):
    me.read(cleared(LAST_SUNDAY, "Al"), cleared(LAST_SUNDAY, "Bo", "h"), sent(DAILY, POOR, "Bo"))
    this = me.ask(commands.ShowWeek())
    assert (block(this, Headline).text, block(this, Headline).about) == (
        "This week",
        "21 Dec – 27 Dec",
    )
    assert [row.title for row in block(this, Rows).rows] == ["Bo"]
    (earlier,) = this.blocks[-1].rows
    assert (earlier.title, earlier.detail) == ("14 Dec – 20 Dec", "Al won the week")
    shared = action(me.ask(earlier.does), "Share the week").message.text
    assert "🏆 Al won the week" in shared.splitlines()
