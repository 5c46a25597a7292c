"""The drawings as Pillow images of an exact size in pixels."""

from PIL import Image, ImageFilter

from golf_art.colours import Colour
from golf_art.drawings import course as landscape
from golf_art.drawings import props
from golf_art.drawings.back import BACK, SLOT
from golf_art.drawings.faces import CORNER, HEIGHT, WIDTH, face
from golf_art.drawings.icons import ICON_SIZE, ICONS
from golf_art.palette import BLACK, FOCUS, FOUR_COLOURS, GLOW, HINT, PINE, TWO_COLOURS, WHITE
from golf_art.raster import forget_masks, paint
from golf_art.shapes import Drawing, Shape, drawing, rounded
from golf_core import Card, suit_of

__all__ = [
    "ball",
    "card_back",
    "card_face",
    "card_height",
    "card_shadow",
    "card_slot",
    "course",
    "flag",
    "focus_ring",
    "glow",
    "halo_margin",
    "hint_glow",
    "icon",
    "logo",
    "spark",
]


def card_height(width: int) -> int:
    return round(width * HEIGHT / WIDTH)


def card_face(card: Card, width: int, four_colour: bool = False) -> Image.Image:
    tint = (FOUR_COLOURS if four_colour else TWO_COLOURS)[suit_of(card)]
    return _picture(face(card), (width, card_height(width)), width / WIDTH, tint)


def card_back(width: int) -> Image.Image:
    return _picture(BACK, (width, card_height(width)), width / WIDTH)


def card_slot(width: int) -> Image.Image:
    return _picture(SLOT, (width, card_height(width)), width / WIDTH)


def halo_margin(width: int) -> int:
    """How far the shadow, the glows and the focus ring reach beyond each side of a card."""
    return round(width * 0.18)


def card_shadow(width: int) -> Image.Image:
    return _halo(width, BLACK.faded(0.42), spread=0.5, blur=3, drop=1.5)


def glow(width: int) -> Image.Image:
    return _halo(width, GLOW, spread=5, blur=3.5, drop=1.5)


def hint_glow(width: int) -> Image.Image:
    """A solid band with a dark rim, so that it differs from the soft glow by more than colour."""
    image = _halo(width, HINT, spread=8, blur=3, drop=3)
    image.alpha_composite(_halo(width, PINE, spread=5.8))
    image.alpha_composite(_halo(width, HINT, spread=4.8))
    return image


def focus_ring(width: int) -> Image.Image:
    image = _halo(width, PINE, spread=5.5)
    image.alpha_composite(_halo(width, FOCUS, spread=4))
    return image


def spark(size: int) -> Image.Image:
    return _picture(props.SPARK, (size, size), size / 100)


def ball(size: int) -> Image.Image:
    return _picture(props.BALL, (size, size), size / 100)


def logo(size: int) -> Image.Image:
    return _picture(props.LOGO, (size, size), size / 100)


def flag(height: int, phase: float = 0) -> Image.Image:
    """`phase` runs from 0 to 1 through one wave."""
    across, down = props.FLAG_SIZE
    return _picture(props.flag(phase), (round(height * across / down), height), height / down)


def icon(name: str, size: int, colour: Colour = WHITE) -> Image.Image:
    return _picture(ICONS[name], (size, size), size / ICON_SIZE, colour)


def course(width: int, height: int) -> Image.Image:
    image = _picture(landscape.course(width, height), (width, height), 1)
    # The course's masks are as large as the window, and will not be wanted again.
    forget_masks()
    return image


def _picture(
    what: Drawing, size: tuple[int, int], scale: float, tint: Colour = WHITE
) -> Image.Image:
    # Clear pixels keep the tint, so that a picture which is turned or scaled gets no dark fringe.
    image = Image.new("RGBA", size, tint.faded(0))
    paint(image, what, scale, tint)
    return image


def _halo(
    width: int, colour: Colour, spread: float, blur: float = 0, drop: float = 0
) -> Image.Image:
    """The card's silhouette, grown by `spread`. Lengths are in a card's own units."""
    margin, scale = halo_margin(width), width / WIDTH
    size = width + 2 * margin, card_height(width) + 2 * margin
    outline = rounded(
        -spread, drop - spread, WIDTH + spread, HEIGHT + drop + spread, CORNER + spread
    )
    image = Image.new("RGBA", size, colour.faded(0))
    paint(image, drawing(Shape(outline, colour)), scale, colour, complex(margin, margin))
    image.putalpha(image.getchannel("A").filter(ImageFilter.GaussianBlur(blur * scale)))
    return image
