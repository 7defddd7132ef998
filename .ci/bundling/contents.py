"""What goes into the bundle, and what stays out."""

import re
import sys
from importlib.util import find_spec
from pathlib import Path

from nqueens_viz.drawing.fonts import FONT_FILES, font_file

FONT_PACKAGES = {package for package, _ in FONT_FILES.values()}  # data only: never imported
NOT_FOR_STUDENTS = {"antigravity", "this", "ensurepip", "venv", "distutils", "lib2to3"}
NEED_TK = {"tkinter", "turtle", "turtledemo", "idlelib"}
NEED_LIBRARIES = {"readline", "curses", "dbm", "shelve", "sqlite3", "nis", "crypt"}  # some are GPL
SOUND = ("mixer", "mixer_music", "sndarray", "midi", "pypm")
LEFT_OUT = {
    *FONT_PACKAGES,
    *NEED_LIBRARIES,
    *("tkinter", "_curses", "_uuid", "pytest", "hypothesis", "mypy", "setuptools", "psutil"),
    *(f"pygame.{name}" for name in (*SOUND, "freetype", "_freetype", "ftfont")),
    *(f"PIL.{name}" for name in ("_avif", "_webp", "_imagingft", "_imagingcms", "_imagingtk")),
}
# pygame's hook adds its default font, which is GPL, and on Windows every DLL that it has.
UNUSED_FILES = re.compile(
    r"freesansbold|freetype\.dll|(lib)?(sdl2_mixer|portmidi|ogg|opus|opusfile|wavpack|xmp)\b", re.I
)


def is_used(path: str) -> bool:
    return not UNUSED_FILES.match(Path(path).name)


def for_students() -> list[str]:
    """A student's program runs on our Python, so it needs the standard library."""
    names = sorted(sys.stdlib_module_names - NOT_FOR_STUDENTS - NEED_TK - NEED_LIBRARIES)
    public = [name for name in names if not name.startswith("_") and find_spec(name)]
    return [
        *public,
        "__future__",
        "concurrent.futures.thread",
        "multiprocessing.pool",
        "numpy.random",
    ]


def fonts() -> list[tuple[str, str]]:
    """Each file, and its folder in the bundle."""
    return [
        (str(font_file(face)), str(Path(package, path).parent))
        for face, (package, path) in FONT_FILES.items()
    ]
