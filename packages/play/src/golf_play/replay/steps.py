"""A game made ready for the viewer: a view after each standing move, and the solver's review."""

from collections.abc import Sequence

from msgspec import Struct

from golf_core import Hole, Move, State, View, read_code, share_code, spectator_view
from golf_play.replay.commentary import Commentary
from golf_play.replay.hindsight import about_move, hindsight
from golf_play.replay.pacing import FIRST_WAIT, SPEEDS, seconds_at
from golf_play.replay.playback import hole_of_interest
from golf_solver import review
from golf_text.bilingual import Bilingual


class Step(Struct, frozen=True):
    """The table after a move; `cost` and `better` are about that move."""

    view: View
    best: int
    cost: int
    better: Move | None
    note: Bilingual
    seconds: float  # on show, while no commentary says otherwise


class ReviewedHole(Struct, frozen=True):
    steps: tuple[Step, ...]  # the opening first
    lost_clear_at: int | None
    hindsight: Commentary
    hinted: tuple[int, ...]  # the indices of the moves that a hint chose


class Replay(Struct, frozen=True):
    holes: tuple[ReviewedHole, ...]
    code: str
    first_hole: int  # the one to open on, counted from 0
    speeds: tuple[float, ...] = SPEEDS
    first_wait: float = FIRST_WAIT


def replay_of(state: State) -> Replay:
    """This runs the solver on every hole, so keep it off an event loop."""
    holes: list[dict[int, State]] = [{} for _ in state.holes]

    def note(_: object, after: State) -> None:
        holes[len(after.sealed)][len(after.hole.moves)] = after

    # A share code is the game with everything undone left out.
    code = share_code(state)
    read_code(code).subscribe(note, since=0)
    pairs = zip(holes, state.holes, strict=True)
    reviewed = tuple(_reviewed(list(states.values()), hole) for states, hole in pairs)
    return Replay(reviewed, code, hole_of_interest(state))


def _reviewed(states: Sequence[State], hole: Hole) -> ReviewedHole:
    found = review(hole)
    costs, better = (0, *found.costs), (None, *found.better)
    steps = (
        Step(
            spectator_view(state),
            found.best[number],
            costs[number],
            better[number],
            about_move(hole, found, number),
            seconds_at(number, len(hole.moves)),
        )
        for number, state in enumerate(states)
    )
    return ReviewedHole(tuple(steps), found.lost_clear_at, hindsight(hole, found), hole.hinted)
