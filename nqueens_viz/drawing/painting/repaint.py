"""Painting only where a picture differs from the one before it."""

import math
from collections.abc import Sequence

from nqueens_viz.drawing.painting.raster import Painter
from nqueens_viz.drawing.painting.sdl import pygame
from nqueens_viz.drawing.shapes import (
    Color,
    Picture,
    Rect,
    Shape,
    extent,
)

NEAR = 48  # pixels; changes closer than this are painted as one
BLEED = 2  # pixels round a shape, for rounding and for smooth edges
MOST_CHANGES = 400  # shapes; beyond, finding the areas costs more than it saves


def _merged(areas: list[pygame.Rect]) -> list[pygame.Rect]:
    """Merge areas until none overlap."""
    merged: list[pygame.Rect] = []
    for area in areas:
        while (near := area.inflate(NEAR, NEAR).collidelist(merged)) >= 0:
            area = area.union(merged.pop(near))
        merged.append(area)
    return merged


def _within(areas: list[pygame.Rect], limit: pygame.Rect) -> list[pygame.Rect]:
    return [area.clip(limit) for area in areas if area.colliderect(limit)]


class Repainter:
    """The surface must keep its pixels from one frame to the next; if not, take a new one."""

    def __init__(self, painter: Painter) -> None:
        self.painter = painter
        self._setting: object = None
        self._shapes: Sequence[Shape] = ()
        self._areas: list[pygame.Rect] = []
        self._unpainted: list[pygame.Rect] = []

    def _area(self, shape: Shape) -> pygame.Rect:
        x, y, width, height = extent(shape)
        scale = self.painter.scale
        left, top = math.floor(x * scale) - BLEED, math.floor(y * scale) - BLEED
        spare = 2 * BLEED + 2  # both the corner and the size are rounded down
        return pygame.Rect(left, top, int(width * scale) + spare, int(height * scale) + spare)

    def paint(
        self,
        surface: pygame.Surface,
        picture: Picture,
        is_hurried: bool = False,
        is_half: bool = False,
    ) -> None:
        """Paint what has changed. With `is_half`, the right half is left for the next call."""
        shapes = picture.shapes
        setting = surface.size, picture.background, is_hurried
        areas, changed = self._compare(shapes)
        if setting != self._setting or len(changed) > MOST_CHANGES:
            changed = [surface.get_rect()]
        self._shapes, self._areas = shapes, areas
        self._setting = None  # in case painting fails
        if changed:
            self.painter.start_frame(shapes, is_hurried)
        due, self._unpainted = _merged(changed + self._unpainted), []
        if is_half:
            left = pygame.Rect(0, 0, surface.width // 2, surface.height)
            right = pygame.Rect(left.right, 0, surface.width - left.width, surface.height)
            due, self._unpainted = _within(due, left), _within(due, right)
        try:
            for area in due:
                surface.set_clip(area)
                self._paint_area(surface, area, picture.background)
        finally:
            surface.set_clip(None)
        self._setting = setting

    def _paint_area(self, surface: pygame.Surface, area: pygame.Rect, background: Color) -> None:
        """From the topmost shape that covers it, or else from the background."""
        shapes, areas = self._shapes, self._areas
        inside = area.collidelistall(areas)
        for cover in reversed(inside):
            if areas[cover].contains(area) and self._covers(shapes[cover], area):
                self.painter.paint(surface, None, (shapes[at] for at in inside if at >= cover))
                return
        self.painter.paint(surface, background, (shapes[at] for at in inside))

    def _covers(self, shape: Shape, area: pygame.Rect) -> bool:
        """Return whether the shape hides the whole area."""
        if not (isinstance(shape, Rect) and shape.fill and shape.fill.alpha == 255):
            return False
        edge = max(shape.radius, shape.stroke_width) + 2
        x, y, width, height = (each * self.painter.scale for each in shape.box.inset(edge))
        return width > 0 and height > 0 and pygame.Rect(x, y, width, height).contains(area)

    def _compare(self, shapes: Sequence[Shape]) -> tuple[list[pygame.Rect], list[pygame.Rect]]:
        """The area of each shape; and those of the shapes that came, went or changed places."""
        indices = self._earlier_indices(shapes)
        areas = [
            self._area(shape) if index is None else self._areas[index]
            for shape, index in zip(shapes, indices, strict=True)
        ]
        came = [area for area, index in zip(areas, indices, strict=True) if index is None]
        went = set(range(len(self._shapes))).difference(indices)
        return areas, came + [self._areas[index] for index in sorted(went)]

    def _earlier_indices(self, shapes: Sequence[Shape]) -> list[int | None]:
        """Where each stood in the last frame, if it is still painted in the same order."""
        old = self._shapes
        # Most are the very same objects, and those are found without reading them.
        by_identity = dict(zip(map(id, old), range(len(old)), strict=True))
        indices = [*map(by_identity.get, map(id, shapes))]
        unused: dict[Shape, list[int]] = {}
        for index in sorted(set(range(len(old))).difference(indices), reverse=True):
            unused.setdefault(old[index], []).append(index)
        last = -1
        for at, found in enumerate(indices):
            if found is None and (equals := unused.get(shapes[at])):
                is_alike = type(old[equals[-1]]) is type(shapes[at])  # as tuples, any may be equal
                found = equals.pop() if is_alike else None
            if found is not None and found > last:
                indices[at] = last = found
            else:
                indices[at] = None
        return indices
