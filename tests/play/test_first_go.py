"""Every route to a stock's order ends the first go, and nothing else does."""

import pytest
from msgspec.structs import replace

from golf_core import Course, Rule, read_replay, replay_file
from golf_play import SameAs, commands
from golf_play.compat import requests as earlier
from golf_play.replay import Whose
from golf_play.views import Press, Remember, Sheet, ShowReplay
from support.games import best_moves, code_of, finish_hole, first_legal_moves, game_of
from support.golfers import CLEAR, DAILY, HOLES, POOR, ROUND, TODAY, action, again, sent

CODE = code_of(DAILY, CLEAR)
DRAWN = POOR[: POOR.index("d") + 1]
# What a player does elsewhere, before the daily or in the middle of it.
LOOKS = {
    "a friend's replay": lambda me: me.ask(commands.Watch(CODE, sure=True)),
    "a replay's steps": lambda me: me.ask(commands.Review(CODE)),
    "the caddie's view": lambda me: me.player.ask(commands.CaddieView(CODE, 0), print, print),
    "the best line": lambda me: me.ask(commands.ReviewLine(code_of(DAILY, ""), 0, Whose.BEST)),
    "try from here": lambda me: me.ask(commands.TryFrom(CODE, 0, 3)),
    "a broadcast of the daily": lambda me: me.ask(commands.SawStock(daily=TODAY)),
    "a broadcast of its cards": lambda me: me.ask(commands.SawStock(cards=DAILY.board.cards[:36])),
    "a shared page": lambda me: me.ask(commands.SawStock(code=CODE)),
    "its number, drawn from": lambda me: me.deal(DAILY.deal, "d"),
    "its number, with a hint": lambda me: me.deal(DAILY.deal, "h"),
    "its number under another rule": lambda me: me.deal(DAILY.deal, "d", Rule.WRAP),
    "its cards typed by hand": lambda me: me.ask(
        commands.Begin(Course.of_board(DAILY.board))
    ).draw(),
}
# What a player asks about the daily while it is in hand.
PEEKS = [commands.Watch(sure=True), commands.Review(), commands.ReviewPage(False), earlier.Best()]


def first_goes(me):
    return sum(rule.first_goes.played for rule in me.progress().rules.values())


def is_first_go(me):
    said = "first-go" in me.badges(), "First go" in me.message(), me.player.stakes().first_go
    assert len(set(said)) == 1
    return said[0]


@pytest.mark.parametrize("look", LOOKS)
def test_a_look_before_the_game_ends_the_first_go(me, look):
    LOOKS[look](me)
    me.restart()
    me.daily()
    assert (me.player.stakes().first_go, me.player.stakes().costly) == (False, ())
    me.play(CLEAR)
    assert not is_first_go(me) and first_goes(me) == 0


@pytest.mark.parametrize("look", LOOKS)
def test_a_look_during_the_game_ends_it_too_and_is_logged_as_one_hint(me, look):
    me.daily(DRAWN)
    LOOKS[look](me)
    me.restart()
    me.daily()
    assert me.daily(POOR[len(DRAWN) :]).hole.hints == 1
    assert not is_first_go(me)
    assert read_replay(replay_file(me.player.game.events)).state.at_first_go is None


@pytest.mark.parametrize("peek", PEEKS, ids=lambda peek: type(peek).__name__)
def test_a_review_so_far_is_logged_at_once(me, peek):
    me.daily(DRAWN)
    me.ask(peek)
    assert me.state.hole.hints == 1
    me.play(POOR[len(DRAWN) :])
    assert not is_first_go(me)


@pytest.mark.parametrize(
    ("before", "stands"), [("", True), ("h", False), (DRAWN + again(DRAWN), False)]
)
def test_a_hint_or_a_draw_taken_back_ends_it(me, before, stands):
    me.daily(before + POOR)
    assert is_first_go(me) is stands


def test_plays_taken_back_show_nothing_new(me):
    plays = best_moves(2).partition("d")[0]
    me.deal(2, plays + "ur")
    me.player.game.restart()
    assert me.player.stakes().costly == ("hint",)
    me.play(best_moves(2))
    assert plays and is_first_go(me) and not me.state.unaided
    assert me.progress().rules[Rule.STANDARD].unaided.played == 0


def test_a_restart_after_a_draw_ends_it(me):
    me.daily(DRAWN)
    assert me.player.stakes().costly == ("hint", "undo", "restart")
    me.player.game.restart()
    me.play(POOR)
    assert not is_first_go(me)


