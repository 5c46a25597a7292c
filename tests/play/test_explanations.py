"""Every claim of every explanation is read back from its words, and checked against the table."""

import re
from functools import cache
from random import Random

import pytest

from golf_core import Move, Rule
from golf_play.caddie import caddie_view, explain
from golf_play.caddie.explanations import explanation_of
from golf_play.replay import caddies_commentary
from golf_solver import Sight, contrast
from golf_solver.caddie.advice import Adviser, is_mistake
from golf_solver.caddie.work import no_progress
from support.claims import Reading, cards_in
from support.games import game_of, position_of
from support.plain_caddie import PlainCaddie
from support.reviews import CASUAL, caddies_review

LATE = 6  # cards in the stock, with which a plain recursion is quick enough
LATE_MISTAKES = 300


def casual_hole(deal):
    """It plays any card that fits, but late in the hole it sometimes draws instead."""
    game, chance = game_of(deal, rule=list(Rule)[deal % 3]), Random(deal)
    while not game.state.finished:
        position = game.state.position
        plays = [Move.of_column(column) for column in position.playable_columns()]
        is_hasty = 0 < len(position.stock) <= LATE and chance.random() < 0.15
        game.move(chance.choice(plays) if plays and not is_hasty else Move.DRAW)
    return game.state.hole


def late_mistakes(hole):
    stocks = {Sight.of(position).stock for position in hole.positions}
    adviser, plain = Adviser(False, no_progress, stocks), PlainCaddie(hole.position.rule)
    for index, (position, move) in enumerate(zip(hole.positions, hole.moves, strict=False)):
        if len(position.stock) <= LATE and position.cards_left <= 20:
            advice = adviser.advise(Sight.of(position))
            if is_mistake(advice.choices[move] - advice.expected, advice.exact):
                played = "".join(hole.moves[index:]).partition("d")[0]
                found = contrast(position, played, advice.run, adviser)
                yield position, explanation_of(position, found), found, plain


def reviewed_mistakes(hole):
    review = caddies_review(hole)
    view = caddie_view(hole, review)
    for index in view.mistakes:
        position, why = hole.positions[index], view.moves[index].why
        # The first run is the one that was made, as far as its draw.
        end = hole.positions[index + len(why.played)]
        assert end.waste[len(position.waste) :] == why.played and end.stock == position.stock
        assert end.finished or hole.moves[index + len(why.played)] is Move.DRAW
        assert review.contrasts[index].better.run == review.runs[index]
        yield position, why, review.contrasts[index], None


@cache
def mistakes():
    found, deal = [], 0
    while len(found) < LATE_MISTAKES:
        found += late_mistakes(casual_hole(deal := deal + 1))
    for hole in (CASUAL.state.hole, casual_hole(2)):
        found += reviewed_mistakes(hole)
    return [(Reading(*each), each[1]) for each in found]


@pytest.mark.slow
def test_every_claim_is_true_and_the_columns_named_carry_half_the_cost():
    enough = 0
    for reading, why in mistakes():
        found, columns = reading.found, reading.position.columns
        carried = sum(found.risk(card) for at in reading.columns for card in columns[at])
        enough += carried >= (found.played.strokes - found.better.strokes) / 2 - 1e-4
        assert 1 <= len(reading.columns) <= 2 and set(why.named) <= set(why.at_risk)
        assert all(found.risk(card) >= 0.15 for card in set(why.at_risk) - set(why.named))
    assert enough >= 0.8 * len(mistakes())
    assert len({kind for reading, _ in mistakes() for kind in reading.kinds}) >= 20


@pytest.mark.slow
def test_the_korean_names_the_same_cards_columns_and_chances():
    for _, why in mistakes():
        english, korean = why.says["en"], why.says["ko"]
        assert set(cards_in(english)) == set(cards_in(korean))
        assert re.findall(r"column (\d)", english) == re.findall(r"(\d)번 열", korean)
        assert re.findall(r"\d+%", english) == re.findall(r"\d+%", korean)


def test_using_the_last_queen_strands_a_king():
    position = position_of(
        "AC /  / 4C 3C / 6C 7C QC /  / QD KS 2C / AD", "KH", "AH 2H 3H 4H 5H 7H 8H TH JH JD"
    )
    why = explain(position, played="4", better="")
    assert (why.played, why.better, why.named) == (("QC",), (), ("KS",))
    assert why.says["en"] == (
        "K♠ in column 6 needs a queen. The played run uses the last one that is not under it, "
        "so it is stuck for certain. It goes 93% of the time the caddie’s way."
    )


def test_a_run_that_is_no_worse_is_blamed_for_nothing():
    why = explain(position_of("9C 5C / 9D 5D", "4H", "6H 8H"), played="1", better="2")
    assert why.at_risk == () and why.says["en"].startswith("No one card")


@pytest.mark.slow
def test_a_mistake_is_explained_only_once_its_turn_is_over():
    def moment(moves):
        hole = game_of(1, moves, Rule.KING_STOP).state.hole
        return caddies_commentary(hole, caddies_review(hole)).moments[4]

    going_on, over = moment("d4d51"), moment("".join(CASUAL.state.hole.moves))
    assert going_on.sign == over.sign and going_on.why is None and over.why
    assert "once this turn is over" in going_on.aside["en"]
