"""The licences of what is inside the page."""

import zipfile
from importlib import metadata

from nqueens_viz.frontends.web.building.runtime import NUMPY, PYODIDE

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
