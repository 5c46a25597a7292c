"""The caddie's part of a result, for one hole or a round."""

from collections.abc import Sequence

from msgspec import Struct

from golf_play.caddie.grades import Fortune, fortune_of
from golf_play.caddie.phrases import Phrase, say, signed, tenths
from golf_play.wording import numeral
from golf_solver import CaddieReview
from golf_solver.caddie.advice import is_mistake

_LITTLE = 1.0  # strokes lost on a hole, in steps too small to be mistakes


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
    worst_hole: int  # the one with the costliest move, counted from 0
    verdict: Phrase  # all of it in one short sentence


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
    mistakes = sum(
        is_mistake(*move) for r in reviews for move in zip(r.lost, r.exact, strict=False)
    )
    # Rounded one by one, the three might not add up to the strokes beside them.
    shown_start = end - round(lost, 1) - round(luck, 1)
    return Summary(
        holes=len(reviews),
        start=start,
        lost=lost,
        luck=luck,
        caddie=caddie,
        mistakes=mistakes,
        fortune=fortune_of(luck),
        estimated=not all(all(review.exact) for review in reviews),
        figures=(_choices(lost), _cards(luck), _caddie(caddie)),
        note=say("caddie.summary.start", strokes=tenths(shown_start)),
        worst_hole=max(range(len(reviews)), key=lambda at: max(reviews[at].lost, default=0)),
        verdict=_verdict(lost, luck, is_sound=mistakes == 0 and lost < _LITTLE * len(reviews)),
    )


def _verdict(lost: float, luck: float, is_sound: bool) -> Phrase:
    key = f"caddie.verdict.{'sound' if is_sound else 'costly'}-{fortune_of(luck) or 'even'}"
    return say(key, lost=tenths(lost), luck=tenths(abs(luck)))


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
    sentence = say("caddie.summary.caddie", strokes=numeral(strokes))
    return Figure(say("caddie.figure.caddie"), numeral(strokes), sentence)
