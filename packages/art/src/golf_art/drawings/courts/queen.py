"""The queen is the club champion."""

from golf_art.colours import Tint
from golf_art.drawings.courts.kit import LIPS, STEEL, Looks, hand, head, inked, shaft
from golf_art.palette import GOLD, INK, WHITE
from golf_art.shapes import Drawing, Placed, Shape, circle, drawing, line


def queen(looks: Looks, pip: Drawing) -> Drawing:
    pearls = ((42.4, 100.6), (44.2, 104), (47, 106.4), (53, 106.4), (55.8, 104), (57.6, 100.6))
    return drawing(
        # Hair, polo shirt and pearls
        inked(
            "M50 57 C30 57 32 76 29 85 C24 95 28 106 39 106"
            "H61 C72 106 76 95 71 85 C68 76 70 57 50 57 Z",
            looks.hair,
        ),
        line("M33.6 84 Q29 95 35 101 M66.4 84 Q71 95 65 101", INK.faded(0.35), 0.7),
        inked("M23 133 C22 114 27 105 44 100 H56 C73 105 78 114 77 133 Z", Tint()),
        inked("M45.6 88 V97 L39 101.6 Q41 113 50 116 Q59 113 61 101.6 L54.4 97 V88 Z", looks.skin),
        inked(
            "M39 100.6 Q41 113 50 116 L41 120 Q33 113 32.6 104 Z"
            "M61 100.6 Q59 113 50 116 L59 120 Q67 113 67.4 104 Z",
            WHITE,
        ),
        line("M50 117 V132", GOLD, 1.4),
        Shape("".join(circle(x, y, 1.6) for x, y in pearls), WHITE, INK, 0.4),
        Shape(circle(50, 108.4, 2.3), GOLD, INK, 0.5),
        *head(looks),
        inked("M50 66 Q38.6 67 36.6 78 Q33 58 50 58 Q67 58 63.4 78 Q61.4 67 50 66 Z", looks.hair),
        line("M43.2 77 Q42 77.2 41.2 76.2 M56.8 77 Q58 77.2 58.8 76.2", INK, 0.8),
        line("M41.8 73.6 Q44.2 71.8 46.8 73 M58.2 73.6 Q55.8 71.8 53.2 73", INK.faded(0.6), 0.7),
        Shape("M45.2 86 Q48.6 86 50 86.8 Q51.4 86 54.8 86 Q50 93.4 45.2 86 Z", LIPS),
        Shape(circle(36.2, 83.6, 1.7) + circle(63.8, 83.6, 1.7), GOLD, INK, 0.5),
        # A tiara over a sun visor
        inked("M39 61 L37.6 51.6 44 55.6 50 46 56 55.6 62.4 51.6 61 61 Z", GOLD),
        Shape(
            circle(37.6, 51, 1.5) + circle(50, 45.4, 1.8) + circle(62.4, 51, 1.5), WHITE, INK, 0.5
        ),
        Placed(pip, 50, 54.4, 0.05),
        inked("M35.4 66.6 L36.6 61.6 Q50 55.6 63.4 61.6 L64.6 66.6 Z", Tint()),
        inked("M35.4 66 Q50 59.6 64.6 66 L69 71.6 Q50 65 31 71.6 Z", WHITE),
        # An iron
        *shaft("M72 131 L81 60"),
        line("M72 131 L74.2 113", INK, 3.6),
        inked("M79.8 62 L80.4 56 88 49 Q91.6 53 90 58.6 Q85 59 82 62 Z", STEEL),
        line("M83.6 55.6 L88.2 52.4 M84.4 57.2 L88.8 55", INK, 0.4),
        *hand(73.4, 121),
        Placed(pip, 17, 51, 0.11),
    )
