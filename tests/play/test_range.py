"""A player at the range: sittings, levels, their own mistakes, and links."""

from datetime import timedelta
from functools import cache
from pathlib import Path

import pytest
from msgspec import json
from msgspec.structs import replace

from golf_core import BadInput, Course, IllegalMove, Rule
from golf_play import NewDeal, Profile
from golf_play.commands import Answer, Pose, ShowRange, ShowRecords
from golf_play.journal.facts import Studied
from golf_play.puzzles import Difficulty, Theme, graded_deals, numbered_puzzle
from golf_play.sittings.choosing import puzzle_named
from golf_play.views import Actions, Figures, Headline, Note
from support.games import first_legal_moves
from support.golfers import SITE, TODAY, Clock, Golfer, block, rows_of


def puzzle_of(me, shown):
    return puzzle_named(me.player.context, shown.pose.puzzle)


def attempt(me, pose, right=True):
    """Opens a puzzle and answers it."""
    shown = me.ask(pose)
    puzzle = puzzle_of(me, shown)
    return shown, me.ask(
        Answer(shown.pose, puzzle.right[0] if right else puzzle.wrong[0].ending.run)
    )


def figures(me):
    return [figure.value for figure in block(me.ask(ShowRange()), Figures).figures]


@cache
def records_of_a_poor_hole():
    player = Golfer(Clock())
    player.deal(5, first_legal_moves(Course.of_deal(5)))
    player.workers.finish()
    return player.export()


@pytest.fixture
def learner(me):
    me.import_(records_of_a_poor_hole())
    return me


def test_a_sitting_is_five_different_puzzles_under_the_chosen_rule(me):
    onward, names = me.ask(ShowRange(Rule.WRAP)).actions[0].does, set()
    for right in (True, False, True, True, False):
        shown, verdict = attempt(me, onward, right)
        assert (shown.start.rule, verdict.right, verdict.why is None) == (Rule.WRAP, right, right)
        onward = verdict.onward.does
        names.add(shown.pose.puzzle)
    assert len(names) == 5
    assert block(me.ask(onward), Headline).text == "3 of 5 right"


def test_the_level_follows_success(me):
    levels = []
    for right in [True] * 7 + [False] * 3:
        shown, verdict = attempt(me, Pose(), right)
        levels.append(puzzle_of(me, shown).level)
    assert levels == [1, 1, 1, 2, 2, 2, 3, 3, 2, 2]
    assert verdict.news == "The next puzzles are from level 1."


def test_missing_a_hard_puzzle_from_a_link_costs_no_level(me):
    for _ in range(3):
        attempt(me, Pose())
    attempt(me, Pose(puzzle="1200"), right=False)
    assert figures(me)[:2] == ["2 / 5", "3"]


def test_only_the_first_answer_of_a_day_counts(me):
    attempt(me, Pose(puzzle="1"), right=False)
    _, verdict = attempt(me, Pose(puzzle="1"))
    assert (verdict.right, verdict.results, figures(me)[1]) == (True, (False,), "0")


@pytest.mark.parametrize("rule", Rule)
def test_each_theme_on_offer_sets_puzzles_of_that_theme(me, rule):
    rows = rows_of(me.ask(ShowRange(rule)))
    assert len(rows) == len(Theme) - (rule is Rule.WRAP)
    for row in rows:
        puzzle = puzzle_of(me, me.ask(row.does))
        assert (puzzle.rule, puzzle.theme) == (rule, row.does.theme)


def test_the_tips_have_puzzles_that_show_them(me):
    assert attempt(me, Pose(puzzle="stop"))[1].theme == "Stop and draw"
    assert "the last one" in attempt(me, Pose(puzzle="ranks"), right=False)[1].why.says["en"]


def test_a_mistake_comes_back_after_a_day_and_then_at_longer_gaps(learner):
    assert learner.ask(Pose()).pose.puzzle.isdecimal()
    learner.clock.pass_(days=1)
    name = learner.ask(Pose()).pose.puzzle
    for right, gap in [(True, 3), (True, 7), (False, 1), (True, 3), (True, 7), (True, 21)]:
        due = learner.player.context.journal.puzzles.due
        assert name in due(learner.clock.now.date())
        shown, _ = attempt(learner, Pose(puzzle=name), right)
        learner.clock.pass_(days=gap)
        assert name not in due(learner.clock.now.date() - timedelta(days=1))
    assert (shown.title, shown.share) == ("From your own game", None)


