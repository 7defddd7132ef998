"""Fetching Pyodide and its NumPy, once."""

import hashlib
import os
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from platformdirs import user_cache_path

from nqueens_viz.files.saving import replacing
from nqueens_viz.language.catalogue import BadInput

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
