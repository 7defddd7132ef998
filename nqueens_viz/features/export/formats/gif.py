"""A GIF writer that takes one frame at a time, so that memory does not grow with the length."""

from collections.abc import Iterable
from functools import cache
from itertools import product
from typing import BinaryIO

import numpy as np
from numpy.typing import NDArray
from PIL import GifImagePlugin, Image

from nqueens_viz.drawing.painting.sdl import pygame
from nqueens_viz.drawing.theme import Theme

UNCHANGED = 255  # the palette's transparent entry
NEAR = 8  # a blend this close to a palette colour in every channel is left out
INK_SHARES = (0.5, 0.15, 0.75, 0.32, 0.88)  # foreground share of a blend, most needed first
TRAILER = b";"


@cache
def _palette(theme: Theme) -> Image.Image:
    """Return a palette of the theme's colours, and of the blends that anti-aliasing makes.

    Each blend is of one foreground colour and one background colour.
    """
    grounds = [theme.card, theme.light_cell, theme.dark_cell, theme.background]
    colored = [theme.ink, theme.muted, theme.bad, theme.good, *theme.accents, *theme.fills]
    colored += [theme.spent, theme.faint, theme.border, theme.wash]
    colors = [np.array(color[:3]) for color in dict.fromkeys([*grounds, *colored])]
    for share, ink, ground in product(INK_SHARES, colored, grounds):
        blend = (np.array(ink[:3]) * share + np.array(ground[:3]) * (1 - share)).round()
        # Pillow matches colours coarsely, so a very similar blend would replace a flat colour.
        distances = abs(np.array(colors) - blend).max(axis=1)
        if len(colors) < UNCHANGED and distances.min() > NEAR:
            colors.append(blend)
    palette = Image.new("P", (1, 1))
    palette.putpalette(np.array(colors, np.uint8).tobytes())
    return palette


def _write_frame(
    file: BinaryIO, image: Image.Image, corner: tuple[int, int], settings: dict[str, int]
) -> None:
    """Write one frame, then empty Pillow's list of chunks to free the memory.

    That list belongs to a class, which only the garbage collector would free.
    """
    chunks = GifImagePlugin.getdata(image, corner, **settings)
    file.writelines(chunks)
    chunks.clear()


def _extent(is_changed: NDArray[np.bool_]) -> slice:
    """Return the slice that covers all changes, or one pixel if none: a frame cannot be empty."""
    changed = np.flatnonzero(is_changed)
    return slice(int(changed[0]), int(changed[-1]) + 1) if len(changed) else slice(0, 1)


def write_gif(
    file: BinaryIO, frames: Iterable[tuple[pygame.Surface, int]], theme: Theme, repeats: bool = True
) -> None:
    """Write the frames as a GIF, storing only the pixels that changed.

    Each frame comes with its delay in hundredths of a second.
    """
    palette = _palette(theme)
    previous = None

    def indexed(surface: pygame.Surface) -> Image.Image:
        image = Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))
        return image.quantize(palette=palette, dither=Image.Dither.NONE)

    for surface, delay in frames:
        pixels = np.array(surface.get_view("2")).T
        settings = {"duration": delay * 10, "disposal": 1}  # each frame stays beneath the next
        if previous is None:
            corner = 0, 0
            image = indexed(surface)
            image.putpalette(bytes(image.getpalette() or ()).ljust(3 * (UNCHANGED + 1), b"\0"))
            info = {"loop": 0 if repeats else None, "optimize": False, **settings}
            header, _ = GifImagePlugin.getheader(image, info=info)
            file.writelines(header)
        else:
            changed = pixels != previous
            rows, columns = _extent(changed.any(axis=1)), _extent(changed.any(axis=0))
            corner = columns.start, rows.start
            size = columns.stop - columns.start, rows.stop - rows.start
            part = np.asarray(indexed(surface.subsurface(corner, size)))
            image = Image.fromarray(np.where(changed[rows, columns], part, np.uint8(UNCHANGED)))
            settings["transparency"] = UNCHANGED
        _write_frame(file, image, corner, settings)
        previous = pixels
    file.write(TRAILER)
