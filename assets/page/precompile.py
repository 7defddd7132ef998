"""Runs under Pyodide while the page is built. Bytecode spares every start the compiling.

Bytecode is larger than source, so most libraries have only what a start imports compiled.
NumPy is compiled whole: the bytecode has no docstrings, and NumPy's sources check for them.
"""

import compileall
import os
import sys
from importlib import import_module
from pathlib import Path

SITE, STDLIB = Path("/site"), Path("/stdlib")
COMPILED_WHOLE = ("nqueens_viz", "numpy")
SOURCE_IS_SHOWN = "search"  # the folders of generators, in the core and in features


def _warm_up() -> None:
    from nqueens_viz.cli.window import state_at
    from nqueens_viz.drawing.fonts import FONT_FILES, Font
    from nqueens_viz.files.settings import Settings
    from nqueens_viz.files.text_files import decode
    from nqueens_viz.state.screen import Page
    from nqueens_viz.views.controller import Controller

    def width(text: str, font: Font) -> float:
        return len(text) * font.size / 2

    for name in ("loop", "worker"):
        import_module(f"nqueens_viz.frontends.web.{name}")
    Controller(state_at("-n 8 --step 99", Settings(), Page()), width, 1280, 720).picture()
    for text, encoding in (("朱镕基", "gbk"), ("Müller", "cp1252")):
        if decode(text.encode(encoding)) != text:
            raise SystemExit(f"The page would misread {encoding}.")
    if (SITE / "nqueens_viz" / "features" / "export").exists():  # which alone needs fontTools
        svg = import_module("nqueens_viz.features.export.formats.svg")
        for face in FONT_FILES:
            for character in "aé→∞":
                svg.glyph_of(face, character)


def _imported() -> set[Path]:
    files = [getattr(module, "__file__", None) or "" for module in list(sys.modules.values())]
    zipped = {STDLIB / each.partition(".zip/")[2] for each in files if ".zip/" in each}
    return zipped | {Path(each) for each in files if each.startswith(f"{SITE}/")}


def main() -> None:
    _warm_up()
    imported = _imported()
    for path in set((SITE / "fontTools").rglob("*.py")) - imported:
        path.unlink()
    for path in imported.union(*((SITE / name).rglob("*.py") for name in COMPILED_WHOLE)):
        if path.suffix == ".py" and path.exists() and path.parent.name != SOURCE_IS_SHOWN:
            if not compileall.compile_file(path, quiet=1, legacy=True, optimize=2):
                raise SystemExit(1)
            path.unlink()


if __name__ == "__main__":
    os.environ["SOURCE_DATE_EPOCH"] = "0"  # so that the bytecode holds no time
    main()
