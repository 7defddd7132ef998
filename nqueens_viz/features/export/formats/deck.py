"""A lesson as a PowerPoint deck, with a slide for each click: a PNG if still, or a GIF."""

import io
import re
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import replace
from datetime import UTC, datetime
from typing import Any, BinaryIO, NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from pptx import Presentation
from pptx.dml.color import RGBColor
from pptx.enum.text import MSO_ANCHOR, MSO_AUTO_SIZE, PP_ALIGN
from pptx.opc.constants import RELATIONSHIP_TYPE
from pptx.oxml import parse_xml
from pptx.oxml.ns import nsdecls, qn
from pptx.util import Emu, Inches, Pt

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.painting.raster import Painter
from nqueens_viz.drawing.painting.repaint import Repainter
from nqueens_viz.drawing.painting.sdl import pygame
from nqueens_viz.drawing.shapes import Checker, Color, Icon, Passage, Picture, Rect, Role, Text
from nqueens_viz.drawing.text import printable, with_formulas_glued
from nqueens_viz.drawing.theme import THEMES, Theme
from nqueens_viz.features.export.formats.film import SHORTEST_DELAY
from nqueens_viz.features.export.formats.gif import write_gif
from nqueens_viz.features.export.print.figures import figure_frame
from nqueens_viz.features.export.print.slides import (
    Click,
    SlideParts,
    clicks_of,
    description,
    on_the_way,
    slide_parts,
)
from nqueens_viz.features.export.request import Export, Subject
from nqueens_viz.features.lessons.lesson_file import Lesson
from nqueens_viz.runs.progress import Progress
from nqueens_viz.state.state import State

LATIN_FONT, CHINESE_FONT = "Arial", "Microsoft YaHei"  # Office has both, on Windows and on a Mac
WIDEST, HIGHEST, LEAST_SIDE = 12_192_000, Inches(7.5), Inches(1) + 1  # PowerPoint's own 16:9
LONGEST_PROPERTY = 255
CHINESE = re.compile("[\u2e80-\u9fff]")
NOT_IN_XML = re.compile("[\ufffe\uffff]")
PLACEHOLDERS = {Role.TITLE: 0, Role.CAPTION: 0, Role.SUBTITLE: 1, Role.POINTS: 1}
LAYOUTS = {Role.TITLE: "Title Slide", Role.POINTS: "Title and Content"}
ALIGNS = {Role.TITLE: PP_ALIGN.CENTER, Role.SUBTITLE: PP_ALIGN.CENTER, Role.COUNT: PP_ALIGN.RIGHT}
ANCHORS = {Role.TITLE: MSO_ANCHOR.BOTTOM, Role.SUBTITLE: MSO_ANCHOR.TOP}
HEADING = {"sz": "2600", "b": "1"}  # 26 points, bold
BULLET_INDENT = 1.1  # in ems


