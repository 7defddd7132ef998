"""Our fonts, opened by pygame at one scale."""

import threading
import weakref
from collections.abc import Callable
from functools import cache, lru_cache, partial

from nqueens_viz.drawing.fonts import Font, font_file
from nqueens_viz.drawing.glyphs import spans
from nqueens_viz.output.sdl import pygame

# All fonts share one FreeType library, and pygame lets other threads run while it opens one.
_FONT_LOCK = threading.RLock()


class Lettering:
    def __init__(self, scale: float) -> None:
        pygame.font.init()
        # Neither cache refers to `self`, so the fonts are closed as soon as it is let go.
        self.opened = cache(partial(_open_font, scale))
        self._width = lru_cache(8192)(partial(_width, self.opened, scale))
        weakref.finalize(self, _close_fonts, self.opened.cache_clear)

    def measure(self, text: str, font: Font) -> float:
        return self._width(text, font)


def _width(opened: Callable[[Font], pygame.Font], scale: float, text: str, font: Font) -> float:
    pixels = sum(opened(face).size(piece)[0] for piece, face in spans(text, font))
    return pixels / scale


def _open_font(scale: float, font: Font) -> pygame.Font:
    with _FONT_LOCK:
        return pygame.Font(font_file(font.face), max(1, round(font.size * scale)))


def _close_fonts(forget: Callable[[], None]) -> None:
    with _FONT_LOCK:
        forget()
