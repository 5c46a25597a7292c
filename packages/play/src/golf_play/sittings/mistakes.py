"""The player's own mistakes: where their strokes go, and the puzzles that they make."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from hashlib import sha256
from itertools import islice

from msgspec import json

from golf_core import Move
from golf_play.caddie import HANDICAP_HOLES, Question
from golf_play.context import Context
from golf_play.jobs import Lane, job
from golf_play.journal.facts import Finish, Studied
from golf_play.journal.journal import Journal
from golf_play.puzzles.themes import Theme, theme_of
from golf_play.puzzles.weighing import puzzle_of, weighed
from golf_play.rating import question_of
from golf_play.reviewing import consulting
from golf_play.sittings.choosing import MOST_MISTAKES
from golf_solver import CaddieReview
from golf_solver.caddie.advice import Adviser
from golf_solver.caddie.work import no_progress


@dataclass(frozen=True)
class Reviewed:
    """The review follows from the question, so equal questions make one job."""

    question: Question
    review: CaddieReview = field(compare=False)


def latest_first_goes(journal: Journal) -> list[Finish]:
    return journal.stocks.first_goes()[-HANDICAP_HOLES:]


def unstudied(journal: Journal) -> list[Finish]:
    """The latest first. A score from version 1 has no moves to study."""
    latest = reversed(latest_first_goes(journal))
    return [finish for finish in latest if finish.moves and not journal.puzzles.study(finish)]


async def study(me: Context, first_goes: Iterable[Finish]) -> None:
    for finish in first_goes:
        if me.journal.puzzles.study(finish):
            continue
        question = question_of(finish)
        reviewed = Reviewed(question, await consulting(question))
        lost, puzzles = await job(Lane.CADDIE, lessons, reviewed, shared=True)
        if not me.journal.puzzles.study(finish):
            game, hole, day = finish.game, finish.hole, finish.day
            # A sitting's worth a day is all that gets played, and each takes a kilobyte for good.
            room = MOST_MISTAKES - me.journal.puzzles.mistakes_of(day)
            kept = dict(islice(puzzles.items(), max(0, room)))
            me.note(Studied(game=game, hole=hole, day=day, lost=lost, puzzles=kept))


def lessons(reviewed: Reviewed) -> tuple[dict[Theme, int], dict[str, str]]:
    """The fields of `Studied`."""
    hole, review = reviewed.question.hole, reviewed.review
    lost, turns, moves = Counter[Theme](), set[int](), "".join(hole.moves)
    for index, found in review.contrasts.items():
        lost[theme_of(hole.positions[index], found)] += round(100 * review.lost[index])
        turns.add(moves.rfind(Move.DRAW, 0, index) + 1)
    puzzles = {}
    for index in sorted(turns):
        adviser, run = Adviser(False, no_progress), moves[index:].partition(Move.DRAW)[0]
        if (turn := weighed(hole.positions[index], adviser)) and run in turn.wrong:
            puzzle = puzzle_of(turn, run, 0, adviser)
            cards = f"{puzzle.rule} {puzzle.columns} {puzzle.waste} {puzzle.stock}"
            puzzles[f"m{sha256(cards.encode()).hexdigest()[:11]}"] = json.encode(puzzle).decode()
    return dict(lost), puzzles
