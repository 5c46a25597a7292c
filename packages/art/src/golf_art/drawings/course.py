"""The backdrop: a fairway seen from the tee. It is laid out afresh for each size, in pixels."""

from random import Random

from golf_art.colours import Colour, Fade
from golf_art.palette import BLACK, FAIRWAY, GREEN, ROUGH, SAND, SKY, WHITE
from golf_art.shapes import Drawing, Part, Placed, Shape, circle, drawing, line, oval, path, polygon

# Trees stand on the origin and are about 100 units tall.
_OAK = drawing(
    Shape("M-4 0 L-3 -30 H3 L4 0 Z", Colour.of("#5a4630")),
    Shape(
        circle(-22, -40, 22) + circle(22, -42, 23) + circle(0, -62, 29) + circle(0, -36, 20),
        Colour.of("#2a7546"),
    ),
    Shape(circle(-7, -68, 19) + circle(-25, -46, 14), Colour.of("#409256")),
)
_FIR = drawing(
    Shape("M-3 0 V-16 H3 V0 Z", Colour.of("#5a4630")),
    Shape(
        "M0 -108 L17 -72 H10 L24 -42 H15 L30 -11 H-30 L-15 -42 H-24 L-10 -72 H-17 Z",
        Colour.of("#1d5f41"),
    ),
    Shape("M0 -108 L-3 -11 H-30 L-15 -42 H-24 L-10 -72 H-17 Z", Colour.of("#2a774d")),
)
_CLOUD = drawing(
    Shape(
        "M-60 0 C-74 0 -72 -19 -54 -17 C-52 -34 -30 -36 -23 -26 C-14 -52 24 -48 26 -23"
        "C40 -31 54 -23 52 -14 C70 -16 72 0 60 0 Z",
        WHITE.faded(0.85),
    )
)
_TUFT = drawing(line("M0 0 V-9 M-3 0 Q-3 -4 -6 -7 M3 0 Q3 -4 6 -7", GREEN.faded(0.45), 1.4))

_SAND_TRAP = (
    "M-50 6 C-52 -3 -40 -6 -32 -7 C-24 -8 -28 -19 -10 -20 C6 -21 8 -12 18 -12"
    "C34 -13 52 -10 50 0 C48 8 36 6 32 11 C27 19 10 22 -6 19 C-22 16 -47 19 -50 6 Z"
)
_GRAINS = ((-36, 6), (-24, 10), (-18, -2), (-9, -11), (-2, 4), (8, 12), (13, -3), (24, 3), (36, -4))
# About 100 units wide. The sand lies a little below the lip, which shades its far side.
_BUNKER = drawing(
    Shape(_SAND_TRAP, Colour.of("#b9a36d"), Colour.of("#287540"), 2.4),
    Placed(drawing(Shape(_SAND_TRAP, SAND)), 0, 1.6, 0.93),
    Shape("".join(oval(x, y, 1.3, 0.7) for x, y in _GRAINS), Colour.of("#cfb97f")),
)


def course(width: float, height: float) -> Drawing:
    horizon = round(0.13 * height)
    return drawing(
        *_distance(width, horizon),
        *_fairway(width, height, horizon),
        *_green(width, height),
        *_trees(width, horizon),
    )


def _distance(width: float, horizon: float) -> list[Part]:
    clouds = [
        Placed(_CLOUD, x, horizon * (0.3, 0.48, 0.36)[i % 3], horizon / (260, 380)[i % 2])
        for i, x in enumerate(
            range(round(horizon * 0.7), round(width), max(40, round(horizon * 2.3)))
        )
    ]
    return [
        Shape(_band(width, 0, horizon), Fade(SKY, Colour.of("#e6f5f3"))),
        *clouds,
        Shape(_hills(width, horizon, 0.5, 4.6), Colour.of("#9ccbbb")),
        Shape(_hills(width, horizon, 0.3, 3.1), Colour.of("#6fb388")),
    ]


def _band(width: float, top: float, bottom: float) -> str:
    return polygon((0, top), (width, top), (width, bottom), (0, bottom))


