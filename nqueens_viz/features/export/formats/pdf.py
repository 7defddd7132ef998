"""A writer that turns shapes into PDF, with the fonts embedded."""

import logging
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import cast

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.qu2cuPen import Qu2CuPen
from fontTools.pens.recordingPen import DecomposingRecordingPen, RecordingPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.svgLib.path import parse_path
from fontTools.ttLib import TTFont
from fpdf import FPDF
from fpdf.fonts import TTFFont

from nqueens_viz.drawing.box import Box, Point
from nqueens_viz.drawing.fonts import Face, font_file, is_unseen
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

POINTS = 0.75  # PDF points per layout unit
UNKNOWN = "?"  # for a character that the font lacks
FontFiles = Callable[[Face], Path]


def pdf_bytes(
    pages: Sequence[Picture], title: str = "", fonts: FontFiles = font_file, creator: str = ""
) -> bytes:
    logging.getLogger("fpdf").setLevel(logging.ERROR)  # it warns of each character a font lacks
    pdf = FPDF(unit=POINTS)
    pdf.set_auto_page_break(False)
    pdf.set_title(title)
    pdf.set_creator(creator)
    faces = {each.font.face for page in pages for each in page.shapes if isinstance(each, Text)}
    for face in sorted(faces):
        pdf.add_font(face, fname=fonts(face))
        # Recalculating the bounding boxes would trace every outline.
        cast(TTFFont, pdf.fonts[face]).ttfont.recalcBBoxes = False
    for page in pages:
        pdf.add_page(format=(page.width, page.height))
        for shape in [Rect(Box(0, 0, page.width, page.height), page.background), *page.shapes]:
            _draw(pdf, shape)
    return bytes(pdf.output())


def _paint(
    pdf: FPDF, fill: Color | None, stroke: Color | None = None, width: float = 1
) -> AbstractContextManager[object]:
    """Set one shape's colours, and return a context that applies their opacity.

    The operators are written directly, because fpdf2's setters would take most of the time.
    """
    _write(pdf, _colors(fill, stroke, width))
    fill_alpha = fill.alpha if fill else 255
    stroke_alpha = stroke.alpha if stroke else 255
    if fill_alpha == stroke_alpha == 255:
        return nullcontext()
    return pdf.local_context(fill_opacity=fill_alpha / 255, stroke_opacity=stroke_alpha / 255)


@lru_cache(maxsize=256)
def _colors(fill: Color | None, stroke: Color | None, width: float) -> str:
    def parts(color: Color) -> str:
        return " ".join(f"{each / 255:.4f}" for each in color[:3])

    filling = f"{parts(fill)} rg " if fill else ""
    return filling + (f"{parts(stroke)} RG {width * POINTS:.2f} w" if stroke else "")


def _draw(pdf: FPDF, shape: Shape) -> None:
    if isinstance(shape, Text):
        _text(pdf, shape)
    elif isinstance(shape, Rect | Line | Icon):
        _path(pdf, shape)
    elif isinstance(shape, Checker | Strip):
        cells_of = _board if isinstance(shape, Checker) else _cells
        for color, cells in cells_of(shape, pdf.h):
            with _paint(pdf, color):
                _write(pdf, cells)
    elif isinstance(shape, Dots):
        for rect in shape.rects():
            _path(pdf, rect)
    elif isinstance(shape, Fan):
        with _paint(pdf, None, shape.color, shape.width):
            for line in shape.lines():
                pdf.line(*line.start, *line.end)
    elif isinstance(shape, Wedge):
        with _paint(pdf, shape.color):
            pdf.polygon(shape.corners, style="F")
    elif isinstance(shape, Image):
        raise TypeError("only a dialog holds an image")
    else:
        _curve(pdf, shape.cut())


def _curve(pdf: FPDF, curve: Curve) -> None:
    points = list(curve.points)
    if len(points) < 2:
        return
    if curve.fill:
        (left, _), (right, _) = points[0], points[-1]
        with _paint(pdf, curve.fill):
            pdf.polygon([*points, (right, curve.floor), (left, curve.floor)], style="F")
    with _paint(pdf, None, curve.color, curve.width), pdf.local_context(stroke_join_style="round"):
        pdf.polyline(points)


def _cells(shape: Checker | Strip, page_height: float) -> list[tuple[Color | None, str]]:
    by_color: dict[Color | None, list[str]] = {}
    for rect in shape.rects():
        x, y, width, height = (each * POINTS for each in rect.box)
        cell = f"{x:.2f} {page_height * POINTS - y:.2f} {width:.2f} {-height:.2f} re f"
        by_color.setdefault(rect.fill, []).append(cell)
    return [(color, " ".join(cells)) for color, cells in by_color.items()]


_board = lru_cache(maxsize=256)(_cells)  # a class's worksheets repeat the same boards in place


def _path(pdf: FPDF, shape: Rect | Line | Icon) -> None:
    fill, stroke, width, operators = _painted(shape, pdf.h)
    with _paint(pdf, fill, stroke, width):
        _write(pdf, operators)


