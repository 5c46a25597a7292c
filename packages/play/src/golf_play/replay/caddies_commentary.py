"""The caddie's view of a hole: what was skill, and what was luck."""

from collections.abc import Iterator

from golf_core import Hole
from golf_play.caddie import CaddieView, Choice, Phrase, ReviewedMove, caddie_view, spoken
from golf_play.caddie.phrases import say, signed, tenths
from golf_play.replay.commentary import Commentary, Entry, Label, Mark, Moment, Sign, worded
from golf_play.replay.pacing import seconds_at
from golf_play.wording import numeral
from golf_solver import CaddieReview
from golf_text.bilingual import Bilingual, bilingual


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
        headline=_both(view.headline),
        about=_both(*about),
        marks=tuple(mark for move in view.moves for mark in _marks(move)),
        stops=view.mistakes,
        next_stop=worded("caddie.action.next-mistake"),
        account=_account(view, hole),
    )


def _moment(view: CaddieView, review: CaddieReview, step: int) -> Moment:
    point, last = view.points[step], len(view.moves)
    coming = view.moves[step] if step in view.mistakes else None
    if coming is None:
        says, aside = view.moves[step - 1].says if step else (view.headline,), point.says
    else:
        # The card that it drew is still face down, so its luck is told a step later.
        says, aside = coming.says[:-1] if coming.fortune else coming.says, coming.why or point.says
    choices = coming.choices if coming else ()
    shown = tenths(point.strokes)
    if view.summary and step == last:
        shown = numeral(round(point.strokes))
    return Moment(
        value=round(point.strokes, 2),
        figure=_strokes(shown, point.error),
        says=_both(*says),
        seconds=seconds_at(step, last, marked=coming is not None),
        aside=_both(aside),
        error=point.error,
        sign=Sign(coming.grade) if coming and coming.grade else None,
        labels=tuple(map(_label, sorted(choices, key=lambda one: one.move != review.best[step]))),
    )


def _label(choice: Choice) -> Label:
    text, verdict = _both(choice.label), _both(choice.verdict)
    return Label(choice.move, text, choice.best, choice.played, choice.right, verdict)


def _marks(move: ReviewedMove) -> Iterator[Mark]:
    number = worded("watch.move", number=move.number)
    if move.grade:
        name, lost = worded(f"caddie.grade.{move.grade}"), _strokes(signed(move.lost), move.error)
        yield Mark(move.number - 1, Sign(move.grade), name, number, lost)
    if move.fortune:
        name = worded(f"caddie.fortune.{move.fortune}")
        luck = _strokes(signed(move.luck), move.error)
        yield Mark(move.number, Sign(move.fortune), name, number, luck)


def _strokes(shown: str, error: float) -> Bilingual:
    return worded("caddie.estimate.label" if error else "caddie.exact.label", strokes=shown)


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


def _both(*phrases: Phrase) -> Bilingual:
    return bilingual(lambda words: spoken(words, *phrases))
