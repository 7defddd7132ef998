"""Our fonts, cut down to the characters that the page is likely to show."""

import logging
from collections.abc import Iterable
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

from nqueens_viz.drawing.fonts import FONT_FILES, Face, font_file

LATIN = "".join(map(chr, [*range(0x20, 0x7F), *range(0xA0, 0x100)]))


def write_fonts(site: Path, texts: Iterable[str]) -> None:
    """Write each cut-down font where `font_file` looks. The browser supplies missing characters."""
    logging.getLogger("fontTools").setLevel(logging.ERROR)  # hide warnings about dropped tables
    wanted = set(LATIN).union(*texts)
    for face, (package, path) in FONT_FILES.items():
        target = site / package / path
        target.parent.mkdir(parents=True, exist_ok=True)
        _cut(face, wanted - set(LATIN) if face == "signs" else wanted, target)


def _cut(face: Face, characters: set[str], target: Path) -> None:
    options = subset.Options(hinting=False, layout_features=["kern"], name_IDs=["*"])
    options.drop_tables += ["MATH"]
    with TTFont(font_file(face), lazy=True, recalcTimestamp=False) as font:
        cutter = subset.Subsetter(options)
        cutter.populate(text="".join(characters))
        cutter.subset(font)
        font.save(target)
