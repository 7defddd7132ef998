"""Where the assets and fonts are, in a wheel and in a checkout."""

import sys
import tomllib
from importlib.util import find_spec
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
PROJECT = None if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent  # the checkout, if any
ASSETS = (PROJECT or _PACKAGE) / "assets"
IN_BROWSER = sys.platform == "emscripten"  # a browser has no threads and no processes


def version() -> str:
    if PROJECT:
        project = tomllib.loads((PROJECT / "pyproject.toml").read_text("utf-8"))["project"]
        return str(project["version"])
    from importlib import metadata

    return metadata.version("nqueens-viz")


def package_folder(name: str) -> Path:
    """Return the folder of a package that we read as data, without importing it."""
    spec = find_spec(name)
    if not (spec and spec.submodule_search_locations):
        raise ModuleNotFoundError(f"No module named {name!r}", name=name)
    return Path(next(iter(spec.submodule_search_locations)))  # in a bundle it has no code
