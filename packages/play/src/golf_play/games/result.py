"""The sheet that ends a hole, and the one behind it."""

from collections.abc import Iterator
from functools import partial
from typing import TypeAlias

from golf_core import GolfError, Illegal, IllegalMove, State
from golf_play import commands
from golf_play.blocks import marked, scorecard
from golf_play.caddie import Question, Summary, spoken, summary
from golf_play.context import Context
from golf_play.friends.comparison import standing_row
from golf_play.friends.messages import game_state
from golf_play.friends.sharing import share_action
from golf_play.games.openings import another_like, unfinished_logs
from golf_play.games.report import Report, first_goes, report
from golf_play.games.scores import best_possible, holes_reported
from golf_play.jobs import Meanwhile
from golf_play.journal.facts import CourseKey
from golf_play.rating import rate
from golf_play.reviewing import reviews_of
from golf_play.views import (
    Action,
    Badge,
    Badges,
    Block,
    Figure,
    Figures,
    Go,
    Headline,
    Note,
    Pending,
    Press,
    Row,
    Rows,
    SaveGame,
    Scorecard,
    Sheet,
)
from golf_play.wording import dotted, numeral

# What the caddie has said: nothing yet, its summary, or why it has none.
_Verdict: TypeAlias = Summary | GolfError | None


async def show_result(me: Context, command: commands.ShowResult) -> Sheet:
    state = _finished(me, command.game)
    await Meanwhile(partial(_result, me, command, state, None))
    return _result(me, command, state, await _verdict(me, state))


async def show_more(me: Context, command: commands.ShowMore) -> Sheet:
    state = _finished(me, command.game)
    await Meanwhile(partial(_more, me, command, state, None, None))
    best = await best_possible(state)
    await Meanwhile(partial(_more, me, command, state, best, None))
    return _more(me, command, state, best, await _verdict(me, state))


def show_scorecard(me: Context, command: commands.ShowScorecard) -> Sheet:
    words, card = me.words, _own_scorecard(me, me.in_hand.state, "")
    advice = Note(words("desktop.pick-hole" if card.reviews else "desktop.no-hole-yet"), "muted")
    return Sheet("scorecard", words("scorecard.title"), (card, advice), again=command)


def _own_scorecard(me: Context, state: State, code: str) -> Scorecard:
    strokes = [hole.position.strokes for hole in state.holes if hole.finished]
    line = me.words("scorecard.strokes"), strokes
    return scorecard(state.course.rule, me.words, line, code=code)


def _finished(me: Context, game: str) -> State:
    state = game_state(me, game)
    if not state.hole.finished:
        raise IllegalMove(Illegal.HOLE_UNFINISHED)
    return state


async def _verdict(me: Context, state: State) -> _Verdict:
    try:
        reviews = await reviews_of(map(Question.of, holes_reported(state)))
        await rate(me, first_goes(me, state))
    except GolfError as error:
        return error
    return summary(reviews)


def _result(me: Context, command: commands.ShowResult, state: State, verdict: _Verdict) -> Sheet:
    words, said, rule = me.words, report(me, state), state.course.rule
    score, holes = said.score, holes_reported(state)
    mark = marked([score.strokes or 0], rule) if len(holes) == 1 else None
    run = words("report.longest-run", count=max(hole.longest_run for hole in holes))
    # One day is no streak to speak of.
    badges = (badge for badge in said.badges if badge.proud or badge.kind != "streak")
    blocks: list[Block] = [
        Headline(score.headline, score.about, mark, score.under_par),
        Badges((*badges, Badge("longest-run", run))),
    ]
    if state.course.round:
        blocks.append(_own_scorecard(me, state, said.code if command.game else ""))
    if other := said.best or said.first:
        blocks.append(Note(other.text, "muted"))
    if isinstance(verdict, Summary):
        blocks.append(Note(spoken(words, verdict.verdict), "caddie"))
    else:
        blocks.append(_no_verdict(me, verdict))
    if standing := standing_row(me, state):
        blocks.append(Rows((standing,)))
    # A finished round's review opens at its worst mistake, once the caddie has found it.
    worst = verdict.worst_hole if isinstance(verdict, Summary) else 0
    actions = _actions(
        me, command.game, state, said, worst if state.finished else len(state.sealed)
    )
    return Sheet("result", said.title, tuple(blocks), actions, command)


