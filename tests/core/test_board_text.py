import pytest

from golf_core import BadInput, board_text, deal_board, read_board

DEAL_1 = """\
Talon: 8H 2C JH 7D 6D 8S 8D QS 6C 3D 8C TC 6S 9C 2H 6H
Foundations: TH
JD 5H KH AS 4H
2D KD 3H AH AC
9H KC 2S 3C 4D
JC 9S KS 4C 7S
5D 5S 9D 5C 3S
7H AD QD TS TD
7C QC JS QH 4S
"""


def with_suits(symbols):
    suits = dict(zip("CDHS", symbols, strict=True))
    return DEAL_1.translate(str.maketrans(suits))


AS_TYPED = {
    "lower case": DEAL_1.lower(),
    "10 for T": DEAL_1.replace(" T", " 10"),
    "suit symbols": with_suits("♣♦♥♠"),
    "emoji suits": with_suits([f"{suit}\ufe0f" for suit in "♣♦♥♠"]),
    "suit first": DEAL_1.replace("AS", "♠A").replace("TH", "♥10"),
    "full-width letters": DEAL_1.replace("JD 5H", "ＪＤ\u3000５Ｈ"),
    "commas": DEAL_1.replace(" ", ", "),
    "tabs": DEAL_1.replace(" ", "\t"),
    "leading colons": "".join(f": {line}\n" for line in DEAL_1.splitlines()),
    "blank lines": "\n\n" + DEAL_1.replace("\n", "\n \n"),
    "a title": "Deal 1, as played on the 9th\nFoundations of golf\n" + DEAL_1,
    "a title that names cards": "AS 2D 3C\nWhy 7S 8H 9D TC JH wins\nTalon: 8H first\n" + DEAL_1,
    "a footer": DEAL_1 + "-- \nSent from my phone\nBest line: 7S 8H 9D TC JH\n",
    "a code fence": f"Try this:\n```text\n{DEAL_1}```\n",
    "a fence on the same lines": f"```{DEAL_1.strip()}```",
    "a quoted reply": "".join(f"> {line}\n" for line in DEAL_1.splitlines()),
    "bold labels and a rule": DEAL_1.replace("Talon:", "**Talon:**").replace("JD", "---\nJD"),
    "invisible marks": DEAL_1.replace("H", "\u200bH\u202c"),
    "labels last": "\n".join(DEAL_1.splitlines()[::-1][:7][::-1] + DEAL_1.splitlines()[:2]),
    "CRLF": DEAL_1.replace("\n", "\r\n"),
    "CR": DEAL_1.replace("\n", "\r"),
    "byte-order mark": DEAL_1.encode("utf-8-sig"),
    "UTF-16": with_suits("♣♦♥♠").encode("utf-16"),
    "UTF-16 without a mark": DEAL_1.encode("utf-16-le"),
    "cp949": ("오늘의 판\n" + DEAL_1).encode("cp949"),
    "cp1252": ("Partie d'été\n" + DEAL_1).encode("cp1252"),
}


def test_a_board_prints_as_the_solvers_expect():
    assert board_text(deal_board(1)) == DEAL_1


@pytest.mark.parametrize("way", AS_TYPED)
def test_a_board_reads_the_same_however_it_was_typed(way):
    assert read_board(AS_TYPED[way]) == deal_board(1)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (DEAL_1.replace("9S", "9X"), "line 6: '9X' is not a card"),
        (f"On AS, 2D, 3C and 4H\n{DEAL_1}Bye".replace("9S", "9X"), "line 7: '9X' is not a card"),
        (DEAL_1 + "7C QC JS QH 4S", "line 10: a board has 7 columns, but this has 8"),
        (DEAL_1.replace("9S", "9H"), "9H appears more than once, and 9S is missing"),
        (DEAL_1.replace(" 9S", ""), "9S is missing"),
        (DEAL_1.replace("9S", "9S 9S"), "9S appears more than once"),
        (DEAL_1.replace(" 4H\n", "\n4H "), "column 1 has 4"),
        (DEAL_1.replace("\n7C", " 7C"), "7 columns, but this has 6"),
        (DEAL_1.replace("Foundations: TH\n", ""), "no 'Foundations:' line"),
        (DEAL_1.replace(" 6H\nFoundations:", "\nFoundations: 6H"), "line 2: the waste"),
        (DEAL_1 + DEAL_1, "line 10: there is a second 'Talon:' line"),
        ("", "no 'Talon:' line"),
        ("x\n" * 60_000, "at most 100,000 characters"),
    ],
    ids=lambda value: value[:30],
)
def test_a_wrong_board_is_refused_with_the_place_and_the_cause(text, message):
    with pytest.raises(BadInput, match=message):
        read_board(text)
