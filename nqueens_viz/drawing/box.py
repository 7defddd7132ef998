"""Rectangles, and ways to cut them up. Lengths are layout units; y grows downwards."""

from collections.abc import Sequence
from typing import NamedTuple

Point = tuple[float, float]


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @staticmethod
    def around(centre: Point, width: float, height: float | None = None) -> "Box":
        height = width if height is None else height
        return Box(centre[0] - width / 2, centre[1] - height / 2, width, height)

    @staticmethod
    def bounding(xs: Sequence[float], ys: Sequence[float]) -> "Box":
        left, top = min(xs), min(ys)
        return Box(left, top, max(xs) - left, max(ys) - top)

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    @property
    def size(self) -> Point:
        return self.width, self.height

    def holds(self, point: Point) -> bool:
        x, y, width, height = self
        return x <= point[0] < x + width and y <= point[1] < y + height

    def encloses(self, other: "Box") -> bool:
        x, y, width, height = self
        is_across = -0.01 <= other.x - x <= width - other.width + 0.01
        return is_across and -0.01 <= other.y - y <= height - other.height + 0.01

    def overlaps(self, other: "Box") -> bool:
        across = min(self.right, other.right) - max(self.x, other.x)
        return across > 0 and min(self.bottom, other.bottom) > max(self.y, other.y)

    def inset(self, sides: float, ends: float | None = None) -> "Box":
        ends = sides if ends is None else ends
        return Box(self.x + sides, self.y + ends, self.width - 2 * sides, self.height - 2 * ends)

    def moved(self, right: float, down: float) -> "Box":
        return Box(self.x + right, self.y + down, self.width, self.height)

    # Each cut_* method returns (the piece cut off, the rest).

    def cut_top(self, height: float, gap: float = 0) -> tuple["Box", "Box"]:
        x, y, width, whole = self
        return Box(x, y, width, height), Box(x, y + height + gap, width, whole - height - gap)

    def cut_bottom(self, height: float, gap: float = 0) -> tuple["Box", "Box"]:
        rest, piece = self.cut_top(self.height - height - gap, gap)
        return piece, rest

    def cut_left(self, width: float, gap: float = 0) -> tuple["Box", "Box"]:
        x, y, whole, height = self
        return Box(x, y, width, height), Box(x + width + gap, y, whole - width - gap, height)

    def cut_right(self, width: float, gap: float = 0) -> tuple["Box", "Box"]:
        rest, piece = self.cut_left(self.width - width - gap, gap)
        return piece, rest

    def columns(self, count: int, gap: float = 0) -> list["Box"]:
        pitch = (self.width + gap) / count
        return [Box(self.x + i * pitch, self.y, pitch - gap, self.height) for i in range(count)]

    def rows(self, count: int, gap: float = 0) -> list["Box"]:
        pitch = (self.height + gap) / count
        return [Box(self.x, self.y + i * pitch, self.width, pitch - gap) for i in range(count)]


def between(start: Point, end: Point, fraction: float) -> Point:
    (x1, y1), (x2, y2) = start, end
    return x1 + (x2 - x1) * fraction, y1 + (y2 - y1) * fraction
