"""Opening, continuing and counting games: the same through the store and through a session."""

from datetime import date

import pytest

from golf_core import Course, Position, deal_board, read_code, scorecard
from golf_solver import daily_course, solve
from support.front_ends import Refused
from support.games import best_moves, code_of, eight_under, first_legal_moves, game_of, moves_of

TODAY = date(2026, 12, 25)
DAILY = daily_course(TODAY)
CLEAR, POOR = best_moves(DAILY), first_legal_moves(DAILY)
CLEARED = game_of(DAILY, CLEAR).state.position.strokes
ROUND, HOLES = Course.of_round(2), moves_of(eight_under()).split("/")


def standard(player):
    return player.ask("progress")["records"]["rules"]["standard"]


def continuations(player):
    return player.ask("start-page")["continuations"]


def badges(player):
    return {badge["kind"]: badge["text"] for badge in player.ask("report")["badges"]}


def shared_strokes(report):
    return scorecard(read_code(report["message"]["text"]).state).strokes


def play_round(player, holes):
    player.open("same-as", code=code_of(ROUND, ""))
    return player.play("/".join(holes))


def test_a_clear_that_is_undone_and_finished_worse_stays_the_record(me):
    me.open("new-daily", day=TODAY)
    me.play(CLEAR + "u" * len(CLEAR) + POOR)
    report = me.ask("report")
    assert (report["score"]["strokes"], report["best"]["strokes"]) == (11, CLEARED)
    assert read_code(report["best"]["code"]).state.unaided
    assert shared_strokes(report) == CLEARED
    me.restart()
    assert standard(me).items() >= {"played": 1, "cleared": 1, "best": CLEARED}.items()
    assert me.ask("start-page")["today"]["strokes"] == CLEARED


def test_a_daily_tried_again_keeps_the_first_try_and_the_best(me):
    me.open("new-daily", day=TODAY)
    me.play(POOR)
    report = me.ask("report")
    assert (report["again"]["kind"], report["first"]) == ("restart", None)
    assert report["next_daily"] == "Next daily in 12 h 0 min"
    me.play("u" * len(POOR) + CLEAR)
    report = me.ask("report")
    assert (report["first"]["text"], report["best"]) == ("First try: 11 strokes", None)
    progress = me.ask("progress")["rules"]["standard"]
    assert (progress["average"], progress["unaided"]["best"]) == (CLEARED, 11)


def test_a_sealed_hole_counts_as_it_stood_and_the_result_warns_of_that(me):
    worse = first_legal_moves(ROUND.hole(0))
    play_round(me, [HOLES[0] + "u" * len(HOLES[0]) + worse])
    assert "Going on counts this finish" in me.ask("report")["best"]["text"]
    assert standard(me)["best"] == 3
    sealed = me.play("/").sealed[0].position.strokes
    assert standard(me)["best"] == sealed > 3


@pytest.mark.parametrize(
    ("here", "there", "said"),
    [(POOR, CLEAR, "improved by the file: 1"), (CLEAR, POOR, "keep their better finish here: 1")],
    ids=["better", "worse"],
)
def test_of_two_finishes_of_a_daily_an_import_keeps_the_better(new_player, here, there, said):
    me, other = new_player(), new_player()
    for player, moves in ((me, here), (other, there)):
        player.open("new-daily", day=TODAY)
        player.play(moves)
    assert said in me.ask("import-records", other.browser.ask("export-records"))["text"]
    assert shared_strokes(me.ask("report")) == CLEARED
    assert me.ask("start-page")["today"]["strokes"] == CLEARED
    me.open("new-daily", day=TODAY)
    assert me.ask("report")["score"]["strokes"] == CLEARED
    assert standard(me)["played"] == 1


def test_a_new_game_displaces_none_with_a_move_in_it(me):
    ids = [play_round(me, HOLES[:1]).start.id]
    for _ in range(3):
        me.open("new-round", rule="standard")
        ids.append(me.play("d").start.id)
    me.open("new-deal", rule="wrap")
    ids.append(me.open("new-deal", rule="wrap").start.id)
    me.restart()
    assert [game["id"] for game in continuations(me)] == ids[::-1]
    assert me.take_up(ids[0]).hole.finished


def test_yesterdays_daily_leads_continue_while_it_can_save_the_streak(me, clock):
    daily = me.open("new-daily", day=TODAY).start.id
    assert continuations(me) == []  # It has a button of its own.
    clock.pass_(days=1)
    me.open("new-daily", day=clock.now.date())
    me.open("new-deal", rule="standard")
    first = continuations(me)[0]
    assert (first["id"], first["saves_streak"]) == (daily, True)
    me.take_up(daily)
    me.play(POOR)
    assert badges(me)["streak"] == "1-day streak"


