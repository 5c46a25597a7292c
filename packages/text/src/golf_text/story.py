"""A finished hole or round as a small picture in emoji."""

from bisect import bisect

from golf_core import Hole, Move, Result, State, scorecard

# A square is two turns of the stock, and its colour a range of cards played, so that no single
# move can be read from it.
_TURNS_A_SQUARE = 2
_SQUARES, _CARDS_FOR_NEXT_SQUARE = "🟫🟨🟩🔥", (2, 4, 7)
_HOLES = {
    Result.HOLE_IN_ONE: "⛳",
    **dict.fromkeys((Result.ALBATROSS, Result.EAGLE, Result.BIRDIE), "🟢"),
    Result.PAR: "⚪",
    Result.BOGEY: "🟨",
}
_WORSE = "🟫"


def story(state: State, *, emoji: bool = True) -> list[str]:
    """Its lines. Without `emoji`, only a round's scores are left."""
    holes = [hole for hole in scorecard(state).holes if hole.result]
    if state.course.hole_count == 1:
        return [_fairway(state.hole)] if holes and emoji else []
    marks = "".join(_HOLES.get(hole.result, _WORSE) for hole in holes if hole.result)
    scores = " ".join(str(hole.strokes) for hole in holes)
    return [line for line in (marks if emoji else "", scores) if line]


def _fairway(hole: Hole) -> str:
    runs = [len(run) for run in "".join(hole.moves).split(Move.DRAW)]
    stretches = (sum(runs[i : i + _TURNS_A_SQUARE]) for i in range(0, len(runs), _TURNS_A_SQUARE))
    squares = "".join(_SQUARES[bisect(_CARDS_FOR_NEXT_SQUARE, cards)] for cards in stretches)
    return squares + ("⛳" if hole.position.cleared else "⚪")
