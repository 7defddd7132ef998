"""Fonts cut down once for many PDFs, each of which would take a second to open the whole ones."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from fontTools.subset import Options, Subsetter
from fontTools.ttLib import TTFont

from nqueens_viz.drawing.fonts import Face, font_file
from nqueens_viz.drawing.shapes import Picture, Text
from nqueens_viz.output.pdf import UNKNOWN, FontFiles


@contextmanager
def cut_fonts(pages: Sequence[Picture]) -> Iterator[FontFiles]:
    """They hold every character of these pages."""
    used: dict[Face, set[str]] = {}
    for text in (each for page in pages for each in page.shapes if isinstance(each, Text)):
        used.setdefault(text.font.face, {UNKNOWN, " "}).update(text.text)
    options = Options(layout_features=[], notdef_outline=True, desubroutinize=True, hinting=False)
    options.drop_tables += ["GSUB", "GPOS", "GDEF", "MATH", "BASE", "VORG", "vhea", "vmtx"]
    with TemporaryDirectory() as folder:
        for face, characters in used.items():
            with TTFont(font_file(face), lazy=True, recalcBBoxes=False) as font:
                subsetter = Subsetter(options)
                subsetter.populate(text="".join(characters))
                subsetter.subset(font)
                font.save(Path(folder, font_file(face).name))
        yield lambda face: Path(folder, font_file(face).name)
