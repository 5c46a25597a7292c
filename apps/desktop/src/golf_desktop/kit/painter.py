"""Puts stamps on the screen, repainting only the patches in which a frame differs from the last.

Without a graphics card, filling pixels is nearly the whole cost of a frame.
"""

from collections.abc import Iterable, Iterator, Sequence
from difflib import SequenceMatcher
from math import ceil, cos, floor, radians, sin
from typing import TypeAlias, cast

import arcade
from arcade.gl.backends.opengl.framebuffer import OpenGLFramebuffer
from PIL import Image
from pyglet import gl
from pyglet.math import Mat4

from golf_desktop.kit.canvas import Stamp

_Box: TypeAlias = tuple[int, int, int, int]  # left, top, right and bottom, in pixels

# This leaves the frame's alpha alone; a compositor would show the desktop through the window.
_OPAQUE_BLEND = gl.GL_SRC_ALPHA, gl.GL_ONE_MINUS_SRC_ALPHA, gl.GL_ZERO, gl.GL_ONE
_NEAR = 24  # Patches this many pixels apart are cheaper to paint as one.


class Painter:
    """Paints over a backdrop, at the backdrop's size."""

    def __init__(self, context: arcade.ArcadeContext, backdrop: Image.Image) -> None:
        self._context = context
        self.size = backdrop.size
        self._backdrop = self._buffer(backdrop.convert("RGBA").tobytes("raw", "BGRA"))
        self._frame = self._buffer(None)
        self._sprites: arcade.SpriteList[arcade.Sprite] = arcade.SpriteList(capacity=512)
        self._loaded: list[Stamp | None] = []
        self._shown: list[Stamp] = []
        self._bounds: dict[Stamp, _Box] = {}

    def paint(self, stamps: list[Stamp]) -> bool:
        """Whether anything has changed."""
        if stamps == self._shown:
            return False
        bounds = {stamp: self._bounds.get(stamp) or _bounds(stamp) for stamp in stamps}
        patches = self._patches(stamps, bounds)
        touched = {stamp for patch in patches for stamp in _touching(bounds, patch)}
        self._load([stamp for stamp in stamps if stamp in touched])
        with self._frame.activate():
            self._context.projection_matrix = Mat4.orthogonal_projection(
                0, self.size[0], self.size[1], 0, -1, 1
            )
            for patch in patches:
                self._repaint(patch)
        self._shown, self._bounds = stamps, bounds
        return True

    def present(self, size: tuple[int, int]) -> None:
        """Copies the frame to the window, stretched if the window is now of another size."""
        self._context.screen.use(force=True)
        # Arcade rounds the window's size down twice, which at 150% cuts off its last column.
        gl.glScissor(0, 0, *size)
        gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, self._frame.glo)
        width, height = self.size
        gl.glBlitFramebuffer(
            0, height, width, 0, 0, 0, *size, gl.GL_COLOR_BUFFER_BIT, gl.GL_NEAREST
        )
        self._context.screen.use(force=True)

    def _buffer(self, pixels: bytes | None) -> OpenGLFramebuffer:
        """Top row first and blue first, as a window is: software can then copy it as it stands."""
        texture = self._context.texture(self.size)
        texture.use()
        layout = gl.GL_BGRA, gl.GL_UNSIGNED_BYTE
        gl.glTexImage2D(gl.GL_TEXTURE_2D, 0, gl.GL_RGBA, *self.size, 0, *layout, pixels)
        return cast(OpenGLFramebuffer, self._context.framebuffer(color_attachments=[texture]))

    def _patches(self, stamps: list[Stamp], bounds: dict[Stamp, _Box]) -> list[_Box]:
        if not self._shown:
            return [(0, 0, *self.size)]
        before = [stamp for stamp in self._shown if stamp in bounds]
        after = [stamp for stamp in stamps if stamp in self._bounds]
        gone = (box for stamp, box in self._bounds.items() if stamp not in bounds)
        come = (box for stamp, box in bounds.items() if stamp not in self._bounds)
        return _merged([*gone, *come, *(bounds[stamp] for stamp in _reordered(before, after))])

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
        sprite.position = stamp.x + stamp.width / 2, self.size[1] - stamp.y - stamp.height / 2
        sprite.color = stamp.tint
        sprite.angle = stamp.angle

    def _repaint(self, patch: _Box) -> None:
        left, top, right, bottom = patch
        self._frame.scissor = left, top, right - left, bottom - top
        self._context.copy_framebuffer(self._backdrop, self._frame, depth=False)
        self._sprites.draw(blend_function=_OPAQUE_BLEND)


def _bounds(stamp: Stamp) -> _Box:
    _, x, y, width, height, _, angle = stamp
    along, across = abs(cos(radians(angle))) / 2, abs(sin(radians(angle))) / 2
    dx, dy = width * along + height * across + 1, width * across + height * along + 1
    x, y = x + width / 2, y + height / 2
    return floor(x - dx), floor(y - dy), ceil(x + dx), ceil(y + dy)


def _reordered(before: list[Stamp], after: list[Stamp]) -> Iterator[Stamp]:
    """Those that look the same, but now lie above or below different ones."""
    if before != after:
        for kind, a, b, c, d in SequenceMatcher(None, before, after, autojunk=False).get_opcodes():
            if kind != "equal":
                yield from before[a:b] + after[c:d]


def _touching(bounds: dict[Stamp, _Box], patch: _Box) -> list[Stamp]:
    left, top, right, bottom = patch
    return [
        stamp
        for stamp, box in bounds.items()
        if box[0] < right and left < box[2] and box[1] < bottom and top < box[3]
    ]


def _merged(boxes: Iterable[_Box]) -> list[_Box]:
    """Patches may still overlap, which does no harm: each is painted from the backdrop up."""
    patches: list[_Box] = []
    for left, top, right, bottom in boxes:
        for patch in patches[:]:
            x0, y0, x1, y1 = patch
            if (
                left - _NEAR < x1
                and x0 < right + _NEAR
                and top - _NEAR < y1
                and y0 < bottom + _NEAR
            ):
                patches.remove(patch)
                left, top, right, bottom = (
                    min(left, x0),
                    min(top, y0),
                    max(right, x1),
                    max(bottom, y1),
                )
        patches.append((left, top, right, bottom))
    return patches