def _hills(width: float, horizon: float, rise: float, length: float) -> str:
    """`rise` and `length` are multiples of the horizon's depth."""
    span, foot = max(40, length * horizon), horizon * (1 - rise / 3)
    steps: list[str | float] = ["M", -span / 3, horizon + 1, "V", foot]
    for hill in range(round(width / span) + 2):
        left, peak = (hill - 1 / 3) * span, horizon * (1 - rise * (1.3, 0.9, 1.1)[hill % 3])
        steps += (
            "C",
            left + span * 0.3,
            foot,
            left + span * 0.45,
            peak - rise * horizon / 2,
            left + span,
            foot,
        )
    return path(*steps, "V", horizon + 1, "Z")


def _trees(width: float, horizon: float) -> list[Part]:
    """They crowd the sides, and thin out where the fairway runs through."""
    chance = Random(9)
    trees = []
    for x in range(0, round(width) + 10, max(8, round(horizon * 0.2))):
        from_middle = abs(2 * x / width - 1)
        if chance.random() < 0.25 + from_middle:
            size = min(3, int(from_middle * 2.6 + chance.random() * 1.6))
            tree = chance.choice((_OAK, _OAK, _FIR))
            foot = horizon * (1.02 + 0.035 * size)
            trees.append(Placed(tree, x, foot, horizon * (0.28 + 0.11 * size) / 100))
    return [*sorted(trees, key=lambda tree: tree.y)]


def _fairway(width: float, height: float, horizon: float) -> list[Part]:
    middle, depth, stripe = width / 2, height - horizon, max(width, height) / 11
    stripes = "".join(
        polygon(
            (middle + 0.45 * x, horizon),
            (middle + 0.45 * (x + stripe), horizon),
            (middle + x + stripe, height),
            (middle + x, height),
        )
        for x in (stripe * (2 * i - 0.5) for i in range(-6, 7))
    )
    return [
        Shape(_band(width, horizon, height), Fade(Colour.of("#459d52"), FAIRWAY)),
        Shape(stripes, BLACK.faded(0.06)),
        *_rough(0, width, horizon, depth),
        *_rough(width, -width, horizon, depth * 1.15),
    ]


def _rough(edge: float, across: float, top: float, depth: float) -> list[Part]:
    """The long grass down one side. `across` is the picture's width, negative on the right."""

    def at(x: float, y: float) -> tuple[float, float]:
        return edge + x * across, top + y * depth

    outline = path(
        *("M", *at(0, 0), "L", *at(0.24, 0)),
        *("C", *at(0.2, 0.07), *at(0.05, 0.08), *at(0.045, 0.28)),
        *("C", *at(0.04, 0.42), *at(0.085, 0.48), *at(0.06, 0.64)),
        *("C", *at(0.03, 0.8), *at(0.03, 0.92), *at(0.13, 1)),
        *("L", *at(0, 1), "Z"),
    )
    places = ((0.03, 0.13), (0.015, 0.3), (0.035, 0.5), (0.018, 0.66), (0.024, 0.84), (0.05, 0.98))
    tufts = [Placed(_TUFT, *at(x, y), depth / 650) for x, y in places]
    return [Shape(outline, Fade(Colour.of("#338547"), ROUGH)), *tufts]


def _green(width: float, height: float) -> list[Part]:
    """Low and in the middle, where the waste and the stock lie, with a bunker on each side."""
    x, y = width / 2, 0.82 * height
    across, down = min(0.5 * width, 0.48 * height), 0.14 * height
    size = min(height / 480, width / 330)
    aside = min(across + 62 * size, x - 12 * size)
    # In a narrow picture there is no room beside the green, so the bunkers move up the fairway.
    ahead = 0 if aside > across else 1.35 * down
    return [
        Placed(_BUNKER, x - aside, y + (-ahead or 0.5 * down), size),
        Placed(_BUNKER, x + aside, y - 0.6 * down - ahead, 0.8 * size),
        Shape(oval(x, y, across + 0.22 * down, 1.13 * down), Colour.of("#3d9850")),
        Shape(oval(x, y, across, down), Fade(Colour.of("#58b262"), GREEN)),
    ]
