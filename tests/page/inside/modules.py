"""Importing every module of NumPy and the standard library that the page holds."""

import sys
import warnings
import zipfile
from importlib import import_module
from pathlib import Path, PurePath

ACT_WHEN_IMPORTED = ("__main__", "__hello__", "__phello__", "antigravity", "this")


def failures(app):
    """Return the error of each module that cannot be imported, or None for one that can."""
    paths = [path.relative_to("/site") for path in Path("/site/numpy").rglob("*")]
    with zipfile.ZipFile(next(each for each in sys.path if each.endswith(".zip"))) as stdlib:
        paths += map(PurePath, stdlib.namelist())
    modules = [path.with_suffix("").parts for path in paths if path.suffix in (".py", ".pyc")]
    names = [".".join(each) for each in modules if not set(each) & set(ACT_WHEN_IMPORTED)]
    return {name: _failure(name.removesuffix(".__init__")) for name in names}


def _failure(name):
    try:
        with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
            import_module(name)
    except Exception as error:
        return str(error)
    return None