def test_the_same_cards_opened_but_never_drawn_from_cost_nothing(me):
    me.deal(DAILY.deal)
    me.daily(POOR)
    assert is_first_go(me)


def test_a_deal_typed_a_second_time_is_no_first_go(me):
    me.deal(2, first_legal_moves(2))
    me.deal(2, best_moves(2))
    assert "first-go" not in me.badges() and first_goes(me) == 1
    assert "Cleared on try 2" in me.message()


def test_nothing_done_after_the_finish_changes_it(me):
    me.daily(POOR)
    me.ask(commands.Watch())
    me.play(again(POOR) + "h" + CLEAR)
    assert me.report().first.text == "Your first go was 11 strokes."
    assert (me.board(), me.board(finishes="best")) == ([("1", "You", "11")], [("1", "You", "−1")])
    assert me.rows(finishes="best")[0].detail.endswith(f"Try 2 · {len(POOR)} undos · 1 hint")


def test_a_round_has_a_first_go_only_if_all_nine_holes_do(golfer):
    for help, place in (("", "1"), ("h", "–")):
        me = golfer()
        me.round([*HOLES[:8], help + HOLES[8]])
        assert me.board(ROUND) == [(place, "You", "37")]


def test_reviewing_an_earlier_hole_of_a_round_spares_the_one_in_play(me):
    me.round([HOLES[0], "d"])
    assert me.ask(commands.Watch(hole=0)) == ShowReplay(code_of(ROUND, HOLES[0]), 0)
    assert me.player.stakes().first_go


def test_a_hole_that_was_drawn_from_on_another_device_is_no_first_go_here(golfer):
    phone, desk = golfer(), golfer()
    id = phone.round([HOLES[0], "d"]).start.id
    desk.import_(phone.export())
    desk.ask(commands.TakeUp(id))
    desk.play(HOLES[1])
    assert not desk.player.stakes().first_go


def test_of_first_goes_on_two_devices_the_earlier_stands(golfer):
    phone, desk = golfer(), golfer()
    desk.daily(CLEAR[:-1])
    phone.daily(POOR)
    desk.play(CLEAR[-1])
    phone.exchange(desk)
    assert phone.board() == desk.board() == [("1", "You", "11")]


def test_the_player_is_warned_before_a_replay_costs_it_and_may_turn_that_off(me):
    watch = action(me.read(sent(DAILY, CLEAR, "Al")), "Watch the replay")
    warning = me.ask(watch)
    assert isinstance(warning, Sheet) and warning.again is None
    me.daily()
    assert me.player.stakes().first_go
    go_on = action(warning, "Watch anyway")
    assert warning.actions[-1].does == Remember(go_on, warn_first_go=False)
    me.profile = replace(me.profile, warn_first_go=False)
    assert me.ask(watch) == ShowReplay(CODE)


def test_there_is_no_warning_once_nothing_is_at_stake(me):
    me.daily("h")
    assert me.ask(commands.Watch(CODE)) == ShowReplay(CODE)


@pytest.mark.parametrize("button", ["hint", "undo", "restart"])
def test_a_warning_at_the_table_leads_on_to_the_press(me, button):
    assert me.player.warning(Press(button)).actions[1].does == Press(button)


def test_a_replay_files_first_go_comes_from_its_log_and_an_older_codes_from_its_counts(me):
    line = best_moves(2)
    game = game_of(2, line[0] + "u" + line)
    me.read(replay_file(game.events).decode())
    me.read(
        sent(2, line[0] + "u" + first_legal_moves(2), "Al"), sent(2, first_legal_moves(2), "Bo")
    )
    assert [row[:2] for row in me.board(2)] == [("1", "Friend"), ("2", "Bo"), ("–", "Al")]


def test_a_replay_file_that_was_tried_again_is_one_friend_with_two_finishes(me):
    me.read(replay_file(game_of(DAILY, POOR + again(POOR) + CLEAR).events).decode())
    assert me.board() + me.board(finishes="best") == [("1", "Friend", "11"), ("1", "Friend", "−1")]


@pytest.mark.slow
def test_bettering_my_first_game_after_a_second_on_its_cards_leaves_the_handicap_alone(me):
    first = me.deal(2, first_legal_moves(2)).start.id
    me.workers.finish()
    handicap = me.progress().handicap
    finish_hole(me.ask(SameAs(code_of(2, ""), again=True)))
    me.ask(commands.TakeUp(first))
    me.play(again(first_legal_moves(2)) + best_moves(2))
    me.ask(commands.ShowRecords("progress"))
    me.workers.finish()
    assert me.progress().handicap == handicap and handicap.holes == 1
