"""Putting the page together."""

import gzip
import json
import re
from collections.abc import Sequence
from html import escape
from pathlib import Path
from string import Template
from tempfile import TemporaryDirectory

import numpy as np

from nqueens_viz.drawing.fonts import FONT_FILES
from nqueens_viz.drawing.icons import icon_path
from nqueens_viz.language.catalogue import LANGUAGES, words
from nqueens_viz.output.page.building.notices import notices
from nqueens_viz.output.page.building.parts import make_parts
from nqueens_viz.resources import ASSETS
from nqueens_viz.runs.progress import Progress

SCRIPTS = {  # each is its modules, joined in this order
    "main": ("fonts", "runtime", "changes", "painter", "files", "workers", "input", "main"),
    "worker": ("fonts", "runtime", "worker"),
}
SAID_WITHOUT_PYTHON = ("loading", "too_old", "no_script")


def page_html(lessons: Sequence[str], progress: Progress, task: str = "") -> str:
    """`lessons` and `task` are the texts of their files."""
    with TemporaryDirectory() as folder:
        parts = make_parts(Path(folder), [*lessons, task], progress)
    fonts = {face: "/".join(where) for face, where in FONT_FILES.items()}
    return Template((ASSETS / "page" / "page.html").read_text("utf-8")).substitute(
        {name: _in_both_languages(name) for name in SAID_WITHOUT_PYTHON},
        **{name: _script(modules) for name, modules in SCRIPTS.items()},
        queen=icon_path("queen"),
        lessons=_inert(lessons),
        task=_inert(task),
        fonts=json.dumps(fonts),
        parts="\n".join(_element(name, data) for name, data in parts.items()),
        notices=escape(notices()),
    )


def _inert(value: object) -> str:
    """As JSON in which no text can end its element."""
    return json.dumps(value).replace("<", "\\u003c")


def _in_both_languages(name: str) -> str:
    return "<br>".join(escape(words(language)(f"page.{name}")) for language in LANGUAGES)


def _script(modules: Sequence[str]) -> str:
    texts = [(ASSETS / "page" / f"{name}.js").read_text("utf-8") for name in modules]
    return re.sub(r"^import \{.*\n|^export ", "", "".join(texts), flags=re.MULTILINE)


def _element(name: str, data: bytes) -> str:
    packed = gzip.compress(data, mtime=0)
    text = _base_85(packed)
    return f'<script type="text/plain" data-part="{name}" data-size="{len(packed)}">{text}</script>'


def _base_85(data: bytes) -> str:
    """Five letters for four bytes, which is 0.9 MB less than base 64. No letter is a `<`."""
    padded = data + bytes(-len(data) % 4)
    numbers = np.frombuffer(padded, ">u4").astype(np.int64)
    places = 85 ** np.arange(4, -1, -1, dtype=np.int64)
    digits = numbers[:, None] // places % 85
    letters = (digits + ord("(")).astype(np.uint8).tobytes().decode()
    return letters.replace("<", "~")
