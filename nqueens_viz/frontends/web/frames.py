"""Pictures as JSON for the page's painter. A shape that the last frame had goes by its number."""

import json
from itertools import count

from nqueens_viz.drawing.icons import icon_path
from nqueens_viz.drawing.shapes import Curve, Icon, Image, Picture, Shape, Strip, Text, extent


def _fields(shape: Shape) -> object:
    if type(shape) is Text:
        return shape.text, shape.box.x, shape.baseline, shape.font, shape.color
    if type(shape) is Icon:
        return icon_path(shape.name), shape.box, shape.color
    if type(shape) is Image:
        return shape.box, shape.data.decode()
    if type(shape) is Curve:
        return shape.cut()
    if type(shape) is Strip:
        return shape.box, list(shape.opacities), shape.color
    return shape


class Frames:
    def __init__(self) -> None:
        self._numbers = count()

        self._by_identity: dict[int, int | None] = {}
        self._last: Picture | None = None  # keeps its shapes alive, so that their ids stay theirs

    def frame(self, picture: Picture, scale: float) -> str:
        shapes = picture.shapes
        numbers = [*map(self._by_identity.get, map(id, shapes))]
        new = []
        for at, number in enumerate(numbers):
            if number is None:
                shape, numbers[at] = shapes[at], next(self._numbers)
                new.append((numbers[at], type(shape).__name__, _fields(shape), extent(shape)))
        self._last = picture
        self._by_identity = dict(zip(map(id, shapes), numbers, strict=True))
        frame = picture.width, picture.height, scale, picture.background, new, numbers
        return json.dumps(frame, check_circular=False)
