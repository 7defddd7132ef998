"""The few shapes that every picture is made of. A stroke lies inside its shape's outline."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from enum import StrEnum
from itertools import groupby
from typing import NamedTuple

from nqueens_viz.drawing.box import Box, Point, between
from nqueens_viz.drawing.fonts import Font


class Color(NamedTuple):
    red: int
    green: int
    blue: int
    alpha: int = 255

    def faded(self, opacity: float) -> "Color":
        return Color(self.red, self.green, self.blue, round(self.alpha * opacity))

    def over(self, ground: "Color", opacity: float) -> "Color":
        """Return the solid colour made by painting this one over `ground` at this opacity."""
        pairs = zip(self[:3], ground[:3], strict=True)
        return Color(*(round(ours * opacity + theirs * (1 - opacity)) for ours, theirs in pairs))

    @property
    def hex(self) -> str:
        return f"#{self.red:02x}{self.green:02x}{self.blue:02x}"


class Rect(NamedTuple):
    """A rectangle, perhaps rounded. A square with a radius of half its side is a disc."""

    box: Box
    fill: Color | None
    radius: float = 0
    stroke: Color | None = None
    stroke_width: float = 1


class Line(NamedTuple):
    start: Point
    end: Point
    color: Color
    width: float = 1


class Curve(NamedTuple):
    """A line through points that run left to right, drawn only as far as x = `until`."""

    points: tuple[Point, ...]
    color: Color
    width: float
    until: float
    fill: Color | None = None  # fills the area between the line and y = `floor`
    floor: float = 0

    @property
    def extent(self) -> Box:
        """A box around everything that the curve can paint, whatever `until` is."""
        xs, ys = zip(*self.points, strict=True)
        return Box.bounding(xs, (*ys, self.floor) if self.fill else ys).inset(-self.width)

    def cut(self) -> "Curve":
        """Return a copy whose points end at x = `until`."""
        kept = max(1, bisect_right(self.points, self.until, key=lambda point: point[0]))
        points = self.points[:kept]
        if kept < len(self.points):
            last, following = points[-1], self.points[kept]
            share = max(0, self.until - last[0]) / (following[0] - last[0])
            points += (between(last, following, share),)
        return self._replace(points=points)


class Icon(NamedTuple):
    """The icon assets/icons/NAME.svg, drawn in one colour to fill a square box."""

    name: str
    box: Box
    color: Color


class Text(NamedTuple):
    """One line of text, starting at the box's left edge. The box is as wide as the text."""

    text: str
    box: Box
    font: Font
    color: Color

    @property
    def baseline(self) -> float:
        return self.box.centre[1] + 0.37 * self.font.size  # centres capitals and Chinese alike


class Checker(NamedTuple):
    """A chequered square whose top left cell is light."""

    box: Box
    cells: int
    light: Color
    dark: Color

    def rects(self) -> Iterator[Rect]:
        yield Rect(self.box, self.light)
        for row, strip in enumerate(self.box.rows(self.cells)):
            first_dark = 0 if row % 2 else 1
            for cell in strip.columns(self.cells)[first_dark::2]:
                yield Rect(cell, self.dark)


class Strip(NamedTuple):
    """A box divided into equal vertical slices, each with its own opacity."""

    box: Box
    opacities: bytes
    color: Color

    def rects(self) -> Iterator[Rect]:
        pitch = self.box.width / len(self.opacities)
        left = self.box.x
        for opacity, slices in groupby(self.opacities):
            right = left + pitch * len(list(slices))
            if opacity:
                box = Box(left, self.box.y, right - left, self.box.height)
                yield Rect(box, self.color.faded(opacity / 255))
            left = right


class Fan(NamedTuple):
    """Many lines of one solid colour, each running from y = `top` to y = `bottom`."""

    tops: tuple[float, ...]  # the x at which each line starts
    bottoms: tuple[float, ...]
    top: float
    bottom: float
    color: Color
    width: float

    def lines(self) -> Iterator[Line]:
        for start, end in zip(self.tops, self.bottoms, strict=True):
            yield Line((start, self.top), (end, self.bottom), self.color, self.width)


class Dots(NamedTuple):
    """Many equal squares or discs, with their centres at one height."""

    xs: tuple[float, ...]
    y: float
    size: float
    radius: float
    color: Color

    def rects(self) -> Iterator[Rect]:
        return (Rect(Box.around((x, self.y), self.size), self.color, self.radius) for x in self.xs)


class Wedge(NamedTuple):
    """A triangle of a solid colour, with a horizontal base."""

    apex: Point
    left: float
    right: float
    base: float
    color: Color

    @property
    def corners(self) -> list[Point]:
        return [self.apex, (self.right, self.base), (self.left, self.base)]


class Image(NamedTuple):
    """A picture rendered by a background job: a PNG in the window, or a frame in the web page."""

    box: Box
    data: bytes


Shape = Rect | Line | Curve | Icon | Text | Checker | Strip | Fan | Dots | Wedge | Image


class Picture(NamedTuple):
    """A screen, a figure or a page. Later shapes cover earlier ones."""

    width: float
    height: float
    background: Color
    shapes: Sequence[Shape]


def disc(
    centre: Point, radius: float, fill: Color | None, stroke: Color | None = None, width: float = 1
) -> Rect:
    return Rect(Box.around(centre, 2 * radius), fill, radius, stroke, width)


def extent(shape: Shape) -> Box:
    """Return a box around everything that the shape can paint."""
    if isinstance(shape, Text):  # accents and descenders stick out of the text's box
        return shape.box.inset(-0.2 * shape.font.size, -0.4 * shape.font.size)
    if isinstance(shape, Rect | Icon | Image | Checker | Strip):
        return shape.box
    if isinstance(shape, Line):
        (x1, y1), (x2, y2) = shape.start, shape.end
        return Box.bounding((x1, x2), (y1, y2)).inset(-shape.width)
    if isinstance(shape, Fan):
        return Box.bounding(shape.tops + shape.bottoms, (shape.top, shape.bottom)).inset(
            -shape.width
        )
    if isinstance(shape, Dots):
        return Box.bounding(shape.xs, (shape.y,)).inset(-shape.size / 2)
    if isinstance(shape, Wedge):
        x, y = shape.apex
        return Box.bounding((shape.left, x, shape.right), (y, shape.base))
    return shape.extent


class Role(StrEnum):
    TITLE = "title"  # on a title page
    SUBTITLE = "subtitle"
    CAPTION = "caption"
    POINTS = "points"  # bullet points, one a line; the passage's box is the card behind them
    QUESTION = "question"
    ANSWER = "answer"
    COUNT = "count"  # the slide counter
    FOOTNOTE = "footnote"


class Passage(NamedTuple):
    role: Role
    text: str
    box: Box
    font: Font
    color: Color
    margin: float = 0  # at each side, inside the box
    gap: float = 0  # the space between paragraphs
