"""The drawings as SVG for the pages. It uses no style attribute, to suit a strict CSP."""

import re
from functools import cache

from golf_art import palette
from golf_art.colours import Colour, Fade, Paint, Tint
from golf_art.drawings import props
from golf_art.drawings.back import BACK, SLOT
from golf_art.drawings.course import course
from golf_art.drawings.faces import HEIGHT, WIDTH, face
from golf_art.drawings.icons import ICON_SIZE, ICONS
from golf_art.shapes import Drawing, Part, Placed, Shape
from golf_core import DECK, suit_of

__all__ = ["favicon", "stylesheet", "symbols"]

_COVER = ' preserveAspectRatio="xMidYMid slice"'


@cache
def symbols() -> str:
    """One inline `<svg>`. A page shows a symbol with `<use href="#card-TH"/>`."""
    sheet = _Sheet()
    for card in DECK:
        suit = suit_of(card)
        tint = f' color="var(--suit-{suit},{palette.TWO_COLOURS[suit].hex})"'
        sheet.add(f"card-{card}", face(card), (WIDTH, HEIGHT), tint)
    sheet.add("card-back", BACK, (WIDTH, HEIGHT))
    sheet.add("card-slot", SLOT, (WIDTH, HEIGHT))
    sheet.add("flag-pole", props.POLE, props.FLAG_SIZE)
    sheet.add("flag-cloth", props.cloth(0), props.FLAG_SIZE)
    for name, prop in (("ball", props.BALL), ("spark", props.SPARK), ("logo", props.LOGO)):
        sheet.add(name, prop, (100, 100))
    for name, icon in ICONS.items():
        sheet.add(f"icon-{name}", icon, (ICON_SIZE, ICON_SIZE))
    for name, size in (("wide", (1600, 1000)), ("tall", (500, 1000))):
        sheet.add(f"course-{name}", course(*size), size, _COVER)
    return f'<svg class="art" width="0" height="0" aria-hidden="true">{sheet.markup()}</svg>'


def stylesheet() -> str:
    """The palette as variables, and the class `four-colour` for any ancestor of the cards."""
    named = {name: colour for name, colour in vars(palette).items() if isinstance(colour, Colour)}
    public = {name.lower().replace("_", "-"): c for name, c in named.items() if name[0] != "_"}
    colours = "".join(f"--{name}:{c.hex};" for name, c in public.items())
    suits = "".join(f"--suit-{suit}:{c.hex};" for suit, c in palette.FOUR_COLOURS.items())
    return f":root{{{colours}}}\n.four-colour{{{suits}}}\n.art{{position:absolute}}\n"


def favicon() -> str:
    """A whole SVG document."""
    sheet = _Sheet()
    sheet.add("logo", props.LOGO, (100, 100))
    root = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">'
    return f'{root}{sheet.markup()}<use href="#logo"/></svg>'


class _Sheet:
    """Collects symbols. A drawing placed in several of them, or a fade, is written once."""

    def __init__(self) -> None:
        self._ids: dict[Drawing | Fade, str] = {}
        self._elements: list[str] = []
        self._gradients: list[str] = []

    def add(self, name: str, drawing: Drawing, size: tuple[int, int], extra: str = "") -> None:
        box = f'viewBox="0 0 {size[0]} {size[1]}"'
        self._elements.append(f'<symbol id="{name}" {box}{extra}>{self._parts(drawing)}</symbol>')

    def markup(self) -> str:
        """A browser restyles all that is not hidden at each sheet, but hidden fades are lost."""
        gradients, elements = "".join(self._gradients), "".join(self._elements)
        return f'<defs>{gradients}</defs><svg display="none">{elements}</svg>'

    def _parts(self, drawing: Drawing) -> str:
        return "".join(map(self._part, drawing.parts))

    def _part(self, part: Part) -> str:
        return self._placed(part) if isinstance(part, Placed) else self._shape(part)

    def _placed(self, placed: Placed) -> str:
        moved = f"translate({placed.x:.4g} {placed.y:.4g})" if placed.x or placed.y else ""
        scaled = f"scale({placed.scale:.3g})" if placed.scale != 1 else ""
        transform = f' transform="{moved}{scaled}"' if moved or scaled else ""
        return f'<use href="#{self._id(placed.drawing)}"{transform}/>'

    def _shape(self, shape: Shape) -> str:
        outline = re.sub(r" ?([A-Z]) ?| (?=-)", r"\1", shape.outline)
        paints = self._paint("fill", shape.fill)
        if shape.stroke is not None:
            paints += f' {self._paint("stroke", shape.stroke)} stroke-width="{shape.width:.3g}"'
            paints += ' stroke-linecap="round" stroke-linejoin="round"'
        return f'<path d="{outline}" {paints}/>'

    def _paint(self, attribute: str, paint: Paint | None) -> str:
        if isinstance(paint, Tint):
            opacity = f' {attribute}-opacity="{paint.opacity}"' if paint.opacity < 1 else ""
            return f'{attribute}="currentColor"{opacity}'
        if isinstance(paint, Fade):
            return f'{attribute}="url(#{self._id(paint)})"'
        return f'{attribute}="{paint.hex if paint else "none"}"'

    def _id(self, shared: Drawing | Fade) -> str:
        if shared not in self._ids:
            name = self._ids[shared] = f"art{len(self._ids)}"
            if isinstance(shared, Fade):
                self._gradients.append(_gradient(name, shared))
            else:
                self._elements.append(f'<g id="{name}">{self._parts(shared)}</g>')
        return self._ids[shared]


def _gradient(name: str, fade: Fade) -> str:
    stops = f'<stop stop-color="{fade.top.hex}"/><stop offset="1" stop-color="{fade.bottom.hex}"/>'
    return f'<linearGradient id="{name}" x2="0" y2="1">{stops}</linearGradient>'
