"""Ranks and suits. The ranks are drawn with a pen, so they need no font and match everywhere."""

from golf_art.colours import Tint
from golf_art.shapes import Drawing, Shape, circle, drawing, line, oval

# The pen's path, in a box 22 high with its top left corner at the origin.
_RANKS = {
    "A": "M0 22 L8.5 0 17 22 M2.8 15.6 H14.2",
    "2": "M.6 5.4 C1.4 -1.8 14.4 -2 14.4 6 C14.4 11.5 6.5 15 .6 22 H15",
    "3": "M1.2 0 H13.8 L6.4 8.4 C17.5 8 17.5 22.2 7 22.2 Q2.4 22.2 .2 18.6",
    "4": "M12 22 V0 L0 15.8 H16.4",
    "5": "M13.6 0 H2.6 L1.4 10 C7 6 15 8.4 15 15 C15 23 4.4 24.2 .4 19",
    "6": "M11.4 0 C5 1.6 .2 7.6 .2 15" + oval(7.7, 15.2, 7.5, 7),
    "7": "M0 0 H15 Q7.6 10 5.2 22",
    "8": oval(7.7, 4.9, 6.2, 5.1) + oval(7.7, 16.2, 7.5, 6),
    "9": "M4 22 C10.4 20.4 15.2 14.4 15.2 7" + oval(7.7, 6.8, 7.5, 7),
    "T": "M-.6 3.8 L4.4 0 V22 M20 -.2 C30 -.2 30 22.2 20 22.2 C10 22.2 10 -.2 20 -.2",
    "J": "M5.4 0 H13 V15 C13 24.4 1 24.4 .2 16.6",
    "Q": oval(9.4, 10.8, 9.4, 11) + "M11.4 15 L19.4 23",
    "K": "M1 0 V22 M15.4 0 L1 14.2 M6.8 9 L16.4 22",
}

# Each fills a box of about 100 units, centred on the origin. The club's deep notches tell it from
# the spade at a dozen pixels.
_SUITS = {
    "C": circle(0, -29, 22.5)
    + circle(-30, 11, 22.5)
    + circle(30, 11, 22.5)
    + "M-7 -10 H7 L6 1 H12 V14 L3.5 12 Q4 38 17 50 H-17 Q-4 38 -3.5 12 L-12 14 V1 H-6 Z",
    "D": "M0 -53 Q18 -23 42 0 Q18 23 0 53 Q-18 23 -42 0 Q-18 -23 0 -53 Z",
    "H": "M0 49 C-14 27 -49 8 -49 -20 C-49 -52 -9 -57 0 -25C9 -57 49 -52 49 -20 C49 8 14 27 0 49 Z",
    "S": "M0 -54 C10 -30 44 -12 44 13 C44 37 15 41 4 21 Q6 40 19 50 H-19 Q-6 40 -4 21"
    "C-15 41 -44 37 -44 13 C-44 -12 -10 -30 0 -54 Z",
}

RANK_SIGNS: dict[str, Drawing] = {
    rank: drawing(line(outline, Tint(), 5.4)) for rank, outline in _RANKS.items()
}
PIPS: dict[str, Drawing] = {
    suit: drawing(Shape(outline, Tint())) for suit, outline in _SUITS.items()
}