def test_a_late_daily_says_so_and_the_calendar_shows_scores_and_days_begun(me, clock):
    clock.pass_(days=2)
    me.open("new-daily", day=clock.now.date())
    me.open("new-daily", day=TODAY)
    me.play(POOR)
    assert "late" in badges(me)
    assert me.ask("progress")["days"] == [
        {"day": "2026-12-25", "strokes": 11, "mark": "double-square", "late": True},
        {"day": "2026-12-27", "strokes": None, "mark": None, "late": False},
    ]


def test_the_best_streak_outlasts_the_streak(me, clock):
    for gap in (0, 1, 1, 3):
        clock.pass_(days=gap)
        me.play(first_legal_moves(me.open("new-daily", day=clock.now.date()).course))
    progress = me.ask("progress")
    assert (progress["records"]["streak"], progress["best_streak"]) == (1, 3)


def test_a_numbered_deal_is_continued_until_it_is_finished(me):
    me.open("new-deal", rule="standard", number=1)
    begun = me.play("d")
    me.open("new-deal", rule="standard", number=2)
    me.restart()
    assert me.open("new-deal", rule="standard", number=1) == begun
    me.play("u" + first_legal_moves(1))
    assert me.open("new-deal", rule="standard", number=1).seq == 0


def test_the_deal_after_a_clearable_one_is_clearable_even_after_a_restart(me):
    state = me.open("new-deal", rule="king-stop", clearable=True)
    for _ in range(3):
        me.restart()
        me.take_up(state.start.id)
        me.play(first_legal_moves(state.course))
        state = me.grant(me.ask("report")["onward"]["wish"])
        assert solve(Position.opening(deal_board(state.course.deal), "king-stop")).clearable


def test_a_round_ends_with_the_rounds_own_figures(me):
    holes = ["du" + HOLES[0], "h" + HOLES[1], *HOLES[2:]]
    longest = max(hole.longest_run for hole in play_round(me, holes).holes)
    score = me.ask("report")["score"]
    assert (score["headline"], score["about"]) == ("8 under par", "37 strokes · Par 45")
    assert [figure["value"] for figure in score["figures"]] == [longest, 1, 1]
    assert me.state.hole.longest_run < longest


def test_only_beating_the_records_is_a_new_record(me):
    for deal, moves, is_record in ((2, best_moves(2), True), (1, first_legal_moves(1), False)):
        me.open("new-deal", rule="standard", number=deal)
        me.play(moves)
        assert ("new-record" in badges(me)) is is_record


def test_practice_and_a_daily_after_tomorrows_count_for_nothing(me):
    me.open("try-from", code=code_of(DAILY, CLEAR), hole=0, moves=len(CLEAR) - 1)
    me.play(CLEAR[-1])
    assert list(badges(me)) == ["practice"]
    me.play(first_legal_moves(me.open("new-daily", day=date(2026, 12, 27)).course))
    assert (standard(me)["played"], continuations(me)) == (0, [])
    with pytest.raises(Refused, match="no_such_position"):
        me.open("try-from", code=code_of(DAILY, CLEAR), hole=1, moves=0)


def test_past_games_are_listed_and_reopen_without_counting_twice(me):
    play_round(me, HOLES[:2])
    me.open("new-deal", rule="standard", number=2)
    me.play(best_moves(2))
    games = me.ask("past-games")["games"]
    assert [(game["title"], game["detail"]) for game in games] == [
        ("Deal 2 · Standard", "2026-12-25 · −5 strokes · Hole in one"),
        ("Round 2 · Standard", "2026-12-25 · 9 strokes · 1 under par · after 2 holes"),
    ]
    me.take_up(games[0]["id"])
    me.play("ur")
    assert standard(me)["played"] == 3


def test_while_live_no_report_names_the_deal(me):
    me.open("new-deal", rule="standard", number=4242)
    me.play(first_legal_moves(4242))
    assert me.ask("report", live=True)["title"] == "Single hole · Standard"
    assert "4242" not in me.ask("past-games", live=True)["games"][0]["title"]


def test_the_handicap_counts_a_first_game_on_its_cards_if_first_finished_unaided(me):
    for deal, help in ((1, ""), (2, "h"), (1, "")):
        me.open("new-deal", rule="standard", number=deal)
        me.play(help + (best_moves(deal) if standard(me)["played"] else first_legal_moves(deal)))
    (code,) = me.ask("progress")["unrated"]
    assert code == code_of(1, first_legal_moves(1))
    me.ask("note-loss", code=code, lost=2.5)
    me.restart()
    progress = me.ask("progress")
    assert (progress["handicap"]["strokes"], progress["unrated"]) == (2.5, [])