def test_a_day_keeps_no_more_mistakes_than_a_sitting_takes(me):
    me.player.context.note(
        Studied(game="g", day=TODAY, puzzles={"m0123456789a": "", "m0123456789b": ""})
    )
    me.deal(5, first_legal_moves(Course.of_deal(5)))  # It has two that make puzzles.
    me.workers.finish()
    assert len(me.player.context.journal.puzzles.mistakes) == 3


def test_a_mistake_is_a_turn_of_the_game_and_shows_nothing_of_the_stocks_order(learner):
    turns = learner.deal(5, first_legal_moves(Course.of_deal(5))).hole.positions
    learner.clock.pass_(days=1)
    start = learner.ask(Pose()).start
    (played,) = (turn for turn in turns if (turn.columns, turn.top) == (start.columns, start.top))
    assert set(start.stock) == set(played.stock)
    assert list(start.stock) == sorted(start.stock, key=lambda c: ("A23456789TJQK".index(c[0]), c))


def test_records_say_where_the_strokes_go_and_lead_to_that_theme(learner):
    sheet = learner.ask(ShowRecords("progress"))
    assert block(sheet, Note).text.startswith("On your first go, you lost most by ")
    (practise,) = block(sheet, Actions).actions
    studies = list(learner.player.context.journal.puzzles.mistakes.values())
    assert practise.does.theme == max(studies[0].lost, key=studies[0].lost.get)
    assert sum(studies[0].lost.values()) / 100 <= learner.progress().handicap.strokes + 0.05
    assert puzzle_of(learner, learner.ask(practise.does)).theme is practise.does.theme


def test_progress_moves_between_devices(learner, golfer):
    other = golfer()
    for device in (learner, other, learner):
        attempt(device, Pose(theme=Theme.TWINS))
    learner.exchange(other)
    learner.clock.pass_(days=1)
    assert figures(learner) == figures(other)
    assert figures(other)[:2] == ["2 / 5", "3"] and figures(other)[2] != "0"


def test_the_frozen_sample_keeps_its_level_and_its_mistakes(me):
    me.import_((Path(__file__).parents[1] / "samples/records-v3-range.json").read_text("utf-8"))
    me.clock.pass_(days=1)
    assert figures(me) == ["2 / 5", "3", "2"]
    shown, verdict = attempt(me, Pose(), right=False)
    assert (shown.title, verdict.news) == ("From your own game", "It comes back tomorrow.")


@pytest.mark.parametrize("address", [SITE, None])
def test_a_shared_puzzle_opens_from_its_message(me, golfer, address):
    me.profile = Profile(site=address)
    message = me.ask(Pose(puzzle="0012")).share.does.message
    assert message.link == (address and f"{SITE}/#/puzzle/12")
    assert golfer().read(message.text).start == numbered_puzzle(12).start


@pytest.mark.parametrize("name", ["0", "1201", "-3", "x", "m0123456789a", "²"])
def test_a_link_to_no_puzzle_is_refused(me, name):
    with pytest.raises(BadInput, match="no such puzzle"):
        me.ask(Pose(puzzle=name))


def test_a_run_that_cannot_be_played_is_refused_and_not_counted(me):
    with pytest.raises(IllegalMove):
        me.ask(Answer(Pose(puzzle="1"), "111111"))
    assert me.player.context.journal.puzzles.answers("1") == []


@pytest.mark.parametrize(
    "fault",
    [{"columns": "AS/AS/////"}, {"wrong": ()}, {"right": ()}, {"stock": "XX"}, {"waste": ""}],
)
def test_a_damaged_mistake_is_passed_over(me, fault):
    text = json.encode(replace(numbered_puzzle(1), level=0, **fault)).decode()
    me.player.context.note(Studied(game="g", day=TODAY, puzzles={"m0123456789a": text}))
    me.clock.pass_(days=1)
    assert me.ask(Pose()).pose.puzzle.isdecimal()
    with pytest.raises(BadInput, match="damaged"):
        me.ask(Pose(puzzle="m0123456789a"))


def test_a_graded_deal_is_not_offered_again_once_it_is_finished(me, monkeypatch):
    deals = graded_deals(Rule.WRAP, Difficulty.EASY)[:4]
    monkeypatch.setattr("golf_play.games.openings.graded_deals", lambda *_: deals)
    dealt = set()
    for _ in deals:
        me.ask(NewDeal(Rule.WRAP, difficulty=Difficulty.EASY))
        dealt.add(me.play(first_legal_moves(me.state.course)).course.deal)
    assert dealt == set(deals)
