"""The colours that every front end shares. Pages get each one as a CSS variable."""

from golf_art.colours import Colour

WHITE = Colour.of("#ffffff")
BLACK = Colour.of("#000000")

# The course
SKY = Colour.of("#8fcdf0")
ROUGH = Colour.of("#236b3c")
FAIRWAY = Colour.of("#2f8647")
GREEN = Colour.of("#4ba557")
SAND = Colour.of("#e9d8a6")
FLAG = Colour.of("#e23d3d")

# Dark panels, and what goes on them
PINE = Colour.of("#10301f")
MOSS = Colour.of("#25573b")
CREAM = Colour.of("#fbf6e6")
MIST = Colour.of("#b9d4bf")
GOLD = Colour.of("#f4c145")
CORAL = Colour.of("#ff9784")
DEEP_RED = Colour.of("#c03434")  # the flag's red, dark enough to carry small white text

# Text on cream
INK = Colour.of("#1b2430")
SLATE = Colour.of("#56625c")

# Cards, and the lights round them
PAPER = Colour.of("#fffdf7")
GLOW = Colour.of("#eaffe0")
HINT = Colour.of("#ffe01f")
FOCUS = Colour.of("#8fe0ff")
RISK = Colour.of("#a32bd6")  # on a card that a mistake may leave behind

SPARKS = (GOLD, HINT, WHITE, CORAL, FOCUS)

_RED, _DARK = Colour.of("#cc1f33"), Colour.of("#1d2636")
TWO_COLOURS = {"C": _DARK, "D": _RED, "H": _RED, "S": _DARK}
FOUR_COLOURS = {**TWO_COLOURS, "C": Colour.of("#0f7a3a"), "D": Colour.of("#1560d0")}
