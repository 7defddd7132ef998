"""A deck's pictures: a PNG for a still slide, and a GIF for a slide that plays."""

import io
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray
from PIL import Image

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.painting.raster import Painter
from nqueens_viz.drawing.painting.repaint import Repainter
from nqueens_viz.drawing.shapes import Checker, Icon, Picture, Rect, Text
from nqueens_viz.drawing.theme import Theme
from nqueens_viz.features.export.formats.film import SHORTEST_DELAY
from nqueens_viz.features.export.formats.gif import write_gif
from nqueens_viz.features.export.print.slide_parts import SlideParts

BLEED = 3  # layout units of margin round a picture, so that letters' tails are not cut off
EXACT_COLORS, COLORS = 64, 256
# In hundredths of a second. The last is long, for viewers that repeat every GIF.
FIRST_DELAY, DELAY, LAST_DELAY = 100, 40, 3000


class PlacedPicture(NamedTuple):
    image: bytes
    box: Box


class Easel:
    """The painter of a deck's pictures. It reuses one surface, since slides change little."""

    def __init__(self, painter: Painter, whole: Box, theme: Theme) -> None:
        self._repainter, self._scale, self._theme = Repainter(painter), painter.scale, theme
        self._surface = pygame.Surface([round(side * painter.scale) for side in whole.size])

    def still(self, picture: Picture) -> PlacedPicture:
        area = self._area([picture])
        return self._placed(png_bytes(self._painted(picture, area)), area)

    def animation(
        self, earlier: list[Picture], end: SlideParts, report: Callable[[], None]
    ) -> PlacedPicture:
        """Return a GIF that plays once.

        The last frame is also shown first, very briefly, because the first frame is what gets
        printed.
        """
        area, file = self._area([*earlier, end.picture]), io.BytesIO()
        # In the window, a question replaces the sentence only at the end. On a slide it is there
        # from the start, so blank out what earlier frames draw under the text.
        covers = [Rect(each.box, self._theme.background) for each in end.passages]
        pictures = [each._replace(shapes=[*each.shapes, *covers]) for each in earlier]

        def frames() -> Iterator[tuple[pygame.Surface, int]]:
            last = self._painted(end.picture, area).copy()
            yield last, SHORTEST_DELAY
            for index, picture in enumerate(pictures):
                report()
                yield self._painted(picture, area), DELAY if index else FIRST_DELAY
            yield last, LAST_DELAY

        write_gif(file, frames(), self._theme, repeats=False)
        return self._placed(file.getvalue(), area)

    def _painted(self, picture: Picture, area: pygame.Rect) -> pygame.Surface:
        self._repainter.paint(self._surface, picture)
        return self._surface.subsurface(area)

    def _area(self, pictures: Sequence[Picture]) -> pygame.Rect:
        """Return the pixel area that the pictures cover.

        Lines and curves are ignored, since they always lie on cards.
        """
        boxes = [
            shape.box
            for picture in pictures
            for shape in picture.shapes
            if isinstance(shape, Rect | Text | Icon | Checker)
        ]
        first, *others = map(pygame.FRect, boxes)
        area = first.unionall(others).inflate(2 * BLEED, 2 * BLEED)
        return self._surface.get_rect().clip([round(each * self._scale) for each in area])

    def _placed(self, image: bytes, area: pygame.Rect) -> PlacedPicture:
        return PlacedPicture(image, Box(*(each / self._scale for each in area)))


def png_bytes(surface: pygame.Surface) -> bytes:
    """Return the surface as a PNG with a palette, which is three times as quick to write.

    The palette is found from runs of pixels of one colour.
    """
    pixels = np.asarray(surface.get_view("2")).T.ravel()
    starts = np.append(0, np.flatnonzero(pixels[1:] != pixels[:-1]) + 1)
    lengths = np.diff(starts, append=len(pixels))
    colors, color_of_run = np.unique(pixels[starts], return_inverse=True)
    channels = np.stack([colors >> shift & 255 for shift in surface.get_shifts()[:3]], axis=1)
    palette, entry_of_color = _palette(
        channels.astype(np.uint8), np.bincount(color_of_run, lengths)
    )
    image = Image.frombytes("P", surface.size, np.repeat(entry_of_color[color_of_run], lengths))
    image.putpalette(palette.tobytes())
    file = io.BytesIO()
    image.save(file, "png", compress_level=1)
    return file.getvalue()


def _palette(
    colors: NDArray[np.uint8], counts: NDArray[np.intp]
) -> tuple[NDArray[np.uint8], NDArray[np.uint8]]:
    """Return a palette, and each colour's index in it.

    The commonest colours stay exact. The blended colours at edges share the other entries.
    """
    commonest = np.argsort(-counts)[:EXACT_COLORS]
    blends = Image.fromarray(colors[np.newaxis]).quantize(
        COLORS - EXACT_COLORS, Image.Quantize.FASTOCTREE
    )
    entries = np.asarray(blends)[0] + np.uint8(len(commonest))
    entries[commonest] = np.arange(len(commonest))
    shared = np.array(blends.getpalette(), np.uint8).reshape(-1, 3)
    return np.concatenate([colors[commonest], shared]), entries
