import pytest

from golf_core import (
    MAX_EVENTS,
    Course,
    Drew,
    Game,
    Hinted,
    Illegal,
    IllegalMove,
    Move,
    Undid,
    fold,
    spark_size,
)
from support.games import finish, finish_hole, game_of


def test_undo_takes_back_draws_too_and_is_itself_an_event():
    game = game_of(1, "du")
    assert game.state.position == game_of(1).state.position
    assert game.events[-1] == Undid(seq=2)


def test_a_new_move_ends_what_can_be_redone_but_a_hint_does_not():
    assert game_of(1, "d4uuhr").state.hole.undone == ("4",)
    assert game_of(1, "d4uud").state.hole.undone == ()


def test_a_redo_takes_no_undo_back():
    assert game_of(1, "durur").state.hole.undos == 2


def test_restart_keeps_the_deal_counts_one_undo_and_can_be_redone():
    game = game_of(1, "d4d5")
    game.restart()
    assert game.state.position == game_of(1).state.position
    assert (game.state.hole.undos, "".join(game.state.hole.undone)) == (1, "d4d5")


def test_undo_works_on_a_finished_hole():
    game = finish(game_of(1))
    game.undo()
    assert not game.state.finished


def test_the_next_hole_seals_the_last():
    game = finish_hole(game_of(Course.of_round(1)))
    game.next_hole()
    with pytest.raises(IllegalMove, match="nothing to undo"):
        game.undo()


def test_a_hint_shows_until_a_card_moves():
    game = game_of(1)
    game.hint(Move.DRAW, best=6)
    assert game.state.hole.hint == Hinted(seq=1, move=Move.DRAW, best=6)
    game.draw()
    assert game.state.hole.hint is None


def test_runs_are_counted_on_the_moves_that_stand():
    hole = game_of(1, "d4d533157uud").state.hole
    assert (hole.run, hole.longest_run) == (0, 4)


def test_sparks_grow_at_three_five_and_seven():
    assert [spark_size(run) for run in range(9)] == [0, 0, 0, 1, 1, 2, 2, 3, 3]


def test_practice_is_never_unaided():
    assert game_of(1, "d").state.unaided
    assert not game_of(1, "d", practice=True).state.unaided


@pytest.mark.parametrize(
    ("game", "command", "cause"),
    [
        (game_of(1), lambda game: game.play("JD"), Illegal.NOT_EXPOSED),
        (game_of(1), lambda game: game.hint(Move.COLUMN_1), Illegal.NOT_NEIGHBOURS),
        (game_of(1), Game.undo, Illegal.NOTHING_TO_UNDO),
        (game_of(1), Game.redo, Illegal.NOTHING_TO_REDO),
        (game_of(Course.of_round(1)), Game.next_hole, Illegal.HOLE_UNFINISHED),
        (finish(game_of(Course.of_round(1))), Game.next_hole, Illegal.NO_NEXT_HOLE),
        (finish(game_of(1)), Game.hint, Illegal.HOLE_FINISHED),
        (game_of(1, "d"), lambda game: game.append(Drew(seq=1)), Illegal.OUT_OF_ORDER),
        (game_of(1), lambda game: game.append(Drew(seq=2)), Illegal.OUT_OF_ORDER),
    ],
)
def test_an_illegal_command_says_why_and_appends_nothing(game, command, cause):
    events, state, heard = game.events, game.state, []
    game.subscribe(lambda event, state: heard.append(event))
    with pytest.raises(IllegalMove) as refusal:
        command(game)
    assert refusal.value.cause is cause
    assert (game.events, game.state, heard) == (events, state, [])


def test_a_game_holds_no_more_than_its_limit_of_events():
    game = Game([*game_of(1).events, *(Hinted(seq=seq) for seq in range(1, MAX_EVENTS))])
    with pytest.raises(IllegalMove, match="at most 100,000 events"):
        game.draw()


def test_time_runs_on_from_the_last_event_when_a_game_is_resumed():
    game = Game.start(Course.of_deal(1), clock=iter([50.0, 51.5]).__next__)
    game.draw()
    resumed = Game(game.events, clock=iter([7.0, 7.25]).__next__)
    resumed.draw()
    assert [event.ms for event in resumed.events] == [0, 1500, 1750]


def test_a_late_subscriber_catches_up_from_any_seq():
    game, heard = game_of(1, "d4u"), []
    game.subscribe(lambda event, state: heard.append(state), since=2)
    game.draw()
    assert heard == [fold(game.events[: seq + 1]) for seq in (2, 3, 4)]


def test_a_failing_subscriber_is_reported_and_stops_nobody(caplog):
    game, heard = game_of(1), []
    game.subscribe(lambda event, state: 1 / 0)
    game.subscribe(lambda event, state: heard.append(event.seq))
    game.draw()
    assert heard == [1]
    assert "ZeroDivisionError" in caplog.text


def test_everyone_hears_events_in_order_when_a_subscriber_moves():
    game, heard = game_of(1), []
    game.subscribe(lambda event, state: event.seq == 1 and game.undo())
    game.subscribe(lambda event, state: heard.append(event.seq))
    game.draw()
    assert heard == [1, 2]


def test_a_subscriber_that_leaves_hears_no_more():
    game, heard = game_of(1), []
    unsubscribe = game.subscribe(lambda event, state: heard.append(event.seq))
    game.draw()
    unsubscribe()
    game.draw()
    assert heard == [1]


@pytest.mark.parametrize(
    ("help", "stands"), [("d4u", True), ("d4uru", True), ("dud", False), ("hd", False)]
)
def test_a_first_go_survives_a_play_taken_back_but_not_a_draw_or_a_hint(help, stands):
    game = finish(game_of(1, help))
    finished = game.state.hole.moves
    game.restart()
    first = game.state.at_first_go
    assert (first is not None and first.hole.moves == finished) is stands
