"""Shapes to PDF, with the fonts embedded."""

import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from functools import lru_cache

from fontTools.pens.qu2cuPen import Qu2CuPen
from fontTools.pens.recordingPen import RecordingPen
from fontTools.svgLib.path import parse_path
from fpdf import FPDF

from nqueens_viz.drawing.box import Box, Point
from nqueens_viz.drawing.fonts import font_file
from nqueens_viz.drawing.glyphs import is_unseen
from nqueens_viz.drawing.icons import ICON_SIZE, icon_path
from nqueens_viz.drawing.shapes import (
    Checker,
    Color,
    Dots,
    Fan,
    Icon,
    Line,
    Picture,
    Rect,
    Shape,
    Strip,
    Text,
    Wedge,
)

POINTS = 0.75  # to the layout unit


def pdf_bytes(pages: Sequence[Picture], title: str = "") -> bytes:
    logging.getLogger("fpdf").setLevel(
        logging.ERROR
    )  # it warns of each character that a font lacks
    pdf = FPDF(unit=POINTS)
    pdf.set_auto_page_break(False)
    pdf.set_title(title)
    for face in sorted(
        {each.font.face for page in pages for each in page.shapes if isinstance(each, Text)}
    ):
        pdf.add_font(face, fname=font_file(face))
    for page in pages:
        pdf.add_page(format=(page.width, page.height))
        for shape in [Rect(Box(0, 0, page.width, page.height), page.background), *page.shapes]:
            _draw(pdf, shape)
    return bytes(pdf.output())


@contextmanager
def _paint(
    pdf: FPDF, fill: Color | None, stroke: Color | None = None, width: float = 1
) -> Iterator[None]:
    if fill:
        pdf.set_fill_color(*fill[:3])
    if stroke:
        pdf.set_draw_color(*stroke[:3])
        pdf.set_line_width(width)
    opacities = [(color.alpha if color else 255) / 255 for color in (fill, stroke)]
    with (
        pdf.local_context(fill_opacity=opacities[0], stroke_opacity=opacities[1])
        if min(opacities) < 1
        else nullcontext()
    ):
        yield


def _draw(pdf: FPDF, shape: Shape) -> None:
    if isinstance(shape, Checker | Strip):
        by_color: dict[Color | None, list[Box]] = {}
        for rect in shape.rects():
            by_color.setdefault(rect.fill, []).append(rect.box)
        for color, boxes in by_color.items():
            with _paint(pdf, color):
                for box in boxes:
                    pdf.rect(*box, style="F")
    elif isinstance(shape, Dots):
        for rect in shape.rects():
            _rect(pdf, rect)
    elif isinstance(shape, Fan):
        with _paint(pdf, None, shape.color, shape.width):
            for line in shape.lines():
                pdf.line(*line.start, *line.end)
    elif isinstance(shape, Wedge):
        with _paint(pdf, shape.color):
            pdf.polygon(shape.corners, style="F")
    elif isinstance(shape, Rect):
        _rect(pdf, shape)
    elif isinstance(shape, Line):
        with _paint(pdf, None, shape.color, shape.width):
            pdf.line(*shape.start, *shape.end)
    elif isinstance(shape, Icon):
        with _paint(pdf, shape.color):
            _icon(pdf, shape)
    elif isinstance(shape, Text):
        _text(pdf, shape)
    elif len(points := list(shape.cut().points)) > 1:
        if shape.fill:
            with _paint(pdf, shape.fill):
                pdf.polygon(
                    [*points, (points[-1][0], shape.floor), (points[0][0], shape.floor)], style="F"
                )
        with (
            _paint(pdf, None, shape.color, shape.width),
            pdf.local_context(stroke_join_style="round"),
        ):
            pdf.polyline(points)


def _rect(pdf: FPDF, rect: Rect) -> None:
    inset = rect.stroke_width / 2 if rect.stroke else 0
    x, y, width, height = rect.box.inset(inset)
    radius = max(min(rect.radius - inset, width / 2, height / 2), 0)
    with _paint(pdf, rect.fill, rect.stroke, rect.stroke_width):
        operator = "B" if rect.fill and rect.stroke else "f" if rect.fill else "S"
        _operators(pdf, _segments(_outline(width, height, radius)), operator, (x, y))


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
    """SVG path data as PDF's own operators, which have no arcs and no quadratic curves."""
    pen = RecordingPen()
    parse_path(path, Qu2CuPen(pen, 0.01, all_cubic=True))
    return [(_OPERATORS[name], list(points)) for name, points in pen.value]


def _write(pdf: FPDF, operators: str) -> None:
    """Our one use of a private part of fpdf2, which has no public way to write into a page."""
    pdf._out(operators)


def _operators(
    pdf: FPDF, segments: Segments, last: str, origin: Point = (0, 0), scale: float = 1
) -> None:
    def written(point: Point) -> str:
        x, y = origin[0] + point[0] * scale, origin[1] + point[1] * scale
        return f"{x * POINTS:.2f} {(pdf.h - y) * POINTS:.2f} "

    # fpdf2's own path objects take a millisecond each, and a tree has thousands.
    _write(
        pdf,
        " ".join("".join(map(written, points)) + name for name, points in segments) + " " + last,
    )


def _icon(pdf: FPDF, icon: Icon) -> None:
    _operators(pdf, _segments(icon_path(icon.name)), "f", icon.box[:2], icon.box.width / ICON_SIZE)


def _text(pdf: FPDF, text: Text) -> None:
    """The span keeps the words whole for search and copy, even those that the font cannot draw."""
    pdf.set_font(text.font.face, size=text.font.size * POINTS)
    pdf.set_text_color(*text.color[:3])
    known = getattr(pdf.current_font, "cmap", {})
    drawn = "".join(
        each if ord(each) in known else "?" for each in text.text if not is_unseen(each)
    )
    pdf.set_stretching(100)  # or the last text's would be measured in
    pdf.set_stretching(min(100, 100 * text.box.width / max(pdf.get_string_width(drawn), 0.01)))
    if drawn != text.text:
        _write(pdf, f"/Span <</ActualText <FEFF{text.text.encode('utf-16-be').hex()}>>> BDC")
    pdf.text(text.box.x, text.baseline, drawn)
    if drawn != text.text:
        _write(pdf, "EMC")
