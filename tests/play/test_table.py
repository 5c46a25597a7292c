import pytest

from golf_core import IllegalMove, play_moves
from golf_play import HintButton
from golf_play.games.table import aids_at
from golf_play.views import Lesson
from golf_text import Words
from support.games import finish, first_legal_moves, game_of


def test_the_aids_count_the_stock_and_the_waste_and_are_no_help():
    game = game_of(1, "d")
    aids = aids_at(game.state.hole)
    assert (aids.waste, aids.stuck) == (("TH", "8H"), False)
    assert (sum(aids.ranks_left.values()), aids.ranks_left["6"], aids.ranks_left["K"]) == (15, 4, 0)
    assert aids_at(game_of(1).state.hole).stuck
    assert game.state.unaided


@pytest.mark.parametrize("deal", range(1, 6))
def test_a_first_hole_teaches_playing_and_drawing_and_then_stops(deal):
    game, lessons = game_of(deal), []
    for move in first_legal_moves(deal):
        lessons.append(aids_at(game.state.hole).lesson)
        play_moves(game, move)
    taught = lessons.index(Lesson.LEARNT)
    assert lessons[0] in (Lesson.RULE, Lesson.PLAY)
    assert Lesson.PLAY in lessons[:taught] and {Lesson.RULE, Lesson.DRAW} & set(lessons[:taught])
    assert set(lessons[taught:]) == {Lesson.LEARNT}


class Later:
    """Work that is done only when the test says so."""

    def __init__(self):
        self.jobs = []

    def __call__(self, job, then):
        self.jobs.append(lambda: then(job()))

    def finish(self):
        while self.jobs:
            self.jobs.pop(0)()


def test_hurried_presses_give_the_first_hint_and_then_the_second():
    game, later = game_of(2), Later()
    button = HintButton(game, later)
    for _ in range(5):
        button.press()
    later.finish()
    assert [event.best for event in game.events[1:]] == [None, -5]
    assert "5" in button.advice(Words("en"))
    assert not button.busy


def test_a_hint_for_a_position_that_is_gone_is_dropped():
    game, later = game_of(2), Later()
    button = HintButton(game, later)
    button.press()
    play_moves(game, "du")
    later.finish()
    assert (game.state.hole.hints, button.advice(Words("en"))) == (0, "")


def test_a_finished_hole_has_no_hint():
    with pytest.raises(IllegalMove):
        HintButton(finish(game_of(2))).press()
