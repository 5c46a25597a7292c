import msgspec
from msgspec.structs import replace

from golf_core import Course, deal_board, player_view, read_code, spectator_view
from support.games import finish, finish_hole, game_of


def test_deals_that_differ_only_in_unseen_stock_look_the_same():
    board = deal_board(1)
    other = replace(board, stock=board.stock[:2] + board.stock[:1:-1])
    views = [spectator_view(game_of(Course.of_board(b), "d4d5u").state) for b in (board, other)]
    assert views[0] == views[1] == spectator_view(game_of(1, "d4d5u").state)


def test_a_spectator_learns_the_deal_after_the_hole_and_the_round_after_the_ninth():
    game = game_of(Course.of_round(77))
    assert not {"deal", "round", "code"} & set(msgspec.to_builtins(spectator_view(game.state)))
    view = spectator_view(finish_hole(game).state)
    assert (view.deal, view.round) == (game.state.hole.deal, None)
    assert read_code(view.code).state.course == Course.of_deal(view.deal)
    view = spectator_view(finish(game).state)
    assert view.round == read_code(view.code).state.course.round == 77


def test_a_players_view_carries_the_table_of_what_goes_on_what():
    view = player_view(game_of(1, "du", "king-stop").state)
    assert (view.goes_on["K"], view.goes_on["5"]) == ("", "46")
    assert (view.deal, view.can_undo, view.can_redo) == (1, False, True)
