"""A writer that puts text and pictures into a .pptx file, with python-pptx."""

import io
import re
from datetime import UTC, datetime
from typing import Any

from pptx import Presentation
from pptx.dml.color import RGBColor
from pptx.enum.text import MSO_ANCHOR, MSO_AUTO_SIZE, PP_ALIGN
from pptx.opc.constants import RELATIONSHIP_TYPE
from pptx.oxml import parse_xml
from pptx.oxml.ns import nsdecls, qn
from pptx.util import Emu, Inches, Pt

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.passages import Passage, Role
from nqueens_viz.drawing.shapes import Color
from nqueens_viz.drawing.text import printable, with_formulas_glued
from nqueens_viz.drawing.theme import Theme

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
