"""What a page may show. A view lists it field by field; it is never the state minus secrets."""

from datetime import date

from msgspec import Struct
from msgspec.structs import replace

from golf_core.cards import Card
from golf_core.course import Mode
from golf_core.formats.share_code import hole_code, share_code
from golf_core.hole import spark_size
from golf_core.position import Move
from golf_core.rules import Rule
from golf_core.scores import Mark, Result, Scorecard, scorecard
from golf_core.state import State


class HoleView(Struct, frozen=True):
    """A finished hole on the scorecard."""

    strokes: int
    to_par: int
    result: Result
    mark: Mark


class RoundTotals(Struct, frozen=True):
    longest_run: int
    undos: int
    hints: int


class View(Struct, frozen=True, kw_only=True, omit_defaults=True):
    event: str  # the type of the event that led here, such as "play" or "undo"
    mode: Mode
    rule: Rule
    par: int
    hole: int  # from 1
    hole_count: int
    columns: tuple[tuple[Card, ...], ...]
    waste: Card
    under: Card | None  # the waste's card beneath the top one
    stock_left: int
    cards_left: int
    playable: tuple[int, ...]  # columns, from 0
    run: int
    sparks: int
    longest_run: int
    undos: int
    hints: int
    hole_finished: bool
    finished: bool
    unaided: bool
    scorecard: tuple[HoleView, ...]
    strokes: int  # over finished holes
    to_par: int
    practice: bool = False
    daily: date | None = None
    totals: RoundTotals | None = None  # once a round is over; the figures above are the hole's
    hint: Move | None = None
    hint_best: int | None = None
    # These give the cards away, so a spectator has them only afterwards.
    deal: int | None = None
    round: int | None = None
    code: str | None = None
    # Only the player has these.
    can_undo: bool = False
    can_redo: bool = False
    goes_on: dict[str, str] | None = None


def spectator_view(state: State) -> View:
    view = _table_view(state)
    if state.finished:
        return replace(view, deal=state.hole.deal, round=state.course.round, code=share_code(state))
    if state.hole.finished:
        return replace(view, deal=state.hole.deal, code=hole_code(state))
    return view


def player_view(state: State) -> View:
    return replace(
        spectator_view(state),
        deal=state.hole.deal,
        round=state.course.round,
        can_undo=bool(state.hole.moves),
        can_redo=bool(state.hole.undone),
        goes_on=dict(state.course.rule.goes_on),
    )


def _table_view(state: State) -> View:
    course, hole, position, card = state.course, state.hole, state.position, scorecard(state)
    par = course.rule.par
    return View(
        event=str(state.last.__struct_config__.tag),
        mode=course.mode,
        rule=course.rule,
        par=par,
        hole=len(state.holes),
        hole_count=course.hole_count,
        columns=position.columns,
        waste=position.top,
        under=position.waste[-2] if len(position.waste) > 1 else None,
        stock_left=len(position.stock),
        cards_left=position.cards_left,
        playable=position.playable_columns(),
        run=hole.run,
        sparks=spark_size(hole.run),
        longest_run=hole.longest_run,
        undos=hole.undos,
        hints=hole.hints,
        hole_finished=hole.finished,
        finished=state.finished,
        unaided=state.unaided,
        scorecard=tuple(
            HoleView(score.strokes, score.strokes - par, score.result, score.result.mark)
            for score in card.holes
            if score.strokes is not None and score.result is not None
        ),
        strokes=card.strokes,
        to_par=card.to_par,
        practice=state.start.practice,
        daily=course.daily,
        totals=_totals(card) if state.finished and course.hole_count > 1 else None,
        hint=hole.hint.move if hole.hint else None,
        hint_best=hole.hint.best if hole.hint else None,
    )


def _totals(card: Scorecard) -> RoundTotals:
    return RoundTotals(max(hole.longest_run for hole in card.holes), card.undos, card.hints)
