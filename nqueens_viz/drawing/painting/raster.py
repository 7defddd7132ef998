"""Shapes to pixels. pygame's own curves are jagged, so round things are cached SVG sprites."""

import io
import math
import threading
import weakref
from collections import Counter, OrderedDict
from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import cache, lru_cache
from typing import Any

import numpy as np

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.fonts import Face, Font, font_file, spans
from nqueens_viz.drawing.icons import ICON_SIZE, icon_path
from nqueens_viz.drawing.painting.sdl import pygame
from nqueens_viz.drawing.shapes import (
    Checker,
    Color,
    Curve,
    Dots,
    Fan,
    Icon,
    Image,
    Line,
    Picture,
    Rect,
    Shape,
    Strip,
    Text,
    Wedge,
)
from nqueens_viz.drawing.svg_parts import curve_paths, paint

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
        """Return the font at this size. It is valid until the next call."""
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


LARGEST_WHOLE_SPRITE = 160  # pixels; a larger rectangle is four corners and flat fills
CROWD = 40  # edges on one row

Pixels = tuple[int, int, int, int]


class Painter:
    """Paints at `scale` pixels to the layout unit. Give each thread its own."""

    def __init__(self, scale: float) -> None:
        self.scale = scale
        self._lettering = Lettering(scale)
        self.measure = self._lettering.measure
        self._sprites = Sprites(scale)
        # Large sprites change with the search, so each is kept only while its shape is shown.
        self._layers: dict[Hashable, pygame.Surface | None] = {}
        self._still: set[Hashable] = set()  # those of them that the last frame had too
        self._is_hurried = False

    def render(self, picture: Picture) -> pygame.Surface:
        _, _, width, height = self._pixels(Box(0, 0, picture.width, picture.height))
        surface = pygame.Surface((width, height))
        self.start_frame(picture.shapes)
        self.paint(surface, picture.background, picture.shapes)
        return surface

    def start_frame(self, shapes: Sequence[Shape], is_hurried: bool = False) -> None:
        """A hurried frame is soon replaced, so its crowds of thin edges are not smoothed."""
        old = self._layers if is_hurried == self._is_hurried else {}
        self._is_hurried = is_hurried
        large = [each for each in shapes if type(each) is Fan or type(each) is Strip]
        self._layers = {each: old.get(each) for each in large}
        self._still = old.keys() & self._layers.keys()

    def paint(
        self, surface: pygame.Surface, background: Color | None, shapes: Iterable[Shape]
    ) -> None:
        """Paint the shapes, within the surface's clip."""
        if background:
            surface.fill(background)
        for shape in shapes:
            _PAINTERS[type(shape)](self, surface, shape)

    def _pixels(self, box: Box) -> Pixels:
        """Edges are rounded, and not sizes, so that neighbours meet without a seam."""
        x, y, width, height = box
        left, top = round(x * self.scale), round(y * self.scale)
        right, bottom = round((x + width) * self.scale), round((y + height) * self.scale)
        return left, top, max(1, right - left), max(1, bottom - top)

    def _text(self, surface: pygame.Surface, text: Text) -> None:
        if not text.box.width:  # such as a zero-width space, which SDL refuses to draw
            return
        rgb, sized = text.color[:3], self._lettering.sized
        key = text.text, text.font, rgb
        sprite = self._sprites.get(key, lambda: sized(text.font).render(text.text, True, rgb))
        sprite.set_alpha(text.color.alpha)
        top = round(text.baseline * self.scale) - self._lettering.ascent(text.font)
        surface.blit(sprite, (round(text.box.x * self.scale), top))

    def _icon(self, surface: pygame.Surface, icon: Icon) -> None:
        size = max(1, round(icon.box.width * self.scale))

        def make() -> pygame.Surface:
            path = f'd="{icon_path(icon.name)}" transform="scale({size / ICON_SIZE})"'
            return svg_sprite(size, size, f'<path {path} fill="{icon.color.hex}"/>')

        sprite = self._sprites.get(("icon", icon.name, size, icon.color[:3]), make)
        sprite.set_alpha(icon.color.alpha)
        surface.blit(sprite, (round(icon.box.x * self.scale), round(icon.box.y * self.scale)))

    def _rect(self, surface: pygame.Surface, rect: Rect) -> None:
        left, top, across, down = rect.box
        size = max(1, round(across * self.scale))
        # Discs and nodes come in hundreds, and stay round wherever their edges fall.
        if rect.radius and across == down and size <= LARGEST_WHOLE_SPRITE:
            corner = round(left * self.scale), round(top * self.scale)
            surface.blit(self._rounded(rect, size, size), corner)
        else:
            self._any_rect(surface, rect)

    def _any_rect(self, surface: pygame.Surface, rect: Rect) -> None:
        x, y, width, height = self._pixels(rect.box)
        border = self._border(rect)
        corner = max(math.ceil(rect.radius * self.scale), border)
        clip = surface.get_clip()
        inner = pygame.Rect(x, y, width, height).inflate(-2 * corner, -2 * corner)
        if min(inner.size) > 0 and inner.contains(clip):
            if rect.fill:  # a card, of which only a patch is being painted again
                _fill(surface, rect.fill, (clip.x, clip.y, clip.width, clip.height))
            return
        is_small = max(width, height) <= LARGEST_WHOLE_SPRITE
        if (rect.radius and is_small) or 2 * corner > min(width, height):
            surface.blit(self._rounded(rect, width, height), (x, y))
            return
        if corner:
            corners = self._rounded(rect, 2 * corner, 2 * corner)
            for left, source_x in ((x, 0), (x + width - corner, corner)):
                for top, source_y in ((y, 0), (y + height - corner, corner)):
                    surface.blit(corners, (left, top), (source_x, source_y, corner, corner))
        across, down = width - 2 * corner, height - 2 * corner
        if rect.fill:
            _fill(surface, rect.fill, (x, y + corner, width, down))
            for top in (y, y + height - corner):
                _fill(surface, rect.fill, (x + corner, top, across, corner))
        if rect.stroke:
            for top in (y, y + height - border):
                _fill(surface, rect.stroke, (x + corner, top, across, border))
            for left in (x, x + width - border):
                _fill(surface, rect.stroke, (left, y + corner, border, down))

    def _border(self, rect: Rect) -> int:
        return max(1, round(rect.stroke_width * self.scale)) if rect.stroke else 0

    def _rounded(self, rect: Rect, width: int, height: int) -> pygame.Surface:
        look = rect[1:]  # all but its box
        return self._sprites.get(
            (width, height, look), lambda: self._new_rounded(rect, width, height)
        )

    def _new_rounded(self, rect: Rect, width: int, height: int) -> pygame.Surface:
        border = self._border(rect)
        inset = border / 2
        radius = min(rect.radius * self.scale, width / 2, height / 2)
        where = f'x="{inset}" y="{inset}" width="{width - border}" height="{height - border}"'
        colors = f"{paint('fill', rect.fill)} {paint('stroke', rect.stroke)}"
        outline = f'rx="{max(0, radius - inset)}" stroke-width="{border}"'
        return svg_sprite(width, height, f"<rect {where} {colors} {outline}/>")

    def _line(self, surface: pygame.Surface, line: Line) -> None:
        (x1, y1), (x2, y2) = line.start, line.end
        scale = self.scale
        width = max(1, round(line.width * scale))
        if x1 == x2:
            x, y, _, length = self._pixels(Box(x1, min(y1, y2), 0, abs(y2 - y1)))
            _fill(surface, line.color, (x - width // 2, y, width, length))
        elif y1 == y2:
            x, y, length, _ = self._pixels(Box(min(x1, x2), y1, abs(x2 - x1), 0))
            _fill(surface, line.color, (x, y - width // 2, length, width))
        else:
            start, end = (x1 * scale - 0.5, y1 * scale - 0.5), (x2 * scale - 0.5, y2 * scale - 0.5)
            pygame.draw.aaline(surface, line.color[:3], start, end, width)

    def _checker(self, surface: pygame.Surface, checker: Checker) -> None:
        size = max(1, round(checker.box.width * self.scale))

        def make() -> pygame.Surface:
            sprite = pygame.Surface((size, size))
            side = size / self.scale
            for rect in checker._replace(box=Box(0, 0, side, side)).rects():
                self._rect(sprite, rect)
            return sprite

        x, y, _, _ = self._pixels(checker.box)
        surface.blit(
            self._sprites.get((size, checker.cells, checker.light, checker.dark), make), (x, y)
        )

    def _strip(self, surface: pygame.Surface, strip: Strip) -> None:
        x, y, width, height = self._pixels(strip.box)

        def make() -> pygame.Surface:
            row = pygame.Surface((len(strip.opacities), 1), pygame.SRCALPHA)
            row.fill(strip.color)
            opacities = np.frombuffer(strip.opacities, np.uint8) * (strip.color.alpha / 255)
            pygame.surfarray.pixels_alpha(row)[:, 0] = opacities
            if width < row.width:
                row = pygame.transform.smoothscale(row, (width, 1))
            return pygame.transform.scale(row, (width, height))

        sprite = self._layers[strip] = self._layers[strip] or make()
        surface.blit(sprite, (x, y))

    def _fan(self, surface: pygame.Surface, fan: Fan) -> None:
        """Straight onto the surface while it changes, and from a sprite once it holds still."""
        if fan not in self._still:
            self._fan_lines(surface, fan, 0, 0)
            return
        sprite = self._layers[fan]
        xs = fan.tops + fan.bottoms
        extent = Box(min(xs), fan.top, max(xs) - min(xs), fan.bottom - fan.top)
        x, y, width, height = self._pixels(extent.inset(-fan.width - 1))
        if sprite is None:
            sprite = self._layers[fan] = pygame.Surface((width, height), pygame.SRCALPHA)
            sprite.fill((*fan.color[:3], 0))
            self._fan_lines(sprite, fan, x, y)
        surface.blit(sprite, (x, y))

    def _fan_lines(self, surface: pygame.Surface, fan: Fan, x: int, y: int) -> None:
        is_smooth = not self._is_hurried or len(fan.tops) < CROWD
        scale, color = self.scale, pygame.Color(fan.color[:3])
        left = x + 0.5  # pygame's lines run between the centres of pixels
        top, bottom = fan.top * scale - y - 0.5, fan.bottom * scale - y - 0.5
        width = max(1, int(fan.width * scale + 0.49))  # a half is rounded down
        line = pygame.draw.aaline if is_smooth else pygame.draw.line
        for start, end in zip(fan.tops, fan.bottoms, strict=True):
            line(surface, color, (start * scale - left, top), (end * scale - left, bottom), width)

    def _dots(self, surface: pygame.Surface, dots: Dots) -> None:
        size = max(1, round(dots.size * self.scale))
        sprite = self._rounded(next(dots.rects()), size, size)
        top = round(dots.y * self.scale - size / 2)
        surface.fblits([(sprite, (round(x * self.scale - size / 2), top)) for x in dots.xs])

    def _wedge(self, surface: pygame.Surface, wedge: Wedge) -> None:
        corners = [(x * self.scale, y * self.scale) for x, y in wedge.corners]
        pygame.draw.polygon(surface, wedge.color[:3], corners)

    def _image(self, surface: pygame.Surface, image: Image) -> None:
        x, y, width, height = self._pixels(image.box)

        def make() -> pygame.Surface:
            whole = pygame.image.load(io.BytesIO(image.data), "image.png")
            return pygame.transform.smoothscale(whole, (width, height))

        surface.blit(self._sprites.get((width, height, image.data), make), (x, y))

    def _curve(self, surface: pygame.Surface, curve: Curve) -> None:
        x, y, width, height = self._pixels(curve.extent)

        def make() -> pygame.Surface:
            where = f"translate({-x} {-y}) scale({self.scale})"
            return svg_sprite(width, height, f'<g transform="{where}">{curve_paths(curve)}</g>')

        sprite = self._sprites.get(curve._replace(until=0), make)
        surface.blit(sprite, (x, y), (0, 0, round(curve.until * self.scale) - x, height))


_PAINTERS: dict[type, Callable[[Painter, pygame.Surface, Any], None]] = {
    Text: Painter._text,
    Rect: Painter._rect,
    Line: Painter._line,
    Icon: Painter._icon,
    Checker: Painter._checker,
    Strip: Painter._strip,
    Curve: Painter._curve,
    Fan: Painter._fan,
    Dots: Painter._dots,
    Wedge: Painter._wedge,
    Image: Painter._image,
}


def _fill(surface: pygame.Surface, color: Color, area: Pixels) -> None:
    x, y, width, height = area
    if width <= 0 or height <= 0:
        return
    if color.alpha == 255 and x >= 0 and y >= 0:
        surface.fill(color, area)
    else:  # `fill` does not blend, and it shifts an area that starts off the surface
        visible = surface.get_clip().clip(area)
        veil = pygame.Surface(visible.size, pygame.SRCALPHA)
        veil.fill(color)
        surface.blit(veil, visible)
