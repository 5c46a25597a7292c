"""The line of why states a fact that can be counted on the table."""

import pytest

from golf_core import Rule
from golf_play.caddie import spoken
from golf_play.caddie.reasons import reason
from golf_play.caddie.turn import Turn
from golf_text import Language, Words
from support.games import position_of

CASES = {
    "4♥ starts a run that clears the table.": ("4H / 6C 5D", "5S", "KD", "122", ""),
    "6♥ opens a run of 3; 4♣ only 1.": ("8D 7D 6H / KS 4C", "5S", "", "111", "2"),
    "4♣ could go without using a draw.": ("KS 4C", "5S", "3D", "1", ""),
    "The move played leaves the K with no Q to go on.": ("KS 2C / QD / TD", "JS", "9D", "3", "2"),
    "The move played leaves 2 Ks, and Qs for only 1 of them.": (
        "KS KH 2C / QD",
        "JS",
        "QC",
        "",
        "2",
    ),
    "That way, 2 of the 3 left in the stock would start a run; as played, 0.": (
        *("9C 4H / KD 4C", "5S", "8D TD 2S", "1", "2"),
    ),
    "That way, the next draw plays 3.0 cards on average; as played, 1.0.": (
        *("JC TC 4H / KD 4C / 9D", "5S", "8D", "1", "2"),
    ),
    "That keeps 6♥, the last 6, as a link for 2 cards in the columns.": (
        *("7C 7D 2S / 2H 6H", "5S", "8D 8H", "", "2"),
    ),
    "That gets rid of K♥, which has only one card left to go on.": (
        *("2C KH / 2D JH / JS", "QS", "QD TD 7C", "1", "2"),
    ),
    "That digs into a tall column: column 1 is left with 3, not 4.": (
        *("9C 9D 9H 4H / 4C", "5S", "KD", "1", "2"),
    ),
    "That uncovers 9♣, which the move played leaves buried.": (
        "9C 4H / JD 4C",
        "5S",
        "2D",
        "1",
        "2",
    ),
}


@pytest.mark.parametrize("english", CASES)
def test_the_most_telling_fact_is_told(english):
    columns, waste, stock, better, taken = CASES[english]
    why = reason(position_of(columns, waste, stock), better, taken)
    assert spoken(Words(Language.ENGLISH), why) == english
    assert "{" not in spoken(Words(Language.KOREAN), why)


def test_a_run_is_not_called_short_when_it_could_have_gone_on():
    position = position_of("7D 6H / 2D 3D 4C", "5S", "KD")
    assert reason(position, "11", "2").key != "caddie.why.run"


def test_a_king_is_not_stranded_while_an_ace_can_take_it():
    for rule, stranded in ((Rule.STANDARD, 1), (Rule.WRAP, 0)):
        assert Turn(position_of("KS 2C", "9S", "AD", rule), "").stranded("K") == stranded


def test_runs_that_branch_without_end_are_not_counted():
    columns = "4C 5C / 5D 4D / 4H 5H / 5S 4S / 6C 3C / 3D 6D / 6H 3H"
    assert Turn(position_of(columns, "KS", "3S 6S"), "").next_run() is None
