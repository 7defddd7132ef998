"""Painting only where a picture differs from the one before it."""

import math
from collections.abc import Sequence

import pygame

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.shapes import (
    Checker,
    Dots,
    Fan,
    Icon,
    Image,
    Line,
    Picture,
    Rect,
    Shape,
    Strip,
    Text,
    Wedge,
)
from nqueens_viz.output.raster import Painter

NEAR = 48  # pixels; changes closer than this are painted as one
MOST_CHANGES = 400  # shapes; beyond, finding the areas costs more than it saves


def extent(shape: Shape) -> Box:
    """All that it can touch."""
    if isinstance(shape, Text):  # accents and tails pass its box
        return shape.box.inset(-0.2 * shape.font.size, -0.4 * shape.font.size)
    if isinstance(shape, Rect | Icon | Image | Checker | Strip):
        return shape.box
    if isinstance(shape, Line):
        return _around((shape.start[0], shape.end[0]), (shape.start[1], shape.end[1]), shape.width)
    if isinstance(shape, Fan):
        return _around(shape.tops + shape.bottoms, (shape.top, shape.bottom), shape.width)
    if isinstance(shape, Dots):
        return _around(shape.xs, (shape.y,), shape.size / 2)
    if isinstance(shape, Wedge):
        return _around((shape.left, shape.apex[0], shape.right), (shape.apex[1], shape.base), 0)
    xs, ys = zip(*shape.points, strict=True)
    return _around(xs, (*ys, shape.floor) if shape.fill else ys, shape.width)


def _around(xs: Sequence[float], ys: Sequence[float], margin: float) -> Box:
    left, top = min(xs), min(ys)
    return Box(left, top, max(xs) - left, max(ys) - top).inset(-margin)


def _merged(areas: list[pygame.Rect]) -> list[pygame.Rect]:
    """No two of them overlap."""
    merged: list[pygame.Rect] = []
    for area in areas:
        while (near := area.inflate(NEAR, NEAR).collidelist(merged)) >= 0:
            area = area.union(merged.pop(near))
        merged.append(area)
    return merged


class Repainter:
    """The surface must keep its pixels from one frame to the next; if not, take a new one."""

    def __init__(self, painter: Painter) -> None:
        self.painter = painter
        self._setting: object = None
        self._shapes: Sequence[Shape] = ()
        self._areas: list[pygame.Rect] = []

    def _area(self, shape: Shape) -> pygame.Rect:
        (x, y, width, height), scale = extent(shape), self.painter.scale
        left, top = math.floor(x * scale) - 2, math.floor(y * scale) - 2
        return pygame.Rect(left, top, int(width * scale) + 6, int(height * scale) + 6)

    def paint(self, surface: pygame.Surface, picture: Picture, is_hurried: bool = False) -> None:
        shapes, setting = picture.shapes, (surface.size, picture.background, is_hurried)
        areas, changed = self._compare(shapes)
        if setting != self._setting or len(changed) > MOST_CHANGES:
            changed = [surface.get_rect()]
        self._setting, self._shapes, self._areas = None, shapes, areas  # in case painting fails
        if changed:
            self.painter.start_frame(shapes, is_hurried)
        try:
            for area in _merged(changed):
                surface.set_clip(area)
                inside = area.collidelistall(areas)
                cover = next(
                    (
                        at
                        for at in reversed(inside)
                        if areas[at].contains(area) and self._covers(shapes[at], area)
                    ),
                    -1,
                )
                seen = (shapes[at] for at in inside if at >= cover)
                self.painter.paint(surface, None if cover >= 0 else picture.background, seen)
        finally:
            surface.set_clip(None)
        self._setting = setting

    def _covers(self, shape: Shape, area: pygame.Rect) -> bool:
        """Then nothing beneath it need be painted there."""
        if not (isinstance(shape, Rect) and shape.fill and shape.fill.alpha == 255):
            return False
        edge = max(shape.radius, shape.stroke_width) + 2
        solid = [each * self.painter.scale for each in shape.box.inset(edge)]
        return min(solid[2:]) > 0 and pygame.Rect(solid).contains(area)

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
                found = equals.pop() if type(old[equals[-1]]) is type(shapes[at]) else None
            if found is not None and found > last:
                indices[at] = last = found
            else:
                indices[at] = None
        return indices
