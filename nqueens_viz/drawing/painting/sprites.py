"""Small pictures that are made once and painted many times."""

import io
from collections import OrderedDict
from collections.abc import Callable, Hashable

from nqueens_viz.drawing.painting.sdl import pygame

CACHE_BYTES = 40_000_000
CACHE_SCALE = 1.5  # beyond it, the bytes allowed grow with the pixels
CACHE_SPRITES = 600  # more than a frame uses; a long tail of old numbers fragments the heap


class Sprites:
    """Keeps those that were used last."""

    def __init__(self, scale: float) -> None:
        self._kept: OrderedDict[Hashable, pygame.Surface] = OrderedDict()
        self._bytes = 0
        self._most_bytes = CACHE_BYTES * max(1, scale / CACHE_SCALE) ** 2

    def get(self, key: Hashable, make: Callable[[], pygame.Surface]) -> pygame.Surface:
        if (sprite := self._kept.get(key)) is not None:
            self._kept.move_to_end(key)
            return sprite
        sprite = self._kept[key] = make()
        self._bytes += _cost(sprite)
        while self._bytes > self._most_bytes or len(self._kept) > CACHE_SPRITES:
            _, oldest = self._kept.popitem(last=False)
            self._bytes -= _cost(oldest)
        return sprite


def _cost(sprite: pygame.Surface) -> int:
    return 4 * sprite.width * sprite.height + 1000  # its pixels, its key and its bookkeeping


def svg_sprite(width: int, height: int, body: str) -> pygame.Surface:
    source = f'<svg width="{width}" height="{height}">{body}</svg>'
    image = pygame.image.load(io.BytesIO(source.encode()), "sprite.svg")
    return image.convert(pygame.Surface((1, 1), pygame.SRCALPHA))  # the byte order that blits fast
