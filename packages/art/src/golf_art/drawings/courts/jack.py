"""The jack is the caddie."""

from golf_art.colours import Tint
from golf_art.drawings.courts.kit import LEATHER, STEEL, Looks, head, inked, neck, shaft
from golf_art.palette import GOLD, WHITE
from golf_art.shapes import Drawing, Placed, Shape, circle, drawing, line, polygon, rounded


def jack(looks: Looks, pip: Drawing) -> Drawing:
    lozenges = "".join(
        polygon((x, 114), (x + 6, 123), (x, 132), (x - 6, 123)) for x in (38, 50, 62)
    )
    return drawing(
        # The bag, behind his shoulder
        *shaft("M74 96 L73 78 M78.6 96 L78 56 M83 96 L83.6 72"),
        inked("M74.2 80 L73.8 76 66.6 72.6 Q64.6 77 68.4 79.2 Z", STEEL),
        inked("M76.8 60 L77 54 C78 46 90 47 89.6 53.6 C89.4 58 83 57 79.4 60 Z", LEATHER),
        inked("M82.4 74 L82.6 70 89.6 65.6 Q92 70 88.4 72.6 Z", STEEL),
        inked("M70 92 H88 L86 133 H70 Z", LEATHER),
        inked(rounded(68.6, 88, 89.4, 94, 2), GOLD),
        # Shirt, argyle vest and bow tie
        inked("M18 133 C18 112 24 104 43 99 H57 C76 104 82 112 82 133 Z", WHITE),
        neck(looks),
        inked(
            "M31 133 Q33 116 28.6 104.6 L39 100 50 114 61 100 71.4 104.6 Q67 116 69 133 Z", Tint()
        ),
        Shape(lozenges, GOLD),
        line(
            "M32.6 115 L44 132 56 114.6 67.4 131.4 M32.6 131.4 L44 114.6 56 132 67.4 115",
            WHITE,
            0.5,
        ),
        inked("M44 96 L50 102 44 106 40 100 Z M56 96 L50 102 56 106 60 100 Z", WHITE),
        inked("M50 103 L44.4 100 V106.4 Z M50 103 L55.6 100 V106.4 Z", GOLD),
        inked(circle(50, 103, 1.4), GOLD),
        *head(looks),
        inked(
            "M36 78 L34.6 66 H65.4 L64 78 61 70.6 Q54 73.6 51 69.6 Q45 73.6 39 70.6 Z", looks.hair
        ),
        inked("M45 86.4 Q50 87.6 55.4 85.8 Q54 91 50 90.8 Q46.4 90.6 45 86.4 Z", WHITE),
        # A flat cap with a pompom
        inked(circle(53, 50, 3.6), GOLD),
        inked("M35 67 C24 60 38 51.6 52 52 C68 52 75 62 65 68 Z", Tint()),
        line("M53 53 Q42 56 40 63 M53 53 Q53 58 52 62 M53 53 Q63 57 63 64", WHITE.faded(0.45), 0.7),
        inked("M65 68 Q50 58 34 64.6 Q27 68 25.4 71.6 Q42 66 65 68 Z", GOLD),
        Placed(pip, 17, 51, 0.11),
    )
