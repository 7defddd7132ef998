"""The bounding boxes of shapes, so that both front ends can repaint only what has changed."""

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.shapes import (
    Checker,
    Dots,
    Fan,
    Icon,
    Image,
    Line,
    Rect,
    Shape,
    Strip,
    Text,
    Wedge,
)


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
