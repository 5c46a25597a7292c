"""Pieces that several sheets are built from."""

from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar

from golf_core import Rule, result_of
from golf_play.commands import Command, Watch
from golf_play.views import Action, Actions, Choice, Marked, Scorecard, ScoreLine
from golf_play.wording import against_par, numeral
from golf_text import Words

_Option = TypeVar("_Option")


def marked(strokes: Sequence[int], rule: Rule, *, faint: bool = False) -> Marked:
    """The total of some holes. Only a single hole has a mark."""
    if len(strokes) == 1:
        return Marked(numeral(strokes[0]), result_of(strokes[0], rule).mark, faint)
    return Marked(numeral(sum(strokes) if strokes else None), faint=faint)


def scorecard(
    rule: Rule, words: Words, *lines: tuple[str, Sequence[int]], code: str | None = None
) -> Scorecard:
    """With `code`, each hole leads to its review: in that game, or for "" in the one in hand."""
    strokes = lines[0][1]
    reviewed = range(len(strokes) if code is not None else 0)
    return Scorecard(
        rule.par,
        rule.par * len(strokes),
        tuple(
            ScoreLine(
                name,
                tuple(marked([each], rule) for each in strokes),
                numeral(sum(strokes)),
                against_par(sum(strokes) - rule.par * len(strokes)),
            )
            for name, strokes in lines
        ),
        tuple((words.result(each, rule), against_par(each - rule.par)) for each in strokes),
        tuple(Action(words("table.hole", number=n + 1), Watch(code or "", n)) for n in reviewed),
    )


def choice(
    labels: Mapping[_Option, str], chosen: _Option, command: Callable[[_Option], Command]
) -> Choice:
    options = tuple(Action(label, command(option)) for option, label in labels.items())
    return Choice(options, list(labels).index(chosen))


def paging(page: int, more: bool, command: Callable[[int], Command], words: Words) -> list[Actions]:
    """No block at all if there is only one page."""
    earlier = [Action(words("more.earlier"), command(page - 1), "back", "quiet")] if page else []
    later = [Action(words("more.later"), command(page + 1), "forward", "quiet")] if more else []
    return [Actions((*earlier, *later))] if earlier or later else []
