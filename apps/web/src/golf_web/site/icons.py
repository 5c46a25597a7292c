"""The app's icons, and the picture that a chat shows for a link."""

from io import BytesIO

from PIL import Image

from golf_art import palette, pictures

PREVIEW_SIZE = 1200, 630
_FANNED = ("9C", "TD", "JS", "QH", "KS")
_CARD_WIDTH = 190


def icon(size: int) -> bytes:
    return _encoded(pictures.logo(size), "png")


def full_icon(size: int, logo_share: float) -> bytes:
    """For systems that cut an icon to a shape of their own."""
    image = Image.new("RGBA", (size, size), palette.PINE)
    _centre(image, pictures.logo(round(size * logo_share)), size // 2, size // 2)
    return _encoded(image.convert("RGB"), "png")


def link_preview() -> bytes:
    """The badge, and a run of cards on the course."""
    image = pictures.course(*PREVIEW_SIZE)
    _centre(image, pictures.logo(260), 235, 330)
    for step, card in enumerate(_FANNED, start=-2):
        for layer in (pictures.card_shadow(_CARD_WIDTH), pictures.card_face(card, _CARD_WIDTH)):
            turned = layer.rotate(-9 * step, Image.Resampling.BICUBIC, expand=True)
            _centre(image, turned, 780 + 118 * step, 310 + 11 * step**2)
    return _encoded(image.convert("RGB"), "jpeg")


def _centre(image: Image.Image, part: Image.Image, x: int, y: int) -> None:
    image.alpha_composite(part, (x - part.width // 2, y - part.height // 2))


def _encoded(image: Image.Image, kind: str) -> bytes:
    image.save(content := BytesIO(), kind, quality=88)
    return content.getvalue()
