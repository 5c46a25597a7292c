"""Follows a game: saves its log, and notes its finishes and its looks in the journal."""

from collections.abc import Iterator
from datetime import date
from functools import partial

from msgspec.structs import replace

from golf_core import Drew, Event, Game, Hole, Move, NextHole, State
from golf_play.caddie import Question, prepare
from golf_play.context import Context
from golf_play.first_go import cards_of, log_looks, note_look
from golf_play.jobs import Lane, job
from golf_play.journal.facts import CourseKey, Finish
from golf_play.journal.store import brief_of
from golf_play.rating import rate
from golf_play.sittings.mistakes import study


def keep(me: Context, game: Game, *, is_new: bool) -> Game:
    """Makes it the game in hand. A log that `is_new` here is saved at once."""
    state, me.game = game.state, game
    # It becomes the latest game even if the clock has been put back.
    me.moment(after=max((brief.order for brief in me.store.unfinished()), default=0))
    # A finish whose fact was damaged is noted again. No event has a date.
    _note_finishes(me, state, state.start.began or me.today)
    if is_new:
        _save(me, game)
        _note_earlier_drawing(me, state)
    game.subscribe(partial(_follow, me, game))
    log_looks(me, game)
    _work_ahead(me, state.hole)
    return game


def finishes_in(state: State, day: date) -> Iterator[Finish]:
    """Each hole's first, best and latest, in that order. Their first goes are the log's."""
    for index, hole in enumerate(state.holes):
        ends = [hole.first_finish, hole.best_finish, hole if hole.finished else None]
        # A repeated line keeps the counts of its first time.
        distinct = {end.moves: end for end in reversed(ends) if end}
        for end in (distinct.pop(each.moves) for each in ends if each and each.moves in distinct):
            yield Finish(
                game=state.start.id,
                course=CourseKey.of(state.course),
                hole=index,
                cards=cards_of(end),
                strokes=end.position.strokes,
                moves="".join(end.moves),
                longest_run=end.longest_run,
                undos=end.undos,
                hints=end.hints,
                began=state.start.began or day,
                day=day,
                first_go=end is hole.first_finish and not end.peeked,
                sealed=index < len(state.sealed) and end.moves == hole.moves,
            )


def _follow(me: Context, game: Game, event: Event, state: State) -> None:
    hole, id = state.hole, state.start.id
    me.catch_up()
    # Facts go first: a kill then leaves a log that is behind, which the journal makes up for.
    if hole.finished or isinstance(event, NextHole):
        _note_finishes(me, state, me.today)
    _save(me, game)
    if hole.peeked and me.journal.stocks.may_be_first(cards_of(hole)):
        note_look(me, cards_of(hole), within=id)
    if isinstance(event, NextHole):
        _note_earlier_drawing(me, state)
    if isinstance(event, Drew) and hole.moves.count(Move.DRAW) == 1:
        note_look(me, cards_of(hole), within=id, by_drawing=True)
    if isinstance(event, Drew | NextHole):
        _work_ahead(me, hole)


def _save(me: Context, game: Game) -> None:
    if not game.state.start.practice:
        me.store.save(game, brief_of(game.state, me.moment()))


def _note_finishes(me: Context, state: State, day: date) -> None:
    if state.start.practice:
        return
    journal, id = me.journal, state.start.id
    for finish in finishes_in(state, day):
        record = journal.games.by_id.get(id)
        if record and record.has(finish.hole, finish.moves, sealed=finish.sealed):
            continue
        is_first = finish.first_go and journal.stocks.is_unseen(finish.cards, by=id)
        me.note(replace(finish, first_go=is_first))
        if is_first:
            me.in_background((id, finish.hole), rate(me, [finish]))
            me.in_background(("study", finish.hole), study(me, [finish]))


def _note_earlier_drawing(me: Context, state: State) -> None:
    """A round that goes on from another device may have drawn from this stock there."""
    cards, id = cards_of(state.hole), state.start.id
    if not state.hole.moves and any(look.game == id for look in me.journal.stocks.looks(cards)):
        note_look(me, cards, within=id)


def _work_ahead(me: Context, hole: Hole) -> None:
    async def work() -> None:
        await job(Lane.CADDIE, prepare, Question.of(hole))

    if me.scheduler and me.scheduler.workers.works_ahead and not hole.finished:
        me.in_background("ahead", work())
