"""Another way to play a hole, to watch: the caddie's, or the solver's best."""

from collections.abc import Iterator
from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

from golf_core import Game, Hole, Move, State, View, play_moves, spectator_view
from golf_play.caddie import Grade, best_line
from golf_play.caddie.grades import grade_of
from golf_play.caddie.moves import reviewed_move
from golf_play.caddie.phrases import tenths
from golf_play.caddie.view import axis_between, ended_on
from golf_play.replay.commentary import Commentary, Entry, Moment, Sign, both, plain, worded
from golf_play.replay.pacing import seconds_at
from golf_play.wording import numeral
from golf_solver import CaddieReview, Sight
from golf_text.bilingual import Bilingual
from golf_text.hindsight import as_printed


class Whose(StrEnum):
    CADDIE = "caddie"
    BEST = "best"


class Line(Struct, frozen=True):
    """`views[i]` is the table after i of its moves."""

    views: tuple[View, ...]
    commentary: Commentary


def line_of(
    state: State, index: int, caddies_moves: str | None = None, review: CaddieReview | None = None
) -> Line:
    """The caddie's line on a hole if its moves are given, and else the best: one `solve`.

    With the `review` of that hole, the caddie gives its reason wherever it parts from the game.
    """
    whose = Whose.BEST if caddies_moves is None else Whose.CADDIE
    game = Game.start(state.course.hole(index), practice=True)
    views = [spectator_view(game.state)]
    game.subscribe(lambda event, after: views.append(spectator_view(after)))
    play_moves(game, caddies_moves or best_line(state.holes[index]))
    return Line(tuple(views), lines_commentary(whose, game.state.hole, state.holes[index], review))


def lines_commentary(
    whose: Whose, line: Hole, played: Hole, review: CaddieReview | None = None
) -> Commentary:
    """`played` is the same deal as the game in review has it."""
    left = [sum(map(len, position.columns)) for position in line.positions]
    last, strokes = len(line.moves), line.position.strokes
    moments = [
        Moment(count, plain(str(count)), _about(whose, line, step), seconds_at(step, last))
        for step, count in enumerate(left)
    ]
    for step, index in _partings(line, played):
        if review and (grade := grade_of(review.lost[index], review.exact[index])):
            moments[step] = _with_reason(moments[step], played, review, index, grade)
        else:
            aside = worded("study.line.parts-level" if review else "study.line.parts")
            moments[step + 1] = replace(moments[step + 1], aside=aside)
    moments[last] = replace(moments[last], aside=both(ended_on(strokes)))
    name = "caddie.figure.caddie" if whose is Whose.CADDIE else "figure.best-possible"
    account = [Entry(worded(name), numeral(strokes))]
    if played.finished:
        account.append(Entry(worded("study.line.played"), numeral(played.position.strokes)))
    return Commentary(
        title=worded("figure.cards-left"),
        axis=axis_between(0, left[0]),
        moments=tuple(moments),
        headline=worded(f"study.line.{whose}.name"),
        about=worded("caddie.about" if whose is Whose.CADDIE else "review.hindsight"),
        account=tuple(account),
    )


def _partings(line: Hole, played: Hole) -> Iterator[tuple[int, int]]:
    """Where the two have one table before them and move differently: the move's index in each.

    After the same cards in another order, they are together again.
    """
    tables = {Sight.of(at): index for index, at in enumerate(played.positions[:-1])}
    for step, (position, move) in enumerate(zip(line.positions, line.moves, strict=False)):
        index = tables.get(Sight.of(position))
        if index is not None and played.moves[index] != move:
            yield step, index


def _with_reason(
    moment: Moment, played: Hole, review: CaddieReview, index: int, grade: Grade
) -> Moment:
    key = "study.line.parts-exact" if review.exact[index] else "study.line.parts-estimate"
    return replace(
        moment,
        says=worded(key, strokes=tenths(review.lost[index])),
        seconds=seconds_at(index, len(played.moves), marked=True),
        aside=None,
        sign=Sign(grade),
        why=reviewed_move(played, review, index).why,
    )


def _about(whose: Whose, line: Hole, step: int) -> Bilingual:
    if step == 0:
        return worded(f"study.line.{whose}.opening")
    kind = "draws" if line.moves[step - 1] is Move.DRAW else "plays"
    return worded(f"study.line.{whose}.{kind}", card=as_printed(line.positions[step].top))
