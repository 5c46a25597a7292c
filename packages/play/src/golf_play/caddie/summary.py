"""The caddie's part of a result, for one hole or a round."""

from collections.abc import Sequence

from msgspec import Struct

from golf_play.caddie.grades import Fortune, fortune_of, grade_of
from golf_play.caddie.phrases import Phrase, say, signed, tenths
from golf_play.wording import numeral
from golf_solver import CaddieReview


class Figure(Struct, frozen=True):
    """Draw `label` with `value`, or `sentence` where there is room."""

    label: Phrase
    value: str
    sentence: Phrase


class Summary(Struct, frozen=True):
    """`start + lost + luck` is the strokes. Good luck is below zero."""

    holes: int
    start: float  # what the best play averages from the opening
    lost: float
    luck: float
    caddie: int  # the caddie's own strokes on the same cards
    mistakes: int
    fortune: Fortune | None
    estimated: bool
    figures: tuple[Figure, Figure, Figure]  # the choices, the cards and the caddie
    note: Phrase  # how the figures add up to the result


def loss_of(review: CaddieReview) -> float:
    """The strokes that a hole's choices lost: the figure to keep for the handicap."""
    return round(sum(review.lost), 2)


def summary(reviews: Sequence[CaddieReview]) -> Summary:
    """Adds up finished holes."""
    start = round(sum(review.expected[0] for review in reviews), 2)
    end = sum(review.expected[-1] for review in reviews)
    lost = round(sum(map(loss_of, reviews)), 2)
    luck = round(end - start - lost, 2)
    caddie = sum(review.strokes for review in reviews)
    grades = [grade_of(*move) for r in reviews for move in zip(r.lost, r.exact, strict=False)]
    # Rounded one by one, the three might not add up to the strokes beside them.
    shown_start = end - round(lost, 1) - round(luck, 1)
    return Summary(
        holes=len(reviews),
        start=start,
        lost=lost,
        luck=luck,
        caddie=caddie,
        mistakes=sum(grade is not None for grade in grades),
        fortune=fortune_of(luck),
        estimated=not all(all(review.exact) for review in reviews),
        figures=(_choices(lost), _cards(luck), _caddie(caddie)),
        note=say("caddie.summary.start", strokes=tenths(shown_start)),
    )


def _choices(lost: float) -> Figure:
    sentence = say("caddie.summary.lost", strokes=tenths(lost))
    if round(lost, 1) == 0:
        sentence = say("caddie.summary.flawless")
    return Figure(say("caddie.figure.choices"), signed(lost), sentence)


def _cards(luck: float) -> Figure:
    sentence = say("caddie.summary.even")
    if fortune := fortune_of(luck):
        sentence = say(f"caddie.summary.{fortune}", strokes=tenths(abs(luck)))
    return Figure(say("caddie.figure.luck"), signed(luck), sentence)


def _caddie(strokes: int) -> Figure:
    sentence = say("caddie.summary.caddie", count=strokes)
    return Figure(say("caddie.figure.caddie"), numeral(strokes), sentence)