class Deck:
    def __init__(self, title: str, language: str, whole: Box, theme: Theme) -> None:
        self._file: Any = Presentation()
        self._theme = theme
        fitting = min(WIDEST / whole.width, HIGHEST / whole.height)
        self._unit = max(fitting, LEAST_SIDE / min(whole.size))  # PowerPoint units per layout unit
        self._resize(*map(self._length, whole.size))
        self._restyle()
        about = self._file.core_properties
        about.title, about.language = _plain(title)[:LONGEST_PROPERTY], language
        about.last_modified_by = about.comments = ""  # clear the template's values
        about.created = about.modified = datetime.now(UTC)

    def add_slide(self, passages: list[Passage], notes: str) -> Any:
        layout = next((LAYOUTS[e.role] for e in passages if e.role in LAYOUTS), "Title Only")
        slide = self._file.slides.add_slide(self._file.slide_layouts.get_by_name(layout))
        unused = {each.placeholder_format.idx: each for each in slide.placeholders}
        for passage in passages:
            if passage.role in PLACEHOLDERS:
                self._write(unused.pop(PLACEHOLDERS[passage.role]), passage)
            else:
                self._write(slide.shapes.add_textbox(0, 0, 0, 0), passage)
        for shape in unused.values():
            shape.element.getparent().remove(shape.element)
        if notes:
            _set_text(slide.notes_slide.notes_text_frame, notes)
        return slide

    def add_picture(self, slide: Any, image: bytes, box: Box, description: str) -> None:
        """Add a picture just after the title in drawing order, so it lies under the other text."""
        picture = slide.shapes.add_picture(io.BytesIO(image), *map(self._length, box))
        picture.element.nvPicPr.cNvPr.set("descr", _plain(description))
        slide.shapes.title.element.addnext(picture.element)

    def to_bytes(self) -> bytes:
        file = io.BytesIO()
        self._file.save(file)
        return file.getvalue()

    def _length(self, units: float) -> Emu:
        return Emu(round(units * self._unit))

    def _resize(self, width: int, height: int) -> None:
        """Resize the slides and their layouts, so that a slide which the lecturer adds fits."""
        file = self._file
        across, down = width / file.slide_width, height / file.slide_height
        for layout in (file.slide_master, *file.slide_layouts):
            for place in layout.element.xpath(".//p:spPr/a:xfrm"):
                place.x, place.cx = round(place.x * across), round(place.cx * across)
                place.y, place.cy = round(place.y * down), round(place.cy * down)
        file.slide_width, file.slide_height = width, height
        file.element.sldSz.attrib.pop("type")  # the template's type says 4:3

    def _restyle(self) -> None:
        """Make our colours and fonts the deck's theme, so that text typed later uses them."""
        master, theme = self._file.slide_master, self._theme
        part = master.part.part_related_by(RELATIONSHIP_TYPE.THEME)
        colors = {"dk1": theme.ink, "lt1": theme.background, "accent1": theme.fills[0]}
        text = part.blob.decode().replace(
            'latin typeface="Calibri"', f'latin typeface="{LATIN_FONT}"'
        )
        text = re.sub(
            '(<a:ea|script="Hans") typeface=".*?"', rf'\1 typeface="{CHINESE_FONT}"', text
        )
        for name, color in colors.items():
            ours = f'<a:{name}><a:srgbClr val="{_rgb(color)}"/></a:{name}>'
            text = re.sub(f"<a:{name}>.*?</a:{name}>", ours, text, flags=re.S)
        part.blob = text.encode()
        (heading,) = master.element.xpath(".//p:titleStyle/a:lvl1pPr")
        heading.set("algn", "l")
        heading.find(qn("a:defRPr")).attrib.update(HEADING)
        package = self._file.part.package
        for key, link in list(package._rels.items()):
            if link.reltype == RELATIONSHIP_TYPE.THUMBNAIL:  # it shows the empty template
                package.drop_rel(key)

    def _write(self, shape: Any, passage: Passage) -> None:
        role, frame = passage.role, shape.text_frame
        shape.name = role.capitalize()
        shape.left, shape.top, shape.width, shape.height = map(self._length, passage.box)
        frame.margin_left = frame.margin_right = self._length(passage.margin)
        frame.margin_top = frame.margin_bottom = 0
        frame.word_wrap, frame.auto_size = True, MSO_AUTO_SIZE.TEXT_TO_FIT_SHAPE
        frame.vertical_anchor = ANCHORS.get(role, MSO_ANCHOR.MIDDLE)
        _set_text(frame, with_formulas_glued(passage.text), is_one_paragraph=role is Role.CAPTION)
        size = Pt(max(int(self._length(passage.font.size).pt), 1))
        for paragraph in frame.paragraphs:
            paragraph.alignment = ALIGNS.get(role, PP_ALIGN.LEFT)
            paragraph.space_before = 0
            for run in paragraph.runs:
                run.font.size, run.font.bold = size, passage.font.face == "bold"
                if passage.color != self._theme.ink:
                    run.font.color.rgb = _rgb(passage.color)
        if role is Role.POINTS:
            self._as_card(shape, passage)

    def _as_card(self, shape: Any, points: Passage) -> None:
        shape.fill.solid()
        shape.fill.fore_color.rgb = _rgb(self._theme.card)
        shape.line.color.rgb = _rgb(self._theme.border)
        indent = self._length(points.font.size * BULLET_INDENT)
        for index, paragraph in enumerate(shape.text_frame.paragraphs):
            paragraph.space_before = self._length(points.gap if index else 0)
            style = paragraph._p.get_or_add_pPr()
            style.attrib.update({"marL": str(indent), "indent": str(-indent)})
            style.append(
                parse_xml(f'<a:buClr {nsdecls("a")}><a:schemeClr val="accent1"/></a:buClr>')
            )


