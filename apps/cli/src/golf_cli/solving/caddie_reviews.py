"""The caddie's review of every hole. A round takes several seconds, so a terminal gets a bar."""

import sys
from collections.abc import Sequence

from golf_cli.solving.exact import exact_work
from golf_core import Hole
from golf_solver import CaddieReview, Sight, caddie_review


def caddie_reviews(holes: Sequence[Hole], exact: bool = False) -> list[CaddieReview]:
    if exact:
        work = exact_work([Sight.of(hole.positions[0]) for hole in holes])
    elif sys.stderr.isatty():
        from golf_cli.solving.progress import shared_bar

        work = shared_bar([1] * len(holes))
    else:
        return list(map(caddie_review, holes))
    with work as parts:
        return [
            caddie_review(hole, exact=exact, progress=progress)
            for hole, progress in zip(holes, parts, strict=True)
        ]
