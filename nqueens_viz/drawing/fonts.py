"""The typefaces, which come from pinned packages, and the sizes of type."""

from collections.abc import Callable
from pathlib import Path
from typing import Literal, NamedTuple

from nqueens_viz.resources import package_folder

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