def _set_text(frame: Any, text: str, is_one_paragraph: bool = False) -> None:
    """Set the text, and mark each line's language for line breaking and spell-checking."""
    frame.text = ("\v" if is_one_paragraph else "\n").join(map(_plain, text.splitlines()))
    for paragraph in frame.paragraphs:
        for run in paragraph.runs:
            run.font._element.set("lang", "zh-CN" if CHINESE.search(run.text) else "en-GB")


def _plain(text: str) -> str:
    return NOT_IN_XML.sub("?", printable(text))


def _rgb(color: Color) -> RGBColor:
    return RGBColor(color.red, color.green, color.blue)  # type: ignore[no-untyped-call]


BLEED = 3  # layout units of margin round a picture, so that letters' tails are not cut off
EXACT_COLORS, COLORS = 64, 256
# In hundredths of a second. The last is long, for viewers that repeat every GIF.
FIRST_DELAY, DELAY, LAST_DELAY = 100, 40, 3000


class PlacedPicture(NamedTuple):
    image: bytes
    box: Box


class Easel:
    """The painter of a deck's pictures. It reuses one surface, since slides change little."""

    def __init__(self, painter: Painter, whole: Box, theme: Theme) -> None:
        self._repainter, self._scale, self._theme = Repainter(painter), painter.scale, theme
        self._surface = pygame.Surface([round(side * painter.scale) for side in whole.size])

    def still(self, picture: Picture) -> PlacedPicture:
        area = self._area([picture])
        return self._placed(png_bytes(self._painted(picture, area)), area)

    def animation(
        self, earlier: list[Picture], end: SlideParts, report: Callable[[], None]
    ) -> PlacedPicture:
        """Return a GIF that plays once.

        The last frame is also shown first, very briefly, because the first frame is what gets
        printed.
        """
        area, file = self._area([*earlier, end.picture]), io.BytesIO()
        # In the window, a question replaces the sentence only at the end. On a slide it is there
        # from the start, so blank out what earlier frames draw under the text.
        covers = [Rect(each.box, self._theme.background) for each in end.passages]
        pictures = [each._replace(shapes=[*each.shapes, *covers]) for each in earlier]

        def frames() -> Iterator[tuple[pygame.Surface, int]]:
            last = self._painted(end.picture, area).copy()
            yield last, SHORTEST_DELAY
            for index, picture in enumerate(pictures):
                report()
                yield self._painted(picture, area), DELAY if index else FIRST_DELAY
            yield last, LAST_DELAY

        write_gif(file, frames(), self._theme, repeats=False)
        return self._placed(file.getvalue(), area)

    def _painted(self, picture: Picture, area: pygame.Rect) -> pygame.Surface:
        self._repainter.paint(self._surface, picture)
        return self._surface.subsurface(area)

    def _area(self, pictures: Sequence[Picture]) -> pygame.Rect:
        """Return the pixel area that the pictures cover.

        Lines and curves are ignored, since they always lie on cards.
        """
        boxes = [
            shape.box
            for picture in pictures
            for shape in picture.shapes
            if isinstance(shape, Rect | Text | Icon | Checker)
        ]
        first, *others = map(pygame.FRect, boxes)
        area = first.unionall(others).inflate(2 * BLEED, 2 * BLEED)
        return self._surface.get_rect().clip([round(each * self._scale) for each in area])

    def _placed(self, image: bytes, area: pygame.Rect) -> PlacedPicture:
        return PlacedPicture(image, Box(*(each / self._scale for each in area)))


