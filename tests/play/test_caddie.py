"""What front ends are handed to draw. The figures themselves are tested with the solver."""

import pickle
from functools import cache

import msgspec
import pytest

from golf_core import Course, IllegalMove, Move, Rule, scorecard
from golf_play.caddie import (
    CaddieView,
    Fortune,
    Grade,
    Phrase,
    Question,
    Trend,
    caddie_game,
    caddie_view,
    consult,
    handicap,
    loss_of,
    prepare,
    spoken,
    summary,
)
from golf_play.caddie.grades import grade_of
from golf_solver import ESTIMATE_ERROR, CaddieReview
from golf_text import Language, Words
from support.games import eight_under, game_of

ENGLISH = Words(Language.ENGLISH)
CASUAL = game_of(1, "d4d5154d656dd5753332ddd4ddd4d47773d7dd1d", Rule.KING_STOP).state.hole


@cache
def reviewed():
    return consult(Question.of(CASUAL))


def made_up(expected, lost, strokes=0, line=""):
    """A review with only the figures that a summary reads."""
    exact = (True,) * len(expected)
    return CaddieReview(expected, exact, (), lost, (), (), (), strokes, line)


def phrases_in(value):
    if isinstance(value, Phrase):
        return [value]
    if isinstance(value, msgspec.Struct):
        value = msgspec.structs.astuple(value)
    return [p for part in value for p in phrases_in(part)] if isinstance(value, tuple) else []


def test_the_question_the_answer_and_the_view_can_all_be_sent():
    for value in (Question.of(CASUAL), reviewed(), caddie_view(CASUAL, reviewed())):
        assert pickle.loads(pickle.dumps(value)) == value
        assert msgspec.json.decode(msgspec.json.encode(value), type=type(value)) == value


@pytest.mark.slow
def test_working_ahead_leaves_the_same_answer_and_no_work_for_the_end(monkeypatch):
    cold, question = reviewed(), Question.of(CASUAL)
    monkeypatch.setattr("golf_play.caddie.consulting._reviewers", {})
    # The player goes another way first, and takes that back.
    prepare(Question(question.rule, question.board, tuple(map(Move, "d4d54ddd"))))
    for count, move in enumerate(question.moves[:-1], start=1):
        if move is Move.DRAW:
            prepare(Question(question.rule, question.board, question.moves[:count]))
    told = []
    assert consult(question, told.append) == cold
    assert told == [1]


@pytest.mark.slow
def test_a_review_leaves_no_work_for_the_caddies_own_game_on_those_cards():
    question, told = Question.of(CASUAL), []
    line = consult(question).line
    assert consult(Question(question.rule, question.board), told.append).line == line
    assert told == [1]


def test_a_question_with_an_illegal_move_is_refused():
    with pytest.raises(IllegalMove):
        consult(Question(Rule.STANDARD, CASUAL.board, (Move.COLUMN_1,)))


@pytest.mark.parametrize("language", Language)
def test_the_whole_view_can_be_said_without_the_word_expected(language):
    said = spoken(Words(language), *phrases_in(caddie_view(CASUAL, reviewed())))
    assert len(said) > 1000
    assert not any(word in said for word in ("{", "xpected", "기대", "기댓"))


def test_the_graph_has_an_axis_that_spans_it_and_marks_its_estimates():
    view: CaddieView = caddie_view(CASUAL, reviewed())
    assert len(view.points) == len(CASUAL.positions)
    assert (view.points[0].error, view.points[-1].error) == (ESTIMATE_ERROR, 0)
    assert view.points[-1].strokes == CASUAL.position.strokes
    assert 3 <= len(view.axis) <= 5
    assert all(view.axis[0] <= point.strokes <= view.axis[-1] for point in view.points)


def test_mistakes_have_a_reason_and_only_draws_have_luck():
    view = caddie_view(CASUAL, reviewed())
    assert view.mistakes == tuple(i for i, move in enumerate(view.moves) if move.why)
    assert len(view.mistakes) == view.summary.mistakes > 1
    assert {move.move for move in view.moves if move.fortune} == {Move.DRAW}
    assert all((m.luck < 0) == (m.fortune is Fortune.LUCKY) for m in view.moves if m.fortune)


