"""The parts of the page: Pyodide, its standard library, our source and our fonts."""

import codecs
import hashlib
import io
import json
import logging
import os
import shutil
import subprocess
import sys
import tarfile
import zipfile
from collections.abc import Iterable, Sequence
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from fontTools import subset
from fontTools.ttLib import TTFont
from platformdirs import user_cache_path

from nqueens_viz.drawing.fonts import FONT_FILES, Face, font_file
from nqueens_viz.feature import installed
from nqueens_viz.files.saving import replacing
from nqueens_viz.files.text_files import ENCODINGS
from nqueens_viz.language.catalogue import BadInput
from nqueens_viz.resources import ASSETS, package_folder
from nqueens_viz.runs.progress import Progress

CACHE_VARIABLE = "NQUEENS_VIZ_CACHE"
LONGEST_CAUSE = 1500  # characters, from the end of what a failed tool printed


class Pinned(NamedTuple):
    tool: str
    arguments: str
    file: str
    sha256: str

    @property
    def path(self) -> Path:
        folder = os.environ.get(CACHE_VARIABLE) or user_cache_path("nqueens-viz", appauthor=False)
        return Path(folder) / self.file


PYODIDE = Pinned(
    "npm",
    "pack --ignore-scripts pyodide@314.0.8",
    "pyodide-314.0.8.tgz",
    "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb",
)
NUMPY = Pinned(
    "pip",  # no final release has a wheel for this platform
    "download numpy==2.6.0rc1 --no-deps --only-binary :all: "
    "--platform pyemscripten_2026_0_wasm32 --python-version 3.14",
    "numpy-2.6.0rc1-cp314-cp314-pyemscripten_2026_0_wasm32.whl",
    "e716de8a724cf127b8a0accf200d13cc1f985021dfa99894085ea60c16755da8",
)


def run_tool(tool: str, arguments: list[str], folder: Path) -> None:
    if tool == "pip" and find_spec("pip"):
        command = [sys.executable, "-m", "pip"]
    elif tool == "pip":
        raise BadInput("page.no_pip", tool=tool)
    elif program := shutil.which(tool):
        command = [program]
    else:
        raise BadInput("page.no_node", tool=tool)
    ran = subprocess.run(
        [*command, *arguments], cwd=folder, capture_output=True, text=True, errors="replace"
    )
    if ran.returncode:
        raise BadInput("page.tool_failed", tool=tool, cause=ran.stderr.strip()[-LONGEST_CAUSE:])


def fetched(pinned: Pinned) -> Path:
    if not _is_whole(pinned.path, pinned):
        with TemporaryDirectory() as folder:
            run_tool(pinned.tool, pinned.arguments.split(), Path(folder))
            path = Path(folder) / pinned.file
            if not _is_whole(path, pinned):
                raise BadInput("page.wrong_hash", name=pinned.file)
            with replacing(pinned.path, make_folder=True) as file:
                file.write(path.read_bytes())
    return pinned.path


def _is_whole(path: Path, pinned: Pinned) -> bool:
    return path.is_file() and hashlib.sha256(path.read_bytes()).hexdigest() == pinned.sha256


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


def trim_models(folder: Path) -> None:
    """Rewrite a copy of chardet's `models` folder without the models of other encodings."""
    from chardet.models._format import read_models, write_model_artifacts

    wanted = {codecs.lookup(each).name for each in ENCODINGS}
    models = read_models(folder / "models.bin")
    kept = {
        name: model
        for name, model in models.items()
        if codecs.lookup(name.partition("/")[2]).name in wanted
    }
    weights = (folder / "idf.bin").read_bytes()
    write_model_artifacts(kept, folder / "models.bin")
    (folder / "idf.bin").write_bytes(weights)  # so that the page scores as the desktop does


