"""What goes into the bundle, and what stays out."""

import re
import sys
from importlib import metadata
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


def chardet_modules() -> list[str]:
    """Return all of chardet's modules, since PyInstaller cannot see what compiled ones import."""
    files = metadata.files("chardet") or ()
    paths = [each for each in files if each.suffix in (".py", ".so", ".pyd")]
    names = {".".join([*each.parts[:-1], each.name.partition(".")[0]]) for each in paths}
    return sorted(each.removesuffix(".__init__") for each in names if "__main__" not in each)


def fonts() -> list[tuple[str, str]]:
    """Each file, and its folder in the bundle."""
    return [
        (str(font_file(face)), str(Path(package, path).parent))
        for face, (package, path) in FONT_FILES.items()
    ]
