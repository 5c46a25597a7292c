from contextlib import suppress
from datetime import date

from hypothesis import given, settings
from hypothesis import strategies as st

from golf_core import (
    DECK,
    MAX_DEAL,
    Board,
    Course,
    Game,
    GolfError,
    IllegalMove,
    Rule,
    board_text,
    daily_candidates,
    fold,
    play_moves,
    read_board,
    read_code,
    read_game,
    read_replay,
    replay_file,
    scorecard,
    share_code,
)
from golf_core.formats.code_text import Bits, spell
from support.games import finish_hole, game_of

numbers, rules = st.integers(1, MAX_DEAL), st.sampled_from(Rule)
boards = st.permutations(DECK).map(Board.dealt_from)
courses = st.one_of(
    st.builds(Course.of_deal, numbers, rules),
    st.builds(Course.of_round, numbers, rules),
    st.builds(Course.of_board, boards, rules),
    st.dates().map(lambda day: Course.of_daily(day, daily_candidates(day)[1])),
)


def play_something(game):
    for move in game.state.position.legal_moves()[:1]:
        game.move(move)


COMMANDS = [
    *(lambda game, move=move: game.move(move) for move in "1234567d"),
    *(play_something,) * 6,
    *(Game.undo, Game.redo, Game.restart, Game.hint, Game.next_hole, finish_hole),
]


@st.composite
def games(draw):
    clock = iter(range(10**6)).__next__
    game = Game.start(
        draw(courses), began=date(2026, 1, 1), practice=draw(st.booleans()), clock=clock
    )
    for command in draw(st.lists(st.sampled_from(COMMANDS), min_size=20, max_size=150)):
        with suppress(IllegalMove):
            command(game)
    return game


@given(games())
def test_there_are_52_distinct_cards_after_any_commands(game):
    tables = []
    game.subscribe(lambda event, state: tables.append(state.position), since=0)
    assert len(tables) == len(game.events)
    for table in tables:
        assert sorted(sum(table.columns, table.waste + table.stock)) == sorted(DECK)


@given(games())
def test_state_is_the_fold_of_the_log(game):
    assert fold(game.events) == game.state


@given(games())
def test_undo_then_redo_changes_nothing_but_the_count(game):
    play_something(game)
    before = game.state.hole
    game.undo()
    game.redo()
    after = game.state.hole
    assert (after.positions, after.moves, after.undone) == (
        before.positions,
        before.moves,
        before.undone,
    )
    assert after.undos == before.undos + 1


@given(games())
def test_a_file_gives_back_the_same_log(game):
    assert read_replay(replay_file(game.events)).events == game.events


@given(games())
def test_a_code_gives_back_the_same_course_moves_and_score(game):
    state = read_code(share_code(game.state)).state
    assert scorecard(state) == scorecard(game.state)
    assert (state.course, state.start.practice) == (game.state.course, game.state.start.practice)


@given(boards)
def test_board_text_gives_back_the_same_board(board):
    assert read_board(board_text(board)) == board


@st.composite
def damaged(draw):
    game = game_of(1, "d4d53uh")
    texts = [board_text(game.state.hole.board).encode(), share_code(game.state).encode()]
    content = draw(st.sampled_from([*texts, replay_file(game.events)]))
    start = draw(st.integers(0, len(content)))
    return (
        content[:start] + draw(st.binary(max_size=4)) + content[start + draw(st.integers(0, 4)) :]
    )


sound_codes = st.text("01", max_size=400).map(lambda digits: spell(Bits(digits)))


@settings(max_examples=600)
@given(st.one_of(st.binary(), st.text(st.characters()), damaged(), sound_codes))
def test_parsers_give_a_result_or_our_own_one_line_error(content):
    def read_moves(content):
        play_moves(game_of(1), str(content))

    for parser in (read_board, read_code, read_replay, read_game, read_moves):
        try:
            parser(content)
        except GolfError as error:
            assert len(str(error).splitlines()) == 1