LIBRARIES = ("bs4", "chardet", "soupsieve", "typing_extensions", "fontTools")  # all are pure Python
LEFT_OUT = {  # neither we nor a student's search has any use for them
    "site": (
        "**/tests **/__pycache__ **/*.pyi **/*.pxd **/*.a **/*.h **/*.c **/py.typed *.dist-info "
        "numpy/f2py numpy/testing numpy/_core/include numpy/_core/*_tests.* numpy/random numpy/fft "
        "numpy/polynomial numpy/linalg/lapack_lite.* numpy/_pyinstaller numpy/conftest.py "
        "numpy/matlib.py numpy/ma/testutils.py numpy/_core/cversions.py "
        "chardet/models/*.yaml chardet/cli.py chardet/__main__.py "
        "nqueens_viz/assets/page nqueens_viz/frontends/desktop nqueens_viz/frontends/web/building "
        "nqueens_viz/features/*/command.py"  # the page runs no commands
    ),
    "stdlib": (
        "pydoc_data xmlrpc wsgiref http/server.py http/cookie*.py email/mime imaplib.py smtplib.py "
        "poplib.py ftplib.py mailbox.py pickletools.py _pyio.py "
        # The rest of _pyrepl stays, because doctest, pdb and pydoc import it.
        "_pyrepl/*console.py _pyrepl/*eventqueue.py _pyrepl/*read*.py _pyrepl/*term*.py "
        "_pyrepl/*main*.py _pyrepl/_module_completer.py _pyrepl/commands.py _pyrepl/input.py "
        "_pyrepl/keymap.py _pyrepl/simple_interact.py"
    ),
}


def make_parts(folder: Path, lessons: Sequence[str], progress: Progress) -> dict[str, bytes]:
    if getattr(sys, "frozen", False):
        raise BadInput("page.needs_python")
    with tarfile.open(fetched(PYODIDE)) as package:
        for member in package:
            if source := package.extractfile(member):
                (folder / Path(member.name).name).write_bytes(source.read())
    site, stdlib = folder / "site", folder / "stdlib"
    shutil.unpack_archive(fetched(NUMPY), site, "zip")
    shutil.unpack_archive(folder / "python_stdlib.zip", stdlib)
    progress(0.2)
    _copy_sources(site)
    trim_models(site / "chardet" / "models")
    ours = [path for path in (site / "nqueens_viz").rglob("*") if path.suffix in (".toml", ".py")]
    write_fonts(site, [*lessons, *(path.read_text("utf-8") for path in ours)])
    progress(0.5)
    _remove_unused(folder)
    run_tool("node", [str(ASSETS / "page" / "precompile.mjs")], folder)
    progress(0.9)
    return {
        "loader": (folder / "pyodide.mjs").read_bytes(),
        "glue": (folder / "pyodide.asm.mjs").read_bytes(),
        "wasm": (folder / "pyodide.asm.wasm").read_bytes(),
        "stdlib": _stored_zip(stdlib),
        "site": _joined(site),
        "lock": json.dumps(_lock(folder)).encode(),
    }


def _copy_sources(site: Path) -> None:
    native = shutil.ignore_patterns("*.so", "*.pyd", "__pycache__")
    package = Path(__file__).parents[3]
    shutil.copytree(package, site / "nqueens_viz", ignore=native)
    shutil.copytree(ASSETS, site / "nqueens_viz" / "assets", dirs_exist_ok=True)
    for name in (each.name for each in installed() if each.is_desktop_only):
        folder = site / "nqueens_viz" / "features" / name
        shutil.rmtree(folder)
        folder.mkdir()
        shutil.copy(package / "features" / name / "__init__.py", folder)
        for sentences in site.glob(f"nqueens_viz/assets/locales/*/features/{name}.toml"):
            sentences.unlink()
    for name in LIBRARIES:
        spec = find_spec(name)
        if spec and spec.origin and not spec.submodule_search_locations:
            shutil.copy(spec.origin, site)
        else:
            shutil.copytree(package_folder(name), site / name, ignore=native)


def _remove_unused(folder: Path) -> None:
    for name, patterns in LEFT_OUT.items():
        unused = [path for each in patterns.split() for path in (folder / name).glob(each)]
        for path in unused:
            if path.is_dir():
                shutil.rmtree(path)
            else:
                path.unlink(missing_ok=True)


def _lock(folder: Path) -> dict[str, object]:
    """Return Pyodide's lock file with no packages, so that it knows of nothing to fetch."""
    lock = json.loads((folder / "pyodide-lock.json").read_bytes())
    return {"info": lock["info"], "packages": {}}


def _files(folder: Path) -> dict[str, bytes]:
    paths = sorted(filter(Path.is_file, folder.rglob("*")), key=lambda path: (path.suffix, path))
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def _stored_zip(folder: Path) -> bytes:
    """Zip the folder without compression, since the whole compresses better than its files do."""
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, content in _files(folder).items():
            archive.writestr(zipfile.ZipInfo(name), content)
    return data.getvalue()


def _joined(folder: Path) -> bytes:
    """Return a line of JSON with the files' names and sizes, followed by their bytes."""
    files = _files(folder)
    index = json.dumps([(name, len(content)) for name, content in files.items()])
    return b"".join([index.encode(), b"\n", *files.values()])
