"""Frames to GIF, one at a time, so that memory does not grow with the length."""

from collections.abc import Iterable, Sequence
from itertools import combinations
from typing import BinaryIO

import pygame
from PIL import GifImagePlugin, Image, ImageChops

from nqueens_viz.drawing.shapes import Color

PALETTE_SIZE = 256
TRAILER = b";"


def _palette(grounds: Sequence[Color], inks: Sequence[Color]) -> Image.Image:
    """Every colour, and the blends that smooth edges make between each ink and each ground."""
    pairs = [(ink, ground) for ink in inks for ground in grounds] + list(combinations(grounds, 2))
    colors = dict.fromkeys(color[:3] for color in (*grounds, *inks))
    for share in (0.5, 0.15, 0.75, 0.32, 0.88):
        for ink, ground in pairs:
            blend = [round(a * share + b * (1 - share)) for a, b in zip(ink, ground, strict=True)]
            colors[blend[0], blend[1], blend[2]] = None
    palette = Image.new("P", (1, 1))
    palette.putpalette([part for color in list(colors)[:PALETTE_SIZE] for part in color])
    return palette


def write_gif(
    file: BinaryIO,
    frames: Iterable[tuple[pygame.Surface, float]],
    grounds: Sequence[Color],
    inks: Sequence[Color],
) -> None:
    """Each frame comes with its seconds. Only what changed since the last is stored."""
    palette, previous = _palette(grounds, inks), None
    for surface, seconds in frames:
        image = Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))
        changed = (
            (ImageChops.difference(image, previous).getbbox() or (0, 0, 1, 1))
            if previous
            else (0, 0, *image.size)
        )
        part = image.crop(changed).quantize(palette=palette, dither=Image.Dither.NONE)
        if previous is None:
            file.writelines(GifImagePlugin.getheader(part, info={"loop": 0, "optimize": False})[0])
        chunks = GifImagePlugin.getdata(
            part, changed[:2], duration=round(seconds * 1000), disposal=1
        )
        file.writelines(chunks)
        chunks.clear()  # the list belongs to a class, which only the garbage collector would free
        previous = image
    file.write(TRAILER)
