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
    if isinstance(shape, Rect | Icon | Checker | Strip):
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
        unused: dict[Shape, list[int]] = {}
        for index in reversed(range(len(self._shapes))):
            unused.setdefault(self._shapes[index], []).append(index)
        areas, changed, last = [], [], -1
        for shape in shapes:
            indices = unused.get(shape)
            if indices and indices[-1] > last and type(self._shapes[indices[-1]]) is type(shape):
                last = indices.pop()
                areas.append(self._areas[last])
            else:
                areas.append(self._area(shape))
                changed.append(areas[-1])
        return areas, changed + [self._areas[index] for each in unused.values() for index in each]
