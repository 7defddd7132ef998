"""The bundle's folder of licences, and its index."""

import re
import shutil
import sys
import sysconfig
from collections.abc import Collection
from importlib import metadata
from pathlib import Path

from fontTools.ttLib import TTFont

from nqueens_viz.drawing.fonts import FONT_FILES, font_file

from .contents import FONT_PACKAGES
from .libraries import library_notices

LICENCE = re.compile("licen[sc]e|copying|notice|ofl|lgpl", re.I)
SOURCE_LABELS = ("source", "source code", "code", "repository", "github", "homepage")
PREFACE = """\
N-Queens includes the works below. A package's licence is in the folder of its name.

Those under the GNU LGPL are unmodified, and the source of each version is at the address given.
To use your own copy of one, replace its files in this folder, or install it and build the bundle
again from the source of N-Queens, as its docs/releasing.md describes. GPL-3.0.txt is the text that
version 3 of the LGPL adds to."""


def write_notices(folder: Path, modules: Collection[str], libraries: Collection[str]) -> None:
    shutil.copytree(Path(__file__).with_name("licences"), folder, copy_function=shutil.copy)
    homes = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)
    shutil.copy(next(e for home in homes for e in home.glob("LICENSE*.txt")), folder / "Python.txt")
    packages = _packages(modules)
    for package in packages:
        _copy_licences(package, folder / package.name)
    index = [
        PREFACE,
        "PYTHON PACKAGES",
        *map(_package_notice, packages),
        "NATIVE LIBRARIES",
        *library_notices(libraries),
        "FONTS",
        *_font_notices(),
    ]
    (folder / "README.txt").write_text("\n\n".join(index) + "\n", "utf-8")


def _packages(modules: Collection[str]) -> list[metadata.Distribution]:
    owners = metadata.packages_distributions()
    # PyInstaller's own loader is the start of each program.
    tops = {name.partition(".")[0] for name in modules} | FONT_PACKAGES | {"PyInstaller"}
    names = {each for top in tops for each in owners.get(top, ())} - {"nqueens-viz"}
    return [metadata.distribution(name) for name in sorted(names, key=str.lower)]


def _copy_licences(package: metadata.Distribution, folder: Path) -> None:
    for file in package.files or ():
        if LICENCE.search(str(file)) and file.suffix not in (".py", ".pyc", ".pyi", ".html"):
            folder.mkdir(exist_ok=True)
            shutil.copy(str(file.locate()), folder / "-".join(file.parts[1:]))


def _package_notice(package: metadata.Distribution) -> str:
    fields = package.metadata
    stated = fields.get_all("License-Expression") or fields.get_all("License") or [""]
    licence = stated[0].partition("\n")[0] or "see its folder"
    labelled = (each.partition(",") for each in fields.get_all("Project-URL") or ())
    links = {label.lower(): link.strip() for label, _, link in labelled}
    sources = [links[label] for label in SOURCE_LABELS if label in links]
    if not sources and "GPL" in licence:
        raise SystemExit(f"{package.name} is under the {licence}, and names no source.")
    source = f"\n  Source: {sources[0]}" if sources else ""
    return f"{package.name} {package.version}: {licence}{source}"


def _font_notices() -> list[str]:
    notices = []
    for face in FONT_FILES:
        with TTFont(font_file(face), lazy=True) as font:
            lines = filter(None, map(font["name"].getDebugName, (0, 13, 14)))
            notices.append("\n  ".join([font_file(face).name, *lines]))
    return notices
