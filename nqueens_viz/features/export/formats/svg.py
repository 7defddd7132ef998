"""A writer that turns shapes into SVG.

Letters are drawn as outlines, so no font is needed. The real text lies invisibly on top.
"""

import re
import threading
from functools import cache
from html import escape
from itertools import accumulate

from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.ttLib import TTFont

from nqueens_viz.drawing.fonts import Face, font_file
from nqueens_viz.drawing.icons import ICON_SIZE, icon_path
from nqueens_viz.drawing.shapes import (
    Checker,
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
from nqueens_viz.drawing.svg_parts import curve_paths, number, paint, pen

_NOT_IN_XML = re.compile("[\x00-\x1f\ud800-\udfff\ufffe\uffff]")
_FONT_LOCK = threading.Lock()  # fontTools reads its tables lazily


@cache
def _font(face: Face) -> TTFont:
    return TTFont(font_file(face), lazy=True)


@cache
def glyph_of(face: Face, character: str) -> tuple[str, float] | None:
    """Return a character's outline and advance at 1000 units per em, or None if it is missing."""
    with _FONT_LOCK:
        name = _font(face).getBestCmap().get(ord(character))
        if name is None:
            return None
        glyphs = _font(face).getGlyphSet()
        tracer = SVGPathPen(glyphs, ntos=number)
        glyphs[name].draw(tracer)
        return tracer.getCommands(), glyphs[name].width


def _attributes(**values: float) -> str:
    return " ".join(f'{name.replace("_", "-")}="{number(value)}"' for name, value in values.items())


def svg_bytes(picture: Picture, scale: float = 1) -> bytes:
    writer = _Writer()
    body = "\n".join(map(writer.element, picture.shapes))
    paths = "\n".join(f'<path id="{name}" d="{data}"/>' for data, name in writer.paths.items())
    size = _attributes(width=picture.width * scale, height=picture.height * scale)
    return (
        '<?xml version="1.0" encoding="UTF-8"?>\n'
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
        f'{size} viewBox="0 0 {number(picture.width)} {number(picture.height)}">\n'
        f"<defs>{paths}</defs>\n"
        f'<rect width="100%" height="100%" fill="{picture.background.hex}"/>\n'
        f"{body}\n</svg>\n"
    ).encode()


class _Writer:
    def __init__(self) -> None:
        self.paths: dict[str, str] = {}  # each outline is written once, and used by its id

    def _use(self, data: str, more: str) -> str:
        name = self.paths.setdefault(data, f"p{len(self.paths)}")
        return f'<use xlink:href="#{name}" {more}/>'

    def element(self, shape: Shape) -> str:
        if isinstance(shape, Checker | Strip):
            cells = "".join(map(self.element, shape.rects()))
            return f'<g shape-rendering="crispEdges">{cells}</g>'
        if isinstance(shape, Dots | Fan):
            parts = shape.rects() if isinstance(shape, Dots) else shape.lines()
            return f"<g>{''.join(map(self.element, parts))}</g>"
        if isinstance(shape, Wedge):
            corners = " ".join(f"{number(x)},{number(y)}" for x, y in shape.corners)
            return f'<polygon points="{corners}" {paint("fill", shape.color)}/>'
        if isinstance(shape, Rect):
            inset = shape.stroke_width / 2 if shape.stroke else 0
            x, y, width, height = shape.box.inset(inset)
            radius = max(shape.radius - inset, 0)
            where = _attributes(x=x, y=y, width=max(width, 0), height=max(height, 0), rx=radius)
            outline = pen(shape.stroke, shape.stroke_width) if shape.stroke else ""
            return f"<rect {where} {paint('fill', shape.fill)} {outline}/>"
        if isinstance(shape, Line):
            (x1, y1), (x2, y2) = shape.start, shape.end
            where = _attributes(x1=x1, y1=y1, x2=x2, y2=y2)
            return f"<line {where} {pen(shape.color, shape.width)}/>"
        if isinstance(shape, Icon):
            x, y, size, _ = shape.box
            where = f"translate({number(x)} {number(y)}) scale({size / ICON_SIZE:.4f})"
            return self._use(
                icon_path(shape.name), f'transform="{where}" {paint("fill", shape.color)}'
            )
        if isinstance(shape, Image):
            raise TypeError("only a dialog holds an image")
        return self._text(shape) if isinstance(shape, Text) else curve_paths(shape.cut())

    def _text(self, text: Text) -> str:
        content = _NOT_IN_XML.sub(" ", text.text)
        found = (glyph_of(text.font.face, character) for character in content)
        glyphs = [glyph for glyph in found if glyph]
        where = _attributes(x=text.box.x, y=text.baseline, font_size=text.font.size)
        start = f'<text {where} font-family="sans-serif" xml:space="preserve"'
        if len(glyphs) < len(content):  # the reader's fonts may have what ours lack
            return f"{start} {paint('fill', text.color)}>{escape(content, quote=False)}</text>"
        *lefts, width = accumulate((advance for _, advance in glyphs), initial=0)
        uses = "".join(
            self._use(data, f'x="{left}"')
            for (data, _), left in zip(glyphs, lefts, strict=True)
            if data
        )
        scales = f"{text.box.width / max(width, 1):.5f} {-text.font.size / 1000:.5f}"
        transform = f"translate({number(text.box.x)} {number(text.baseline)}) scale({scales})"
        return (
            f'<g transform="{transform}" {paint("fill", text.color)}>{uses}</g>'
            f'{start} fill-opacity="0" textLength="{number(text.box.width)}">'
            f"{escape(content, quote=False)}</text>"
        )