def test_trying_again_tells_whether_the_new_choice_is_right():
    view = caddie_view(CASUAL, reviewed())
    for index in view.mistakes:
        move, position = view.moves[index], CASUAL.positions[index]
        assert tuple(choice.move for choice in move.choices) == position.legal_moves()
        again, best = move.choice(move.move), move.choice(reviewed().best[index])
        assert (again.right, again.played, again.cost) == (False, True, move.lost)
        assert spoken(ENGLISH, again.verdict) == "That is the move that was played. Try another."
        assert best.right and spoken(ENGLISH, best.label) == "Best"
    assert view.moves[0].choice(Move.COLUMN_1) is None


@pytest.mark.parametrize(
    ("lost", "exact", "grade"),
    [
        (0.2, True, None),
        (0.4, True, Grade.SLIP),
        (ESTIMATE_ERROR, False, None),
        (0.8, False, Grade.SLIP),
        (0.97, True, Grade.MISTAKE),
        (2.5, False, Grade.BLUNDER),
    ],
)
def test_a_loss_is_graded_by_size_unless_it_is_within_the_error(lost, exact, grade):
    assert grade_of(lost, exact) is grade


def test_a_round_adds_its_holes_up():
    holes = [made_up((3.0, 5.5, 4.0), (2.5, 0.0), 1), made_up((6.25, 3.0), (0.5,), -2)]
    total = summary(holes)
    assert (total.start, total.lost, total.luck, total.caddie) == (9.25, 3.0, -5.25, -1)
    assert (total.holes, total.mistakes, loss_of(holes[0])) == (2, 2, 2.5)
    assert [figure.value for figure in total.figures] == ["+3.0", "−5.2", "−1"]
    assert [spoken(ENGLISH, figure.sentence) for figure in total.figures] == [
        "Your choices cost 3.0 strokes.",
        "Kind cards saved you 5.2 strokes.",
        "The caddie scored −1 with the same cards.",
    ]
    verdict = "Your choices cost 3.0 strokes, and good luck saved 5.2."
    assert spoken(ENGLISH, total.verdict) == verdict


def test_a_faultless_hole_with_ordinary_cards_says_so():
    choices, cards, _ = summary([made_up((4.02, 4.0), (0.01,))]).figures
    assert (choices.value, cards.value) == ("0.0", "0.0")
    assert spoken(ENGLISH, choices.sentence, cards.sentence) == (
        "Your choices cost nothing. The cards were neither kind nor unkind."
    )


def test_the_caddie_plays_a_round_as_one_more_player():
    state = eight_under().state
    reviews = [made_up((), (), line="".join(hole.moves)) for hole in state.holes]
    played = caddie_game(Course.of_round(2), reviews).state
    assert scorecard(played) == scorecard(state) and played.unaided


def test_the_handicap_is_the_mean_loss_of_the_latest_twenty_holes():
    found = handicap([30.0] * 5 + [4.0] * 10 + [2.0] * 10)
    assert (found.strokes, found.value, found.holes) == (3.0, "3.0", 20)
    assert (len(found.history), found.history[-1], found.trend) == (20, 3.0, Trend.IMPROVING)


@pytest.mark.parametrize(
    ("losses", "trend", "ending"),
    [
        ([], None, "to get a handicap."),
        ([2.0], None, "cost 2.0 strokes on your one first go."),
        ([2.0] * 8, Trend.STEADY, "about the same as 4 holes ago."),
        ([1.0] * 20 + [3.0] * 10, Trend.SLIPPING, "1.0 worse than 10 holes ago."),
    ],
)
def test_the_handicap_has_a_trend_once_there_are_holes_enough(losses, trend, ending):
    found = handicap(losses)
    assert found.trend is trend
    assert spoken(ENGLISH, *found.says).endswith(ending)
