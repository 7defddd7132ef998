"""The typefaces, the sizes of type, and the choice of a typeface for each character."""

import re
import unicodedata
from collections.abc import Callable
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path
from typing import Literal, NamedTuple

from nqueens_viz.resources import IN_BROWSER, package_folder

Face = Literal["regular", "bold", "mono", "latin", "latin_bold", "signs"]

FONT_FILES: dict[Face, tuple[str, str]] = {
    "regular": ("pygame_gui", "data/NotoSansSC-Regular.otf"),
    "bold": ("pygame_gui", "data/NotoSansSC-Bold.otf"),
    "mono": ("fontpkg_ibm_plex_mono", "files/IBMPlexMono-Regular.ttf"),
    "latin": ("pygame_gui", "data/NotoSans-Regular.ttf"),
    "latin_bold": ("pygame_gui", "data/NotoSans-Bold.ttf"),
    "signs": ("ziamath", "fonts/STIXTwoMath-Regular.ttf"),
}


class Font(NamedTuple):
    face: Face
    size: float  # the em, in layout units

    @property
    def line_height(self) -> float:
        return round(self.size * 1.35)


Measure = Callable[[str, Font], float]  # the width of a line of text

SMALL = Font("regular", 15)
SMALL_BOLD = Font("bold", 15)
BODY = Font("regular", 17)
BOLD = Font("bold", 17)
LEAD = Font("regular", 19)
HEADING = Font("bold", 21)
LARGE = Font("bold", 25)
HUGE = Font("bold", 38)
CODE = Font("mono", 15)


def font_file(face: Face) -> Path:
    package, path = FONT_FILES[face]
    return package_folder(package) / path


# The main typefaces have all these characters, so the program's own text never has to wait for a
# font's character table to load.
EVERYDAY = re.compile(
    "[ -~\xa0-\xac\xae-\xb1\xb4-\xb8\xba-\xff\u4e00-\u9fa5–—−…←-↓“”、。（），：；？！]*"
)
_CHINESE = re.compile("[\u3000-\u9fff\uff00-\uffef]")
_QUOTES = frozenset("‘’“”")
_SPARES: dict[Face, tuple[Face, ...]] = {
    "regular": ("latin", "signs"),
    "bold": ("latin_bold", "signs"),
}


@cache
def characters_of(face: Face) -> frozenset[str]:
    from fontTools.ttLib import TTFont

    with TTFont(font_file(face), lazy=True) as font:
        # Set dummy glyph names, since reading the real ones is slow.
        font.setGlyphOrder([*map(str, range(font["maxp"].numGlyphs))])
        return frozenset(map(chr, font.getBestCmap()))


def is_unseen(character: str) -> bool:
    """Return whether a character is invisible, like the soft hyphens that come in pasted text."""
    return unicodedata.category(character) == "Cf"


def _face_with(character: str, face: Face) -> Face | None:
    # A browser finds its own fallback fonts.
    if IN_BROWSER or EVERYDAY.fullmatch(character) or is_unseen(character):
        return face
    faces = (face, *_SPARES.get(face, ()))
    if character in "¹²³⁴":  # to match the other superscripts
        faces = faces[1:] or faces
    return next((each for each in faces if character in characters_of(each)), None)


@lru_cache(2048)
def spans(text: str, font: Font) -> tuple[tuple[str, Font], ...]:
    """Split the text into (piece, font) pairs, each drawn in one typeface.

    A character that no typeface has stays in the given font.
    """
    # The main typefaces draw quotation marks as wide as a Chinese character, so text with no
    # Chinese takes them from a fallback.
    narrow = _SPARES.get(font.face) if not _CHINESE.search(text) else None
    if EVERYDAY.fullmatch(text) and not (narrow and _QUOTES.intersection(text)):
        return ((text, font),)

    def face_of(character: str) -> Face:
        if narrow and character in _QUOTES:
            return narrow[0]
        return _face_with(character, font.face) or font.face

    pieces = groupby(text, face_of)
    return tuple(("".join(piece), font._replace(face=face)) for face, piece in pieces)


def undrawable(text: str) -> list[str]:
    return [each for each in dict.fromkeys(text) if not _face_with(each, "regular")]
