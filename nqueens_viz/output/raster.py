"""Shapes to pixels. pygame's own curves are jagged, so round things are cached SVG sprites."""

import io
import math
import threading
import weakref
from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import cache, lru_cache, partial
from typing import Any

import numpy as np

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.fonts import Font, font_file
from nqueens_viz.drawing.glyphs import spans
from nqueens_viz.drawing.icons import ICON_SIZE, icon_path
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
from nqueens_viz.output.sdl import pygame
from nqueens_viz.output.svg_parts import curve_paths, paint

CACHE_BYTES = 40_000_000
CACHE_SPRITES = 600  # more than a frame uses; a long tail of old numbers fragments the heap
LARGEST_WHOLE_SPRITE = 160  # pixels; a larger rectangle is four corners and flat fills
CROWD = 40  # edges on one row
# All fonts share one FreeType library, and pygame lets other threads run while it opens one.
_FONT_LOCK = threading.RLock()
Pixels = tuple[int, int, int, int]


def _open_font(scale: float, font: Font) -> pygame.Font:
    with _FONT_LOCK:
        return pygame.Font(font_file(font.face), max(1, round(font.size * scale)))


def _close_fonts(forget: Callable[[], None]) -> None:
    with _FONT_LOCK:
        forget()


class Painter:
    """Paints at `scale` pixels to the layout unit. Give each thread its own."""

    def __init__(self, scale: float) -> None:
        pygame.font.init()
        self.scale = scale
        self._sprites: OrderedDict[Hashable, pygame.Surface] = OrderedDict()
        self._bytes = 0
        # Large sprites change with the search, so each is kept only while its shape is shown.
        self._layers: dict[Hashable, pygame.Surface | None] = {}
        self._still: set[Hashable] = set()  # those of them that the last frame had too
        self._is_hurried = False
        self._font = font = cache(partial(_open_font, scale))
        weakref.finalize(self, _close_fonts, font.cache_clear)
        self._width = lru_cache(8192)(
            lambda text, style: (
                sum(font(face).size(piece)[0] for piece, face in spans(text, style)) / scale
            )
        )

    def measure(self, text: str, font: Font) -> float:
        return self._width(text, font)

    def render(self, picture: Picture) -> pygame.Surface:
        surface = pygame.Surface(self._pixels(Box(0, 0, picture.width, picture.height))[2:])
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
        """Within the surface's clip."""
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

    def _sprite(self, key: Hashable, make: Callable[[], pygame.Surface]) -> pygame.Surface:
        if (sprite := self._sprites.get(key)) is not None:
            self._sprites.move_to_end(key)
            return sprite
        sprite = self._sprites[key] = make()
        self._bytes += _cost(sprite)
        most_bytes = CACHE_BYTES * max(1, self.scale / 1.5) ** 2
        while self._bytes > most_bytes or len(self._sprites) > CACHE_SPRITES:
            self._bytes -= _cost(self._sprites.popitem(last=False)[1])
        return sprite

    def _text(self, surface: pygame.Surface, text: Text) -> None:
        if not text.box.width:  # such as a zero-width space, which SDL refuses to draw
            return
        font = self._font(text.font)
        sprite = self._sprite(
            (text.text, text.font, text.color[:3]),
            lambda: font.render(text.text, True, text.color[:3]),
        )
        sprite.set_alpha(text.color.alpha)
        top = round(text.baseline * self.scale) - font.get_ascent()
        surface.blit(sprite, (round(text.box.x * self.scale), top))

    def _icon(self, surface: pygame.Surface, icon: Icon) -> None:
        size = max(1, round(icon.box.width * self.scale))

        def make() -> pygame.Surface:
            path = f'd="{icon_path(icon.name)}" transform="scale({size / ICON_SIZE})"'
            return _svg(size, size, f'<path {path} fill="{icon.color.hex}"/>')

        sprite = self._sprite(("icon", icon.name, size, icon.color[:3]), make)
        sprite.set_alpha(icon.color.alpha)
        surface.blit(sprite, (round(icon.box.x * self.scale), round(icon.box.y * self.scale)))

    def _rect(self, surface: pygame.Surface, rect: Rect) -> None:
        (left, top, across, down), scale = rect.box, self.scale
        if (
            rect.radius and across == down
        ):  # a disc or a node: there are hundreds, and they stay round
            size = max(1, round(across * scale))
            if size <= LARGEST_WHOLE_SPRITE:
                sprite = self._sprite((size, rect[1:]), lambda: self._rounded(rect, size, size))
                surface.blit(sprite, (round(left * scale), round(top * scale)))
                return
        self._any_rect(surface, rect)

    def _any_rect(self, surface: pygame.Surface, rect: Rect) -> None:
        x, y, width, height = self._pixels(rect.box)
        border = self._border(rect)
        corner, clip = max(math.ceil(rect.radius * self.scale), border), surface.get_clip()
        inner = pygame.Rect(x, y, width, height).inflate(-2 * corner, -2 * corner)
        if min(inner.size) > 0 and inner.contains(clip):
            if rect.fill:  # a card, of which only a patch is being painted again
                _fill(surface, rect.fill, (clip.x, clip.y, clip.width, clip.height))
            return

        def sprite(width: int, height: int) -> pygame.Surface:
            return self._sprite(
                (width, height, rect[1:]), lambda: self._rounded(rect, width, height)
            )

        is_small = max(width, height) <= LARGEST_WHOLE_SPRITE
        if (rect.radius and is_small) or 2 * corner > min(width, height):
            surface.blit(sprite(width, height), (x, y))
            return
        if corner:
            corners = sprite(2 * corner, 2 * corner)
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
        border = self._border(rect)
        inset, radius = border / 2, min(rect.radius * self.scale, width / 2, height / 2)
        where = f'x="{inset}" y="{inset}" width="{width - border}" height="{height - border}"'
        colors = f"{paint('fill', rect.fill)} {paint('stroke', rect.stroke)}"
        outline = f'rx="{max(0, radius - inset)}" stroke-width="{border}"'
        return _svg(width, height, f"<rect {where} {colors} {outline}/>")

    def _line(self, surface: pygame.Surface, line: Line) -> None:
        (x1, y1), (x2, y2), scale = line.start, line.end, self.scale
        width = max(1, round(line.width * scale))
        if x1 == x2 or y1 == y2:
            x, y, across, down = self._pixels(
                Box(min(x1, x2), min(y1, y2), abs(x2 - x1), abs(y2 - y1))
            )
            area = (
                (x - width // 2, y, width, down) if x1 == x2 else (x, y - width // 2, across, width)
            )
            _fill(surface, line.color, area)
        else:
            start, end = (x1 * scale - 0.5, y1 * scale - 0.5), (x2 * scale - 0.5, y2 * scale - 0.5)
            pygame.draw.aaline(surface, line.color[:3], start, end, width)

    def _checker(self, surface: pygame.Surface, checker: Checker) -> None:
        size = max(1, round(checker.box.width * self.scale))

        def make() -> pygame.Surface:
            sprite = pygame.Surface((size, size))
            for rect in checker._replace(
                box=Box(0, 0, size / self.scale, size / self.scale)
            ).rects():
                self._rect(sprite, rect)
            return sprite

        surface.blit(self._sprite((size, *checker[1:]), make), self._pixels(checker.box)[:2])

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
        sprite, xs = self._layers[fan], fan.tops + fan.bottoms
        extent = Box(min(xs), fan.top, max(xs) - min(xs), fan.bottom - fan.top)
        x, y, width, height = self._pixels(extent.inset(-fan.width - 1))
        if sprite is None:
            sprite = self._layers[fan] = pygame.Surface((width, height), pygame.SRCALPHA)
            sprite.fill((*fan.color[:3], 0))
            self._fan_lines(sprite, fan, x, y)
        surface.blit(sprite, (x, y))

    def _fan_lines(self, surface: pygame.Surface, fan: Fan, x: int, y: int) -> None:
        is_smooth = not self._is_hurried or len(fan.tops) < CROWD
        scale, color, left = self.scale, pygame.Color(fan.color[:3]), x + 0.5
        top, bottom = fan.top * scale - y - 0.5, fan.bottom * scale - y - 0.5
        width = max(1, int(fan.width * scale + 0.49))
        line = pygame.draw.aaline if is_smooth else pygame.draw.line
        for start, end in zip(fan.tops, fan.bottoms, strict=True):
            line(surface, color, (start * scale - left, top), (end * scale - left, bottom), width)

    def _dots(self, surface: pygame.Surface, dots: Dots) -> None:
        rect, size = next(dots.rects()), max(1, round(dots.size * self.scale))
        sprite = self._sprite((size, rect[1:]), lambda: self._rounded(rect, size, size))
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

        surface.blit(self._sprite((width, height, image.data), make), (x, y))

    def _curve(self, surface: pygame.Surface, curve: Curve) -> None:
        heights = [y for _, y in curve.points] + ([curve.floor] if curve.fill else [])
        (first, _), (last, _), top = curve.points[0], curve.points[-1], min(heights)
        extent = Box(first, top, last - first, max(heights) - top).inset(-curve.width)
        x, y, width, height = self._pixels(extent)

        def make() -> pygame.Surface:
            where = f"translate({-x} {-y}) scale({self.scale})"
            return _svg(width, height, f'<g transform="{where}">{curve_paths(curve)}</g>')

        sprite = self._sprite(curve._replace(until=0), make)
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


def _cost(sprite: pygame.Surface) -> int:
    return 4 * sprite.width * sprite.height + 1000  # its pixels, its key and its bookkeeping


def _svg(width: int, height: int, body: str) -> pygame.Surface:
    source = f'<svg width="{width}" height="{height}">{body}</svg>'
    image = pygame.image.load(io.BytesIO(source.encode()), "sprite.svg")
    return image.convert(pygame.Surface((1, 1), pygame.SRCALPHA))  # the byte order that blits fast


def _fill(surface: pygame.Surface, color: Color, area: Pixels) -> None:
    if area[2] <= 0 or area[3] <= 0:
        return
    if color.alpha == 255 and area[0] >= 0 and area[1] >= 0:
        surface.fill(color, area)
    else:  # `fill` does not blend, and it shifts an area that starts off the surface
        visible = surface.get_clip().clip(area)
        veil = pygame.Surface(visible.size, pygame.SRCALPHA)
        veil.fill(color)
        surface.blit(veil, visible)
