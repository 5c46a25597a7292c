"""Puts stamps on the screen, repainting only the patches in which a frame differs from the last.

Without a graphics card, filling pixels is nearly the whole cost of a frame.
"""

from collections.abc import Iterable, Sequence
from math import ceil, cos, floor, radians, sin
from typing import cast

import arcade
from arcade.gl.backends.opengl.framebuffer import OpenGLFramebuffer
from PIL import Image
from pyglet import gl
from pyglet.math import Mat4

from golf_desktop.kit.canvas import Stamp
from golf_desktop.kit.rect import Rect

# This leaves the frame's alpha alone; a compositor would show the desktop through the window.
_OPAQUE_BLEND = gl.GL_SRC_ALPHA, gl.GL_ONE_MINUS_SRC_ALPHA, gl.GL_ZERO, gl.GL_ONE
_NEAR = 24  # Patches this many pixels apart are cheaper to paint as one.


class Painter:
    """Paints over a backdrop, at the backdrop's size."""

    def __init__(self, context: arcade.ArcadeContext, backdrop: Image.Image) -> None:
        self._context = context
        self.size = backdrop.size
        self._whole = Rect(0, 0, *backdrop.size)
        self._backdrop = self._buffer(backdrop.convert("RGBA").tobytes("raw", "RGBA", 0, -1))
        self._frame = self._buffer(None)
        self._sprites: arcade.SpriteList[arcade.Sprite] = arcade.SpriteList(capacity=512)
        self._loaded: list[Stamp | None] = []
        self._shown: list[Stamp] | None = None

    def paint(self, stamps: list[Stamp]) -> bool:
        """Whether anything has changed."""
        if stamps == self._shown:
            return False
        patches = self._patches(stamps)
        bounded = [(stamp, _bounds(stamp)) for stamp in stamps]
        self._load([stamp for stamp, rect in bounded if any(map(rect.overlaps, patches))])
        with self._frame.activate():
            self._context.projection_matrix = Mat4.orthogonal_projection(
                0, self._whole.width, 0, self._whole.height, -1, 1
            )
            for patch in patches:
                self._repaint(patch)
        self._shown = stamps
        return True

    def present(self, size: tuple[int, int]) -> None:
        """Copies the frame to the window, stretched if the window is now of another size."""
        self._context.screen.use(force=True)
        gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, self._frame.glo)
        gl.glBlitFramebuffer(0, 0, *self.size, 0, 0, *size, gl.GL_COLOR_BUFFER_BIT, gl.GL_NEAREST)
        self._context.screen.use(force=True)

    def _buffer(self, pixels: bytes | None) -> OpenGLFramebuffer:
        texture = self._context.texture(self.size, data=pixels)
        return cast(OpenGLFramebuffer, self._context.framebuffer(color_attachments=[texture]))

    def _patches(self, stamps: list[Stamp]) -> list[Rect]:
        if self._shown is None:
            return [self._whole]
        changed = set(stamps).symmetric_difference(self._shown)
        kept = [
            [stamp for stamp in frame if stamp not in changed] for frame in (stamps, self._shown)
        ]
        if kept[0] != kept[1]:  # the same stamps, lying in another order
            return [self._whole]
        return _merged(filter(self._whole.overlaps, map(_bounds, changed)))

    def _load(self, stamps: Sequence[Stamp]) -> None:
        """Sprites are reused from frame to frame, since making one costs more than changing one."""
        while len(self._loaded) > len(stamps):
            self._sprites.pop()
            self._loaded.pop()
        for index, stamp in enumerate(stamps):
            if index == len(self._loaded):
                self._sprites.append(arcade.Sprite(stamp.texture))
                self._loaded.append(None)
            if stamp != self._loaded[index]:
                self._dress(self._sprites[index], stamp)
                self._loaded[index] = stamp

    def _dress(self, sprite: arcade.Sprite, stamp: Stamp) -> None:
        sprite.texture = stamp.texture
        sprite.size = stamp.width, stamp.height
        sprite.position = stamp.x + stamp.width / 2, self._whole.height - stamp.y - stamp.height / 2
        sprite.color = stamp.tint
        sprite.angle = stamp.angle

    def _repaint(self, patch: Rect) -> None:
        left, low = max(0, floor(patch.x)), max(0, floor(self._whole.height - patch.bottom))
        right, high = ceil(patch.right), ceil(self._whole.height - patch.y)
        self._frame.scissor = left, low, right - left, high - low
        self._context.copy_framebuffer(self._backdrop, self._frame, depth=False)
        self._sprites.draw(blend_function=_OPAQUE_BLEND)


def _bounds(stamp: Stamp) -> Rect:
    _, x, y, width, height, _, angle = stamp
    if angle:
        along, across = abs(cos(radians(angle))), abs(sin(radians(angle)))
        centre = x + width / 2, y + height / 2
        x, y, width, height = Rect.around(
            centre, width * along + height * across, width * across + height * along
        )
    # Whole pixels, so that a patch's edge never falls inside one.
    return Rect(int(x) - 1, int(y) - 1, int(width) + 4, int(height) + 4)


def _merged(rects: Iterable[Rect]) -> list[Rect]:
    patches: list[Rect] = []
    for rect in rects:
        while near := next(filter(rect.inset(-_NEAR).overlaps, patches), None):
            patches.remove(near)
            rect = rect.joined(near)
        patches.append(rect)
    return patches
