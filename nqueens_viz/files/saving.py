"""Writing a file whole or not at all."""

import os
import re
import uuid
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from nqueens_viz.language.catalogue import BadInput


@contextmanager
def replacing(path: Path, make_folder: bool = False) -> Iterator[BinaryIO]:
    """Open a temporary file that replaces `path` only once it is completely written."""
    with _draft(path, make_folder) as draft:
        with draft.open("wb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())  # or a power cut could leave an empty file in its place
        draft.replace(path)


def save_new(wanted: Path, write: Callable[[BinaryIO], object]) -> Path:
    """Write a new file under the wanted name, numbered if that is taken, and return its path."""
    with _draft(wanted, make_folder=True) as draft:
        with draft.open("wb") as file:
            write(file)
        path = unused_path(wanted)
        path.touch(exist_ok=False)  # fails if another program has just taken the name
        return draft.replace(path)


def unused_path(wanted: Path) -> Path:
    path = wanted
    number = 1
    while os.path.lexists(path):
        number += 1
        path = wanted.with_stem(f"{wanted.stem}-{number}")
    return path


def unwritable(path: Path, error: OSError) -> BadInput:
    return BadInput("bad.write", path=str(path), cause=error.strerror or str(error))


@contextmanager
def _draft(path: Path, make_folder: bool) -> Iterator[Path]:
    draft = path.parent / f".{uuid.uuid4().hex}.part"
    try:
        if make_folder:
            path.parent.mkdir(parents=True, exist_ok=True)
        yield draft
    except OSError as error:
        raise unwritable(path, error) from None
    finally:
        if os.path.lexists(draft):
            draft.unlink()


LONGEST_STEM = 40


def file_stem(title: str, kind: str) -> str:
    """Return a file's name: the title and then the kind, since Windows refuses "con.pdf"."""
    name = "-".join(re.findall(r"\w+", title.lower()))[:LONGEST_STEM]
    return name if kind in name.split("-") else f"{name}-{kind}".lstrip("-")
