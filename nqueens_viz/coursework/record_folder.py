"""Where the window keeps the record: a small file for each attempt."""

import uuid
from pathlib import Path

from nqueens_viz.coursework.record import LARGEST_ATTEMPT, Attempt, format_attempt
from nqueens_viz.files.saving import replacing
from nqueens_viz.files.settings import settings_path
from nqueens_viz.files.text_files import read_text
from nqueens_viz.language.catalogue import BadInput

THIS_WINDOW = uuid.uuid4().hex[:8]


def record_folder() -> Path:
    return settings_path().with_name("practice")


def keep_attempt(attempt: Attempt) -> None:
    path = record_folder() / f"{attempt.key}-{THIS_WINDOW}.json"
    with replacing(path, make_folder=True) as file:
        file.write(format_attempt(attempt).encode())


def kept_texts() -> dict[str, str]:
    return {str(path): _text_of(path) for path in sorted(record_folder().glob("[!.]*.json"))}


def _text_of(path: Path) -> str:
    try:
        return read_text(str(path), LARGEST_ATTEMPT)
    except BadInput:  # an empty text is then skipped like any damaged attempt
        return ""
