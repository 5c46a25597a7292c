"""The caddie's view of a hole: what was skill, and what was luck."""

from collections.abc import Iterator

from golf_core import Hole
from golf_play.caddie import CaddieView, Choice, Phrase, ReviewedMove, caddie_view
from golf_play.caddie.phrases import say, signed, tenths
from golf_play.replay.commentary import (
    Commentary,
    Entry,
    Label,
    Mark,
    Moment,
    Sign,
    both,
    plain,
    worded,
)
from golf_play.replay.pacing import seconds_at
from golf_play.wording import numeral
from golf_solver import CaddieReview


def caddies_commentary(hole: Hole, review: CaddieReview) -> Commentary:
    """`review` is the answer to `Question.of(hole)`."""
    view = caddie_view(hole, review)
    about = [say("caddie.about")]
    if any(point.error for point in view.points):
        about.append(say("caddie.estimate.about"))
    return Commentary(
        title=worded("caddie.graph"),
        axis=view.axis,
        moments=tuple(_moment(view, review, step) for step in range(len(view.points))),
        headline=both(view.headline),
        about=both(*about),
        marks=tuple(mark for move in view.moves for mark in _marks(move)),
        stops=view.mistakes,
        next_stop=worded("caddie.action.next-mistake"),
        account=_account(view, hole),
        worst=max(view.mistakes, key=review.lost.__getitem__, default=None),
    )


def _moment(view: CaddieView, review: CaddieReview, step: int) -> Moment:
    point, last = view.points[step], len(view.moves)
    coming = view.moves[step] if step in view.mistakes else None
    if coming is None:
        says = view.moves[step - 1].says if step else (view.headline,)
        aside: Phrase | None = point.says
    else:
        # The card that it drew is still face down, so its luck is told a step later.
        says = coming.says[:-1] if coming.fortune else coming.says
        aside = None if coming.why else say("caddie.why.later")
    choices = coming.choices if coming else ()
    shown = tenths(point.strokes)
    if view.summary and step == last:
        shown = numeral(round(point.strokes))
    return Moment(
        value=round(point.strokes, 2),
        figure=worded("caddie.estimate.figure", strokes=shown) if point.error else plain(shown),
        says=both(*says),
        seconds=seconds_at(step, last, marked=coming is not None),
        aside=both(aside) if aside else None,
        why=coming.why if coming else None,
        error=point.error,
        sign=Sign(coming.grade) if coming and coming.grade else None,
        labels=tuple(map(_label, sorted(choices, key=lambda one: one.move != review.best[step]))),
    )


def _label(choice: Choice) -> Label:
    text, verdict = both(choice.label), both(choice.verdict)
    return Label(choice.move, text, choice.best, choice.played, choice.right, verdict)


def _marks(move: ReviewedMove) -> Iterator[Mark]:
    number = worded("watch.move", number=move.number)
    if move.grade:
        name = worded(f"caddie.grade.{move.grade}")
        yield Mark(move.number - 1, Sign(move.grade), name, number, plain(signed(move.lost)))
    if move.fortune:
        name = worded(f"caddie.fortune.{move.fortune}")
        yield Mark(move.number, Sign(move.fortune), name, number, plain(signed(move.luck)))


def _account(view: CaddieView, hole: Hole) -> tuple[Entry, ...]:
    if view.summary is None:
        return ()
    choices, cards, caddie = view.summary.figures
    return (
        Entry(worded("study.account.start"), str(view.summary.note.blanks["strokes"])),
        Entry(worded("study.account.choices"), choices.value),
        Entry(worded("study.account.luck"), cards.value),
        Entry(worded("study.account.strokes"), numeral(hole.position.strokes), total=True),
        Entry(worded("study.account.caddie"), caddie.value),
    )
