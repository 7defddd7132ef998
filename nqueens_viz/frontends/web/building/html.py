"""Putting the page together."""

import gzip
import json
import re
import zipfile
from collections.abc import Sequence
from html import escape
from importlib import metadata
from pathlib import Path
from string import Template
from tempfile import TemporaryDirectory

import numpy as np
from numpy.typing import NDArray

from nqueens_viz.drawing.fonts import FONT_FILES
from nqueens_viz.drawing.icons import icon_path
from nqueens_viz.files.built_page import inert_json
from nqueens_viz.frontends.web.building.parts import NUMPY, PYODIDE, make_parts
from nqueens_viz.language.catalogue import LANGUAGES, words
from nqueens_viz.resources import ASSETS
from nqueens_viz.runs.progress import Progress

PACKAGES = ("beautifulsoup4", "chardet", "soupsieve", "typing_extensions", "fonttools")
HEAD = f"""\
This page holds N-Queens, and these works of others.

{PYODIDE.file}: Pyodide, unchanged, under the Mozilla Public License 2.0
(https://mozilla.org/MPL/2.0/). Its source is at https://github.com/pyodide/pyodide. It includes
Python (Copyright Python Software Foundation, https://docs.python.org/3/license.html) and
Emscripten's runtime (MIT licence), less some modules of the standard library.

Parts of the fonts Noto Sans, Noto Sans SC, IBM Plex Mono and STIX Two Math, under the SIL Open
Font License 1.1 (https://openfontlicense.org). Each holds its own copyright notice."""


def notices() -> str:
    texts = [HEAD]
    with zipfile.ZipFile(NUMPY.path) as wheel:
        for name in filter(_is_licence, wheel.namelist()):
            texts += [name, wheel.read(name).decode()]
    for package in PACKAGES:
        for file in metadata.files(package) or ():
            if _is_licence(file.as_posix()):
                texts += [file.as_posix(), file.read_text("utf-8")]
    return "\n\n".join(texts)


def _is_licence(name: str) -> bool:
    return ".dist-info/licenses/" in name and not name.endswith("/")


# Each script is its modules, joined in this order. What "splash" declares is global, for "main".
SCRIPTS = {
    "splash": "causes splash",
    "main": (
        "fonts runtime parts changes painter files history clipboard workers elements input main"
    ),
    "worker": "causes fonts runtime worker",
}
SAID_WITHOUT_SCRIPTS = ("scripts_blocked", "no_script")
CAUSES = ("policy", "no_webassembly", "too_old", "no_memory", "damaged", "unknown")
SAID_BY_SCRIPTS = ("loading", "not_started", *CAUSES, "copy_by_keys", "copy_by_touch", "close")
SAID_WITHOUT_PYTHON = (*SAID_WITHOUT_SCRIPTS, *SAID_BY_SCRIPTS)


def page_html(progress: Progress, lessons: Sequence[str] = (), task: str = "") -> str:
    """Return the page's HTML. `lessons` and `task` are the texts of their files."""
    with TemporaryDirectory() as folder:
        parts = make_parts(Path(folder), [*lessons, task], progress)
    fonts = {face: "/".join(where) for face, where in FONT_FILES.items()}
    return Template((ASSETS / "page" / "page.html").read_text("utf-8")).substitute(
        {name: _in_both_languages(name) for name in SAID_WITHOUT_SCRIPTS},
        **{name: _script(modules.split()) for name, modules in SCRIPTS.items()},
        words=inert_json({language: _sentences(language) for language in LANGUAGES}),
        queen=icon_path("queen"),
        lessons=inert_json(lessons),
        task=inert_json(task),
        fonts=json.dumps(fonts),
        parts="\n".join(_element(name, data) for name, data in parts.items()),
        notices=escape(notices()),
    )


def _sentences(language: str) -> dict[str, str]:
    return {name: words(language)(f"page.{name}") for name in SAID_WITHOUT_PYTHON}


def _in_both_languages(name: str) -> str:
    return "".join(f'<p lang="{each}">{escape(_sentences(each)[name])}</p>' for each in LANGUAGES)


def _script(modules: Sequence[str]) -> str:
    texts = [(ASSETS / "page" / f"{name}.js").read_text("utf-8") for name in modules]
    return re.sub(r"^import \{.*\n|^export ", "", "".join(texts), flags=re.MULTILINE)


def _element(name: str, data: bytes) -> str:
    packed = gzip.compress(data, mtime=0)
    numbers = np.frombuffer(packed + bytes(-len(packed) % 4), ">u4").astype(np.int64)
    facts = f'data-part="{name}" data-size="{len(packed)}" data-sum="{numbers.sum() % 2**32}"'
    return f'<script type="text/plain" {facts}>{_base_85(numbers)}</script>'


def _base_85(numbers: NDArray[np.int64]) -> str:
    """Encode four bytes as five characters, never `<`. This is 0.9 MB less than base 64."""
    places = 85 ** np.arange(4, -1, -1, dtype=np.int64)
    digits = numbers[:, None] // places % 85
    letters = (digits + ord("(")).astype(np.uint8).tobytes().decode()
    return letters.replace("<", "~")
