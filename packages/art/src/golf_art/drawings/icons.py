"""Icons, on a grid of 24 units, in whatever colour they are given."""

from cmath import rect
from math import tau

from golf_art.colours import Tint
from golf_art.shapes import Drawing, Shape, circle, drawing, line, polygon, rounded

ICON_SIZE = 24


def _icon(lines: str = "", solid: str = "") -> Drawing:
    shapes = line(lines, Tint(), 2.2), Shape(solid, Tint(), Tint(), 1.6)
    return drawing(*(shape for shape in shapes if shape.outline))


_SPEAKER = "M3 9.5 H6.5 L11.5 5 V19 L6.5 14.5 H3 Z"
_TRAY = "M4 14 V18 Q4 20.5 6.5 20.5 H17.5 Q20 20.5 20 18 V14"
_COG = [
    rect(radius, tau * (tooth + turn) / 6)
    for tooth in range(6)
    for radius, turn in ((7, -0.27), (9.8, -0.16), (9.8, 0.16), (7, 0.27))
]
_STAR = [rect(4.4 if corner % 2 else 10, tau * (corner / 10 - 0.25)) for corner in range(10)]

ICONS = {
    "undo": _icon("M8.5 4 L3.5 9 8.5 14 M4 9 H14.5 C22 9 22 20 14.5 20 H10"),
    "redo": _icon("M15.5 4 L20.5 9 15.5 14 M20 9 H9.5 C2 9 2 20 9.5 20 H14"),
    "hint": _icon(
        "M9 17 C9 13.5 5.5 13 5.5 8.8 C5.5 .6 18.5 .6 18.5 8.8 C18.5 13 15 13.5 15 17 Z M10 21 H14"
    ),
    "sound-on": _icon("M15.3 9 Q17.5 12 15.3 15 M18.6 5.8 Q24 12 18.6 18.2", _SPEAKER),
    "sound-off": _icon("M16 9.2 L21.6 14.8 M21.6 9.2 L16 14.8", _SPEAKER),
    # Two arrows in a ring, since one alone looks like undo.
    "restart": _icon(
        "M3.6 10.4 C5 2.6 15 1 19 7 M20.4 13.6 C19 21.4 9 23 5 17",
        "M21.2 4.4 L20.8 10 15.4 8.6 Z M2.8 19.6 L3.2 14 8.6 15.4 Z",
    ),
    "home": _icon("M4 10 L12 3.2 20 10 V20.5 H14.8 V14 H9.2 V20.5 H4 Z"),
    "play": _icon(solid="M7.5 4.5 L19.5 12 7.5 19.5 Z"),
    "pause": _icon(solid="M6.5 5 H9.5 V19 H6.5 Z M14.5 5 H17.5 V19 H14.5 Z"),
    "step-back": _icon("M18.5 6 V18", "M14 6 L5 12 14 18 Z"),
    "step-forward": _icon("M5.5 6 V18", "M10 6 L19 12 10 18 Z"),
    "first": _icon("M3.5 6 V18", "M13 7 L6.5 12 13 17 Z M21 7 L14.5 12 21 17 Z"),
    "last": _icon("M20.5 6 V18", "M11 7 L17.5 12 11 17 Z M3 7 L9.5 12 3 17 Z"),
    "back": _icon("M15 5 L8 12 15 19"),
    "forward": _icon("M9 5 L16 12 9 19"),
    "share": _icon(
        "M17.5 5.5 L6 12 17.5 18.5",
        circle(17.5, 5.5, 2.4) + circle(6, 12, 2.4) + circle(17.5, 18.5, 2.4),
    ),
    "live": _icon(
        "M8 8 Q4.8 12 8 16 M16 8 Q19.2 12 16 16 M4.8 5 Q-1 12 4.8 19 M19.2 5 Q25 12 19.2 19",
        circle(12, 12, 1.5),
    ),
    "menu": _icon("M4 6 H20 M4 12 H20 M4 18 H20"),
    "page": _icon(rounded(3, 4, 21, 20, 2.5) + "M3.5 9 H20.5 M7.5 14.5 H13"),
    "close": _icon("M6 6 L18 18 M18 6 L6 18"),
    "check": _icon("M4.5 12.5 L9.8 18 19.5 6.5"),
    "plus": _icon("M12 5 V19 M5 12 H19"),
    "settings": _icon(polygon(*((12 + p.real, 12 + p.imag) for p in _COG)) + circle(12, 12, 2.8)),
    "help": _icon(
        circle(12, 12, 9.6) + "M9 9.4 C9.2 5.8 15 6 15 9.4 C15 11.6 12 11.4 12 13.6",
        circle(12, 17.1, 0.5),
    ),
    "records": _icon(solid="M4 13 H7 V20 H4 Z M10.5 4 H13.5 V20 H10.5 Z M17 9 H20 V20 H17 Z"),
    "clock": _icon(circle(12, 12, 9.4) + "M12 6.6 V12.4 L15.8 14.6"),
    "calendar": _icon(rounded(3.5, 5, 20.5, 21, 2.5) + "M8 2.8 V6.5 M16 2.8 V6.5 M4 10.5 H20"),
    "open": _icon("M3 19.5 V5 H9 L11.5 7.5 H19 V11 M3 19.5 L6.5 11 H22 L18.5 19.5 Z"),
    "save": _icon("M12 3.5 V15 M7.5 10.8 L12 15.3 16.5 10.8" + _TRAY),
    "copy": _icon(rounded(8.5, 8.5, 20.5, 20.5, 2.5) + "M4.2 15 V6.5 Q4.2 4.2 6.5 4.2 H15"),
    "review": _icon("M3.5 4 V20.5 H21 M7.5 8 H11.5 V12 H16 V16 H20.5"),
    "flag": _icon("M7 3 V21 M4 21 H12", "M7.5 3.2 L19 8 7.5 12.8 Z"),
    "target": _icon(circle(12, 12, 9) + circle(12, 12, 4.8), solid=circle(12, 12, 1.7)),
    "trophy": _icon(
        "M7 5.5 H3.2 Q3.2 11.5 8 11.5 M17 5.5 H20.8 Q20.8 11.5 16 11.5 M12 14 V20 M8 20.5 H16",
        "M7.2 3.5 H16.8 V9 C16.8 16 7.2 16 7.2 9 Z",
    ),
    "star": _icon(solid=polygon(*((12 + p.real, 12.8 + p.imag) for p in _STAR))),
    "rain": _icon(solid="M12 3 C14 7 18 10.5 18 15 C18 23 6 23 6 15 C6 10.5 10 7 12 3 Z"),
    "eye": _icon("M2 12 C7 3.5 17 3.5 22 12 C17 20.5 7 20.5 2 12 Z", circle(12, 12, 2.2)),
    "link": _icon(
        "M9 15 L15 9 M10.8 6.6 L12.4 5 C17 .6 23.4 7 19 11.6 L17.4 13.2"
        "M13.2 17.4 L11.6 19 C7 23.4 .6 17 5 12.4 L6.6 10.8"
    ),
}
