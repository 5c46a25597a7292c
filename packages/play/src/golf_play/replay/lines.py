"""Another way to play a hole, to watch: the caddie's, or the solver's best."""

from enum import StrEnum

from msgspec import Struct

from golf_core import Game, Hole, Move, State, View, play_moves, spectator_view
from golf_play.caddie import best_line
from golf_play.caddie.view import axis_between
from golf_play.replay.commentary import Commentary, Entry, Moment, plain, worded
from golf_play.replay.pacing import seconds_at
from golf_play.wording import numeral
from golf_text.bilingual import Bilingual
from golf_text.hindsight import as_printed


class Whose(StrEnum):
    CADDIE = "caddie"
    BEST = "best"


class Line(Struct, frozen=True):
    """`views[i]` is the table after i of its moves."""

    views: tuple[View, ...]
    commentary: Commentary


def line_of(state: State, index: int, caddies_moves: str | None = None) -> Line:
    """The caddie's line on a hole if its moves are given, and else the best: one `solve`."""
    whose = Whose.BEST if caddies_moves is None else Whose.CADDIE
    game = Game.start(state.course.hole(index), practice=True)
    views = [spectator_view(game.state)]
    game.subscribe(lambda event, after: views.append(spectator_view(after)))
    play_moves(game, caddies_moves or best_line(state.holes[index]))
    return Line(tuple(views), lines_commentary(whose, game.state.hole, state.holes[index]))


def lines_commentary(whose: Whose, line: Hole, played: Hole) -> Commentary:
    """`played` is the same deal as the game in review has it."""
    left = [sum(map(len, position.columns)) for position in line.positions]
    last, strokes = len(line.moves), line.position.strokes
    pairs = zip(line.moves, played.moves, strict=False)
    parting = next((step for step, (one, other) in enumerate(pairs, 1) if one != other), None)
    asides = {parting: worded("study.line.parts"), last: worded("caddie.point.end", count=strokes)}
    moments = (
        Moment(
            count,
            plain(str(count)),
            _about(whose, line, step),
            seconds_at(step, last),
            asides.get(step),
        )
        for step, count in enumerate(left)
    )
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


def _about(whose: Whose, line: Hole, step: int) -> Bilingual:
    if step == 0:
        return worded(f"study.line.{whose}.opening")
    kind = "draws" if line.moves[step - 1] is Move.DRAW else "plays"
    return worded(f"study.line.{whose}.{kind}", card=as_printed(line.positions[step].top))