@lru_cache(maxsize=8192, typed=True)
def _painted(
    shape: Rect | Line | Icon, page_height: float
) -> tuple[Color | None, Color | None, float, str]:
    """Return a shape's fill, stroke colour and stroke width, and the operators that draw it."""
    if isinstance(shape, Line):
        segments = [("m", [shape.start]), ("l", [shape.end])]
        return None, shape.color, shape.width, _placed(segments, (0, 0), 1, page_height) + " S"
    if isinstance(shape, Icon):
        x, y, size, _ = shape.box
        outline = _placed(_segments(icon_path(shape.name)), (x, y), size / ICON_SIZE, page_height)
        return shape.color, None, 1, f"{outline} f"
    inset = shape.stroke_width / 2 if shape.stroke else 0
    x, y, width, height = shape.box.inset(inset)
    radius = max(min(shape.radius - inset, width / 2, height / 2), 0)
    outline = _placed(_segments(_outline(width, height, radius)), (x, y), 1, page_height)
    operator = "S"  # stroke
    if shape.fill:
        operator = "B" if shape.stroke else "f"  # both, or fill
    return shape.fill, shape.stroke, shape.stroke_width, f"{outline} {operator}"


def _outline(width: float, height: float, radius: float) -> str:
    if not radius:
        return f"M0 0H{width}V{height}H0Z"
    arc = f"A{radius} {radius} 0 0 1"
    return (
        f"M{radius} 0H{width - radius}{arc} {width} {radius}"
        f"V{height - radius}{arc} {width - radius} {height}"
        f"H{radius}{arc} 0 {height - radius}V{radius}{arc} {radius} 0Z"
    )


Segments = list[tuple[str, list[Point]]]
_OPERATORS = {"moveTo": "m", "lineTo": "l", "curveTo": "c", "closePath": "h", "endPath": "h"}


@lru_cache(maxsize=256)
def _segments(path: str) -> Segments:
    """Convert SVG path data to PDF operators, which have no arcs and no quadratic curves."""
    pen = RecordingPen()
    parse_path(path, Qu2CuPen(pen, 0.01, all_cubic=True))
    return [(_OPERATORS[name], list(points)) for name, points in pen.value]


def _write(pdf: FPDF, operators: str) -> None:
    """Write raw operators into the current page.

    This is our one use of a private part of fpdf2, which has no public way to do it.
    """
    pdf._out(operators)


def _placed(segments: Segments, origin: Point, scale: float, page_height: float) -> str:
    """Return the PDF operators for a path, scaled and moved to `origin`.

    fpdf2's path objects take a millisecond each, and a tree has thousands of paths.
    """

    def written(point: Point) -> str:
        x, y = origin[0] + point[0] * scale, origin[1] + point[1] * scale
        return f"{x * POINTS:.2f} {(page_height - y) * POINTS:.2f} "

    return " ".join("".join(map(written, points)) + name for name, points in segments)


def _text(pdf: FPDF, text: Text) -> None:
    """Draw the text. If the font lacks a character, keep the real text for search and copy."""
    if (pdf.font_family, pdf.font_size_pt) != (text.font.face, text.font.size * POINTS):
        pdf.set_font(text.font.face, size=text.font.size * POINTS)
    font = cast(TTFFont, pdf.current_font)
    drawn = text.text
    if not (drawn.isascii() and drawn.isprintable()):
        seen = (each for each in drawn if not is_unseen(each))
        drawn = "".join(each if ord(each) in font.cmap else UNKNOWN for each in seen)
    width = sum(font.cw[ord(each)] for each in drawn) * text.font.size / 1000
    stretch = min(100, 100 * text.box.width / max(width, 0.01))
    _write(pdf, f"{_colors(text.color, None, 1)}{stretch:.2f} Tz")
    if drawn != text.text:
        _write(pdf, f"/Span <</ActualText <FEFF{text.text.encode('utf-16-be').hex()}>>> BDC")
    pdf.text(text.box.x, text.baseline, drawn)
    if drawn != text.text:
        _write(pdf, "EMC")


@contextmanager
def cut_fonts(pages: Sequence[Picture], fonts: FontFiles = font_file) -> Iterator[FontFiles]:
    """Yield a function that gives each face's font file, cut down to these pages' characters."""
    used: dict[Face, set[str]] = {}
    for text in (each for page in pages for each in page.shapes if isinstance(each, Text)):
        used.setdefault(text.font.face, {UNKNOWN, " "}).update(text.text)
    with TemporaryDirectory() as folder:
        for face, characters in used.items():
            with TTFont(fonts(face), lazy=True) as whole:
                _as_true_type(whole, characters).save(Path(folder, f"{face}.ttf"))
        yield lambda face: Path(folder, f"{face}.ttf")


def _as_true_type(whole: TTFont, characters: set[str]) -> FontBuilder:
    """Return a TrueType font with only these characters.

    A PDF can copy TrueType outlines, whereas PostScript outlines are run and compiled each time.
    """
    known, outlines = whole.getBestCmap(), whole.getGlyphSet()
    names = {code: known[code] for code in sorted(map(ord, characters)) if code in known}
    glyphs = {}
    for name in [".notdef", *names.values()]:
        outline, pen = DecomposingRecordingPen(outlines), TTGlyphPen(None)
        outlines[name].draw(outline)
        outline.replay(Cu2QuPen(pen, max_err=1, reverse_direction="CFF " in whole))
        glyphs[name] = pen.glyph()
    font = FontBuilder(whole["head"].unitsPerEm)
    font.setupGlyphOrder(list(glyphs))
    font.setupCharacterMap(names)
    font.setupGlyf(glyphs)
    font.setupHorizontalMetrics({name: whole["hmtx"][name] for name in glyphs})
    font.setupHorizontalHeader(ascent=whole["hhea"].ascent, descent=whole["hhea"].descent)
    font.font["name"], font.font["OS/2"] = whole["name"], whole["OS/2"]
    font.updateHead(macStyle=whole["head"].macStyle)
    font.setupPost(keepGlyphNames=False)
    return font
