"""Draws one card."""

from golf_art import palette, pictures
from golf_core import Card
from golf_desktop.kit.canvas import Artist, Canvas
from golf_desktop.kit.rect import Rect
from golf_desktop.table.layout import HEAD, TALL
from golf_desktop.table.motion import Pose


def draw_card(
    canvas: Canvas,
    card: Card,
    pose: Pose,
    *,
    four_colour: bool,
    full_width: float | None = None,
    lift: float = 0,
    halo: Artist | None = None,
) -> None:
    """A card that grows in flight is made once, at `full_width`, and stretched."""
    full_width = full_width or pose.width
    width = canvas.pixels(full_width)
    size = pose.width / full_width * (1 + 0.06 * lift)
    stretch, angle, at = (size * abs(pose.face), size), pose.angle, (pose.x, pose.y)
    if halo and not lift:
        # Lowered, so that it does not hide the rank of the card beneath.
        lowered, squeezed = (pose.x, pose.y + 0.025 * pose.width), (stretch[0], 0.968 * size)
        for _ in range(2):  # Once is too faint between the small cards of a portrait window.
            canvas.picture(halo, width, at=lowered, angle=angle, stretch=squeezed)
    else:
        beneath = pose.x + 3 * lift, pose.y + 9 * lift
        canvas.picture(pictures.card_shadow, width, at=beneath, angle=angle, stretch=stretch)
    side = (
        (pictures.card_face, card, width, four_colour)
        if pose.face > 0
        else (pictures.card_back, width)
    )
    canvas.picture(*side, at=at, angle=angle, stretch=stretch)


def hide_artwork(canvas: Canvas, pose: Pose, shown: float) -> None:
    """Of a buried card, whose top `shown` points can be seen: a sliver would only be clutter."""
    card = Rect.around((pose.x, pose.y), pose.width, pose.width * TALL)
    if shown > HEAD * card.height + 0.5:
        sliver = card._replace(height=shown + 0.05 * card.height).cut_top(HEAD * card.height - 1)[1]
        canvas.box(sliver.inset(0.04 * card.width, 0), palette.PAPER)
