"""Font subsets that are made once for many PDFs. Opening the full fonts takes a second per PDF."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.recordingPen import DecomposingRecordingPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

from nqueens_viz.drawing.fonts import Face, font_file
from nqueens_viz.drawing.shapes import Picture, Text
from nqueens_viz.features.export.formats.pdf import UNKNOWN, FontFiles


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
