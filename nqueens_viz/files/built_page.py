"""A page that is already built, and copies of it that hold other lessons or a task."""

import json
import re
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from nqueens_viz.files.text_files import LARGEST_OPENED_FILE, read_bytes
from nqueens_viz.language.catalogue import BadInput, about

BUNDLED_NAME = "n-queens.html"
_HOLDER = re.compile(rb'(<script type="application/json" id="(lessons|task)">)[^<]*')
_END = b"</html>"  # a download that was cut short lacks it


def inert_json(value: object) -> str:
    """Return the value as JSON with `<` escaped, so that no text can close its HTML element."""
    return json.dumps(value).replace("<", "\\u003c")


def bundled_page() -> Path | None:
    """Return the page that came in the same zip as this program, if there is one."""
    folders = Path(sys.executable).resolve().parents[:4] if getattr(sys, "frozen", False) else ()
    return next(filter(Path.is_file, (each / BUNDLED_NAME for each in folders)), None)


def page_with(path: Path, lessons: Sequence[str] = (), task: str = "") -> bytes:
    """Return a built page with these texts in place of the lessons and the task that it holds."""
    contents = {b"lessons": inert_json(lessons).encode(), b"task": inert_json(task).encode()}
    with about(str(path)):
        page = read_bytes(str(path), LARGEST_OPENED_FILE)
        page, count = _HOLDER.subn(lambda holder: holder[1] + contents[holder[2]], page)
        if count != len(contents) or _END not in page:
            raise BadInput("page.not_built")
    return page


def is_built_page(path: Path) -> bool:
    with suppress(BadInput):
        return bool(page_with(path))
    return False
