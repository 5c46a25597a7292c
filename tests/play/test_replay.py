"""What both front ends draw of a replay and its review."""

import pickle

import msgspec
import pytest

from golf_core import Course, Move, share_code
from golf_play.caddie import caddie_view
from golf_play.replay import (
    Playback,
    Retry,
    Sign,
    Study,
    caddies_commentary,
    hindsight,
    line_of,
    replay_of,
)
from golf_solver import review, solve
from support.games import finish_hole, game_of
from support.reviews import CASUAL, caddies_review

HOLE = CASUAL.state.hole


@pytest.fixture(scope="module")
def caddies():
    return caddies_commentary(HOLE, caddies_review(HOLE))


def test_a_mistake_is_marked_just_before_it_with_a_cost_on_every_choice(caddies):
    view = caddie_view(HOLE, caddies_review(HOLE))
    assert len(caddies.moments) == len(HOLE.positions)
    assert caddies.stops == view.mistakes != ()
    for step, moment in enumerate(caddies.moments):
        assert bool(moment.labels) == bool(moment.sign) == (step in caddies.stops)
    for step in caddies.stops:
        moment = caddies.moments[step]
        assert {label.move for label in moment.labels} == set(HOLE.positions[step].legal_moves())
        assert [label.move for label in moment.labels if label.played] == [HOLE.moves[step]]
        assert moment.better == caddies_review(HOLE).best[step] != HOLE.moves[step]
        assert "was better" in moment.says["en"] and "draw:" not in moment.says["en"]
        assert moment.seconds > caddies.moments[0].seconds
    lost = caddies_review(HOLE).lost
    assert lost[caddies.worst] == max(lost)
    assert caddies.stop_after(caddies.stops[0]) == caddies.stops[1]
    assert caddies.stop_after(caddies.stops[-1]) == caddies.stops[0]


def test_luck_is_marked_once_the_card_is_face_up_and_an_estimate_as_one(caddies):
    luck = [mark for mark in caddies.marks if mark.sign.is_luck]
    assert {mark.sign for mark in luck} == {Sign.LUCKY, Sign.UNLUCKY}
    assert {HOLE.moves[mark.step - 1] for mark in luck} == {Move.DRAW}
    first, last = caddies.moments[0], caddies.moments[-1]
    assert (
        first.error
        and first.figure["en"].startswith("about ")
        and "estimates" in caddies.about["en"]
    )
    assert (last.error, last.figure["ko"]) == (0, str(HOLE.position.strokes))
    assert "expected" not in msgspec.json.encode(caddies).decode().lower()


def test_each_account_adds_up_to_the_strokes(caddies):
    for account in (caddies.account[:-1], hindsight(HOLE, review(HOLE)).account):
        *parts, total = (float(entry.strokes.replace("−", "-")) for entry in account)
        assert sum(parts) == pytest.approx(total) and total == HOLE.position.strokes


def test_hindsight_stops_before_each_costly_move_with_the_better_one():
    hole = finish_hole(game_of(2)).state.hole
    found = review(hole)
    told = hindsight(hole, found)
    assert [told.moments[step].better for step in told.stops] == list(filter(None, found.better))
    (lost,) = (mark for mark in told.marks if mark.sign is Sign.LOST_CLEAR)
    assert lost.step == found.lost_clear_at - 1
    assert "lost the clear" in told.moments[lost.step].says["en"]
    assert told.axis[0] <= found.best[0] and found.best[-1] <= told.axis[-1]


def test_trying_again_hides_the_answer_until_it_is_found_and_counts_first_tries(caddies):
    retry = Retry(caddies)
    played, better = HOLE.moves[retry.step], retry.moment.better
    illegal = next(move for move in Move if not retry.moment.label(move))
    assert retry.choose(illegal) is None and retry.labels == ()
    assert not retry.choose(played).right
    assert [label.move for label in retry.labels] == [played]
    assert retry.choose(better).right and retry.labels == retry.moment.labels
    assert retry.choose(played) is None
    retry.go_on()
    retry.give_up()
    while not retry.done:
        retry.go_on()
        retry.choose(retry.moment.better)
    assert retry.right_at_once == retry.count - 2


def test_a_line_is_played_to_its_end_and_set_beside_the_game():
    found, state = caddies_review(HOLE), CASUAL.state
    lines = line_of(state, 0, found.line), line_of(state, 0)
    for line, strokes in zip(lines, (found.strokes, solve(HOLE.positions[0]).strokes), strict=True):
        moments = line.commentary.moments
        assert [moment.value for moment in moments] == [view.cards_left for view in line.views]
        assert line.views[-1].hole_finished and line.views[-1].strokes == strokes
        assert line.commentary.account[-1].strokes == str(HOLE.position.strokes)
        assert sum("another way" in (m.aside or {}).get("en", "") for m in moments) >= 1
        assert pickle.loads(pickle.dumps(line)) == line


def test_the_caddie_gives_its_reason_where_it_parts_from_the_game(caddies):
    found = caddies_review(HOLE)
    line = line_of(CASUAL.state, 0, found.line, found)
    step, moment = next(pair for pair in enumerate(line.commentary.moments) if pair[1].why)
    assert line.views[step].columns == HOLE.positions[caddies.stops[0]].columns
    assert moment.why == caddies.moments[caddies.stops[0]].why
    assert "goes another way here" in moment.says["en"]
    following = line.views[step + 1 : step + 1 + len(moment.why.better)]
    assert tuple(view.waste for view in following) == moment.why.better


def test_a_hole_opens_on_its_worst_mistake_unless_the_player_has_moved_on(caddies):
    for step, arrives_at in ((0, caddies.worst), (2, 2)):
        study = Study(CASUAL.state)
        study.played.seek(step)
        study.hear_caddie(0, caddies_review(HOLE))
        assert study.played.step == arrives_at


def test_a_move_that_a_hint_chose_says_so_until_another_takes_its_place():
    game = game_of(1, "d")
    game.hint(Move.COLUMN_4)
    game.move(Move.COLUMN_4)
    game.hint(Move.DRAW)
    game.undo()
    game.redo()
    game.move(Move.DRAW)
    study = Study(game.state)
    assert [study.played.seek(step) or study.is_hinted for step in range(4)] == [0, 0, 1, 0]
    assert replay_of(game.state).holes[0].hinted == (1,)
    game.restart()
    game.move(Move.DRAW)
    assert game.state.hole.hinted == ()


def test_a_page_is_given_the_pacing_and_the_first_hole_that_the_window_uses():
    game = finish_hole(game_of(Course.of_round(7)))
    game.next_hole()
    finish_hole(game).next_hole()
    replay, playback = replay_of(game.state), Playback(game.state)
    assert (replay.code, replay.first_hole, playback.index) == (share_code(game.state), 1, 1)
    playback.toggle()
    assert playback.advance(replay.first_wait, linger=False)
    for moment in replay.holes[1].hindsight.moments[1:]:
        marked = moment.sign is not None
        assert not playback.advance(moment.seconds - 0.01, marked)
        assert playback.advance(0.02, marked)
    assert (playback.index, playback.playing) == (2, False)
