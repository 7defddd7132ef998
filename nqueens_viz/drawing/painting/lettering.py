"""Our fonts, opened by pygame at one scale."""

import threading
import weakref
from collections import Counter
from functools import cache, lru_cache

import pygame

from nqueens_viz.drawing.fonts import Face, Font, font_file
from nqueens_viz.drawing.glyphs import spans

MOST_RESIZES = 30  # to one size; they cost about as much as opening a face

# All fonts share one FreeType library, and pygame lets other threads run while it opens one.
_FONT_LOCK = threading.RLock()


class Lettering:
    def __init__(self, scale: float) -> None:
        pygame.font.init()
        # No cache refers to `self`, so the fonts are closed as soon as it is let go.
        faces = _Faces(scale)
        self.sized = faces.sized
        self._width = lru_cache(8192)(faces.width)
        self.ascent = cache(faces.ascent)
        weakref.finalize(self, faces.close)

    def measure(self, text: str, font: Font) -> float:
        return self._width(text, font)


class _Faces:
    """To open a Chinese face takes a whole frame, and to resize one drops its ready glyphs.

    So all sizes share a face at first, and one that keeps coming back gets its own.
    """

    def __init__(self, scale: float) -> None:
        self._scale = scale
        self._opened: dict[tuple[Face, int | None], pygame.Font] = {}  # None for the shared one
        self._resizes: Counter[tuple[Face, int]] = Counter()

    def sized(self, font: Font) -> pygame.Font:
        """Good until the next call."""
        size = max(1, round(font.size * self._scale))
        is_frequent = self._resizes[font.face, size] > MOST_RESIZES
        key = font.face, size if is_frequent else None
        if key not in self._opened:
            with _FONT_LOCK:
                self._opened[key] = pygame.Font(font_file(font.face), size)
        opened = self._opened[key]
        if opened.point_size != size:
            opened.point_size = size
            self._resizes[font.face, size] += 1
        return opened

    def width(self, text: str, font: Font) -> float:
        pixels = sum(self.sized(face).size(piece)[0] for piece, face in spans(text, font))
        return pixels / self._scale

    def ascent(self, font: Font) -> int:
        return self.sized(font).get_ascent()

    def close(self) -> None:
        with _FONT_LOCK:
            self._opened.clear()
