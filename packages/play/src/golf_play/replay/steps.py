"""A game made ready for the viewer: a view after each standing move, and the solver's review."""

from collections.abc import Sequence
from functools import partial

from msgspec import Struct

from golf_core import Move, State, View, read_code, share_code, spectator_view
from golf_solver import review
from golf_text.bilingual import Bilingual, bilingual
from golf_text.hindsight import move_text


class Step(Struct, frozen=True):
    """The table after a move; `cost` and `better` are about that move."""

    view: View
    best: int
    cost: int
    better: Move | None
    note: Bilingual


class ReviewedHole(Struct, frozen=True):
    steps: tuple[Step, ...]  # the opening first
    lost_clear_at: int | None


class Replay(Struct, frozen=True):
    holes: tuple[ReviewedHole, ...]


def replay_of(state: State) -> Replay:
    """This runs the solver on every hole, so keep it off an event loop."""
    holes: list[dict[int, State]] = [{} for _ in state.holes]

    def note(_: object, after: State) -> None:
        holes[len(after.sealed)][len(after.hole.moves)] = after

    # A share code is the game with everything undone left out.
    read_code(share_code(state)).subscribe(note, since=0)
    return Replay(tuple(_reviewed(list(states.values())) for states in holes))


def _reviewed(states: Sequence[State]) -> ReviewedHole:
    hole = states[-1].hole
    found = review(hole)
    costs, better = (0, *found.costs), (None, *found.better)
    wording = partial(move_text, hole=hole, best=found.best, better=found.better)
    steps = (
        Step(
            spectator_view(state),
            found.best[number],
            costs[number],
            better[number],
            bilingual(partial(wording, number=number)),
        )
        for number, state in enumerate(states)
    )
    return ReviewedHole(tuple(steps), found.lost_clear_at)
