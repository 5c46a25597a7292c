"""All that a page would otherwise ask for as it goes, for one that has nobody to ask."""

from collections.abc import Sequence

from msgspec import Struct

from golf_core import State
from golf_play.replay.caddies_commentary import caddies_commentary
from golf_play.replay.commentary import Commentary
from golf_play.replay.lines import Line, Whose, line_of
from golf_solver import CaddieReview


class StudiedHole(Struct, frozen=True):
    caddie: Commentary | None
    lines: dict[Whose, Line]


def studies_of(state: State, reviews: Sequence[CaddieReview]) -> list[StudiedHole]:
    """`reviews` has the caddie's of each hole, or none at all. This runs the solver on each."""
    studies = []
    for index, hole in enumerate(state.holes):
        caddie, lines = None, {Whose.BEST: line_of(state, index)}
        if reviews:
            caddie = caddies_commentary(hole, reviews[index])
            lines[Whose.CADDIE] = line_of(state, index, reviews[index].line, reviews[index])
        studies.append(StudiedHole(caddie, lines))
    return studies
