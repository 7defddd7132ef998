"""Frames to GIF, one at a time, so that memory does not grow with the length."""

from collections.abc import Iterable
from itertools import product
from typing import BinaryIO

import numpy as np
import pygame
from PIL import GifImagePlugin, Image

from nqueens_viz.drawing.theme import Theme

UNCHANGED = 255  # the palette's transparent entry
NEAR = 8
TRAILER = b";"


def _palette(theme: Theme) -> Image.Image:
    """Every colour, and the blends that smooth edges make between each ink and each ground."""
    grounds = [theme.card, theme.light_cell, theme.dark_cell, theme.background]
    inks = [theme.ink, theme.muted, theme.bad, theme.good, *theme.accents, *theme.fills]
    inks += [theme.spent, theme.faint, theme.border, theme.wash]
    colors = [np.array(color[:3]) for color in dict.fromkeys([*grounds, *inks])]
    for share, ink, ground in product((0.5, 0.15, 0.75, 0.32, 0.88), inks, grounds):
        blend = (np.array(ink[:3]) * share + np.array(ground[:3]) * (1 - share)).round()
        # Pillow matches colours coarsely, so a near twin would take a flat colour's place.
        if len(colors) < UNCHANGED and abs(np.array(colors) - blend).max(axis=1).min() > NEAR:
            colors.append(blend)
    palette = Image.new("P", (1, 1))
    palette.putpalette(np.array(colors, np.uint8).tobytes())
    return palette


def _write_frame(file: BinaryIO, image: Image.Image, settings: dict[str, int]) -> None:
    """Pillow's list of chunks belongs to a class, which only the garbage collector would free."""
    chunks = GifImagePlugin.getdata(image, (0, 0), **settings)
    file.writelines(chunks)
    chunks.clear()


def write_gif(file: BinaryIO, frames: Iterable[tuple[pygame.Surface, float]], theme: Theme) -> None:
    """Each frame comes with its seconds. Only the pixels that changed are stored."""
    palette, previous = _palette(theme), None
    for surface, seconds in frames:
        image = Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))
        image = image.quantize(palette=palette, dither=Image.Dither.NONE)
        pixels, settings = np.asarray(image), {"duration": round(seconds * 1000), "disposal": 1}
        if previous is None:
            image.putpalette(bytes(image.getpalette() or ()).ljust(3 * (UNCHANGED + 1), b"\0"))
            file.writelines(GifImagePlugin.getheader(image, info={"loop": 0, "optimize": False})[0])
        else:
            image = Image.fromarray(np.where(pixels == previous, np.uint8(UNCHANGED), pixels))
            settings["transparency"] = UNCHANGED
        _write_frame(file, image, settings)
        previous = pixels
    file.write(TRAILER)