def png_bytes(surface: pygame.Surface) -> bytes:
    """Return the surface as a PNG with a palette, which is three times as quick to write.

    The palette is found from runs of pixels of one colour.
    """
    pixels = np.asarray(surface.get_view("2")).T.ravel()
    starts = np.append(0, np.flatnonzero(pixels[1:] != pixels[:-1]) + 1)
    lengths = np.diff(starts, append=len(pixels))
    colors, color_of_run = np.unique(pixels[starts], return_inverse=True)
    channels = np.stack([colors >> shift & 255 for shift in surface.get_shifts()[:3]], axis=1)
    palette, entry_of_color = _palette(
        channels.astype(np.uint8), np.bincount(color_of_run, lengths)
    )
    image = Image.frombytes("P", surface.size, np.repeat(entry_of_color[color_of_run], lengths))
    image.putpalette(palette.tobytes())
    file = io.BytesIO()
    image.save(file, "png", compress_level=1)
    return file.getvalue()


def _palette(
    colors: NDArray[np.uint8], counts: NDArray[np.intp]
) -> tuple[NDArray[np.uint8], NDArray[np.uint8]]:
    """Return a palette, and each colour's index in it.

    The commonest colours stay exact. The blended colours at edges share the other entries.
    """
    commonest = np.argsort(-counts)[:EXACT_COLORS]
    blends = Image.fromarray(colors[np.newaxis]).quantize(
        COLORS - EXACT_COLORS, Image.Quantize.FASTOCTREE
    )
    entries = np.asarray(blends)[0] + np.uint8(len(commonest))
    entries[commonest] = np.arange(len(commonest))
    shared = np.array(blends.getpalette(), np.uint8).reshape(-1, 3)
    return np.concatenate([colors[commonest], shared]), entries


# Frames take most of the export's time, so all of a deck's animations share one budget.
FRAMES, FEWEST_EACH, MOST_EACH = 48, 10, 24


def write_deck(
    file: BinaryIO, state: State, lesson: Lesson, export: Export, progress: Progress
) -> None:
    language, theme = state.settings.language, THEMES[state.settings.theme]
    frame = figure_frame(state, replace(export, subject=Subject.SCREEN), Painter(1).measure)
    whole, painter = Box(0, 0, frame.width, frame.height), Painter(frame.scale)
    easel, kept = Easel(painter, whole, theme), dict[Hashable, Any]()
    deck = Deck(lesson.title.text(language), language, whole, theme)
    clicks = list(clicks_of(state, lesson, lambda done: progress(done / 2)))
    frames_each = _frames_each(clicks)

    def parts_of(shown: State) -> SlideParts:
        return slide_parts(shown, whole, export.caption, painter.measure, kept)

    for number, click in enumerate(clicks):

        def report(_: float = 0, done: float = number / len(clicks)) -> None:
            progress((1 + done) / 2)

        report()
        parts = parts_of(click.state)
        slide = deck.add_slide(parts.passages, click.slide.notes.text(language))
        if not click.slide.has_picture:
            continue
        earlier = [parts_of(each).picture for each in on_the_way(click, frames_each, report)]
        image = easel.animation(earlier, parts, report) if earlier else easel.still(parts.picture)
        deck.add_picture(slide, *image, description(click.state, bool(earlier), painter.measure))
    file.write(deck.to_bytes())
    progress(1)


def _frames_each(clicks: list[Click]) -> int:
    animations = sum(bool(each.played) for each in clicks)
    return min(max(FRAMES // max(animations, 1), FEWEST_EACH), MOST_EACH)
