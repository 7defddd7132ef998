"""Our fonts, opened by pygame at one scale."""

import threading
import weakref
from collections.abc import Callable
from functools import cache, lru_cache, partial

from nqueens_viz.drawing.fonts import Face, Font, font_file
from nqueens_viz.drawing.glyphs import spans
from nqueens_viz.output.sdl import pygame

# All fonts share one FreeType library, and pygame lets other threads run while it opens one.
_FONT_LOCK = threading.RLock()


class Lettering:
    def __init__(self, scale: float) -> None:
        pygame.font.init()
        # No cache refers to `self`, so the fonts are closed as soon as it is let go.
        opened = cache(_open_face)
        self.sized = partial(_sized, opened, scale)
        self._width = lru_cache(8192)(partial(_width, self.sized, scale))
        self.ascent = cache(partial(_ascent, self.sized))
        weakref.finalize(self, _close_fonts, opened.cache_clear)

    def measure(self, text: str, font: Font) -> float:
        return self._width(text, font)


def _width(sized: Callable[[Font], pygame.Font], scale: float, text: str, font: Font) -> float:
    pixels = sum(sized(face).size(piece)[0] for piece, face in spans(text, font))
    return pixels / scale


def _ascent(sized: Callable[[Font], pygame.Font], font: Font) -> int:
    return sized(font).get_ascent()


def _sized(opened: Callable[[Face], pygame.Font], scale: float, font: Font) -> pygame.Font:
    """Good until the next call. To open a Chinese face for each size would take a frame each."""
    face, size = opened(font.face), max(1, round(font.size * scale))
    if face.point_size != size:  # setting it drops the glyphs that are ready
        face.point_size = size
    return face


def _open_face(face: Face) -> pygame.Font:
    with _FONT_LOCK:
        return pygame.Font(font_file(face))


def _close_fonts(forget: Callable[[], None]) -> None:
    with _FONT_LOCK:
        forget()