def _actions(me: Context, game: str, state: State, said: Report, hole: int) -> tuple[Action, ...]:
    """The next step comes first. After a daily, that is to share it."""
    words, another = me.words, another_like(state)
    share = share_action(me, words("action.share"), commands.ShareGame(game), said.message)
    watch = commands.Watch(said.code if game else "", hole)
    second = Action(words("action.review"), watch, "review")
    if not state.finished:
        first, third = Action(words("action.next-hole"), Press("next-hole", game), "forward"), share
    elif state.start.practice and another:
        first, third = (
            Action(words("study.back"), Go("review"), "back"),
            _again(me, game, state, said),
        )
    elif another:
        first, third = Action(words(f"report.next-{state.course.mode}"), another, "forward"), share
    else:
        first, third = share, Action(words("action.home"), Go("home"), "home")
    more = Action(words("more.title"), commands.ShowMore(game), "menu")
    return Action(first.label, first.does, first.icon, "primary"), second, third, more


def _again(me: Context, game: str, state: State, said: Report) -> Action:
    words = me.words
    if not (state.course.daily or state.start.practice):
        return Action(words("report.play-again"), commands.SameAs(said.code, again=True), "restart")
    if any(brief.id == game for brief in unfinished_logs(me)):
        return Action(words("report.go-on-trying"), commands.TakeUp(game), "play")
    return Action(words("report.try-again"), Press("restart", game), "restart")


def _more(
    me: Context, command: commands.ShowMore, state: State, best: int | None, verdict: _Verdict
) -> Sheet:
    words, said, holes = me.words, report(me, state), holes_reported(state)
    counts = {"undos": sum(h.undos for h in holes), "hints": sum(h.hints for h in holes)}
    figures = [Figure(words("figure.best-possible"), "…" if best is None else numeral(best))]
    figures += [Figure(words(f"figure.{kind}"), str(n)) for kind, n in counts.items() if n]
    if isinstance(verdict, Summary):
        figures[:0] = (Figure(spoken(words, each.label), each.value) for each in verdict.figures)
        caddie: Block = Note(spoken(words, verdict.note), "caddie")
    else:
        caddie = _no_verdict(me, verdict)
    rows = Rows(tuple(_more_rows(me, command.game, state, said)))
    ending = (Note(said.next_daily, "muted"),) if said.next_daily else ()
    blocks = (Figures(tuple(figures)), caddie, rows, *ending)
    return Sheet("more", dotted(words("more.title"), said.title), blocks, again=command)


def _more_rows(me: Context, game: str, state: State, said: Report) -> Iterator[Row]:
    words = me.words
    if state.finished and not (state.start.practice and another_like(state)):
        again = _again(me, game, state, said)
        yield Row(again.label, icon=again.icon, does=again.does)
    if not state.start.practice:
        board = commands.ShowLeaderboard(CourseKey.of(state.course))
        yield Row(words("leaderboard.title"), icon="trophy", does=board)
    for label, other in (("more.review-best", said.best), ("more.review-first", said.first)):
        if other:
            yield Row(words(label), other.text, icon="review", does=commands.Watch(other.code, 0))
    if game:
        yield Row(words("more.to-table"), icon="flag", does=commands.TakeUp(game))
    else:
        yield Row(words("more.undo"), icon="undo", does=Press("undo"))
        yield Row(words("action.save-replay"), icon="save", does=SaveGame("replay"))
        yield Row(words("action.save-page"), icon="page", does=SaveGame("page"))


def _no_verdict(me: Context, error: GolfError | None) -> Block:
    if error is None:
        return Pending(me.words("caddie.working"))
    reason = me.words.error(error)
    return Note(reason[:1].upper() + reason[1:], "muted")
