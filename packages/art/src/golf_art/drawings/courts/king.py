"""The king reigns with a driver."""

from golf_art.colours import Tint
from golf_art.drawings.courts.kit import LEATHER, LIPS, Looks, hand, head, inked, shaft
from golf_art.drawings.props import BALL
from golf_art.palette import GOLD, INK, WHITE
from golf_art.shapes import Drawing, Placed, Shape, circle, drawing, line, oval, polygon, rounded


def king(looks: Looks, pip: Drawing) -> Drawing:
    spots = ((24, 111), (32, 105), (33, 114), (41, 119), (76, 111), (68, 105), (67, 114), (59, 119))
    return drawing(
        inked("M13 133 C13 110 22 102 43 97 H57 C78 102 87 110 87 133 Z", Tint()),
        inked("M44.6 112 H55.4 V133 H44.6 Z", GOLD),
        inked(
            "M17.6 112 Q24 100 43 96 H57 Q76 100 82.4 112"
            "Q70 123 55 124 L50 116 45 124 Q30 123 17.6 112 Z",
            WHITE,
        ),
        Shape(
            "".join(polygon((x, y - 2), (x + 1.2, y + 1.6), (x - 1.2, y + 1.6)) for x, y in spots),
            INK,
        ),
        inked(
            "M37 66 C30 72 33 80 30.6 86 Q33 94 41 92 H59 Q67 94 69.4 86 C67 80 70 72 63 66 Z",
            looks.beard,
        ),
        *head(looks),
        inked(
            "M36.8 80 Q39 87 44 86 H56 Q61 87 63.2 80 C68 96 58 108 50 112 C42 108 32 96 36.8 80 Z",
            looks.beard,
        ),
        line("M44 96 Q44.6 101 47 104 M56 96 Q55.4 101 53 104 M50 97 V106", INK.faded(0.3), 0.7),
        Shape(oval(50, 89.4, 3, 2.4), LIPS),
        inked(
            "M50 84.6 Q45 82.6 42.6 86 Q40.6 88 38.4 87 Q43 92.6 50 87.6"
            "Q57 92.6 61.6 87 Q59.4 88 57.4 86 Q55 82.6 50 84.6 Z",
            looks.beard,
        ),
        *shaft("M41.6 73.6 Q44 71.8 47 73 M58.4 73.6 Q56 71.8 53 73", looks.beard, 1.1),
        # A crown with a ball teed up on each point
        inked("M38 62 C36 47 64 47 62 62 Z", Tint()),
        inked("M36 66 L32 51 42.4 58.6 50 47 57.6 58.6 68 51 64 66 Z", GOLD),
        inked(rounded(35, 63.4, 65, 69, 2), GOLD),
        Shape("".join(circle(x, 66.2, 1.4) for x in (41, 50, 59)), Tint()),
        inked(circle(31.6, 49.4, 2.5) + circle(50, 45.4, 2.7) + circle(68.4, 49.4, 2.5), WHITE),
        # A driver for a sceptre, and a ball for an orb
        *shaft("M24 131 L21.6 66", GOLD),
        inked("M23 69 L22.8 60 C21 52 9.4 54 10 61 C10.4 66 17 65.6 20.4 69 Z", LEATHER),
        line("M13 60 Q15.4 57 19 58.4", WHITE.faded(0.6), 1),
        *hand(23.6, 123),
        Placed(BALL, 64, 115, 0.15),
        line(circle(71.5, 122.5, 7.4), INK, 0.8),
        Placed(pip, 71.5, 122.5, 0.07),
        Placed(pip, 83, 51, 0.11),
    )
