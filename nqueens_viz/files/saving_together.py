"""Writing several files that belong together: all of them, or none."""

import errno
import os
import shutil
import uuid
from collections.abc import Mapping
from contextlib import ExitStack
from pathlib import Path

from nqueens_viz.language.catalogue import BadInput


def save_together(folder: Path, contents: Mapping[str, bytes]) -> None:
    """On any failure the old files come back, so that no set is ever a mix of old and new."""
    path = folder
    try:
        with ExitStack() as undo:
            for each in reversed([folder, *folder.parents]):
                if not each.exists():
                    each.mkdir()
                    undo.callback(each.rmdir)
            # Not mkdtemp: on Windows, a file moved out of its folder stays the owner's alone.
            drafts = folder / f".{uuid.uuid4().hex}.part"
            drafts.mkdir()
            undo.callback(drafts.rmdir)  # not rmtree: an old file that cannot go back stays here
            for name, content in contents.items():
                path = folder / name
                undo.callback((drafts / name).unlink, missing_ok=True)
                (drafts / name).write_bytes(content)
            for name in contents:
                path = folder / name
                if path.is_dir():
                    raise IsADirectoryError(errno.EISDIR, os.strerror(errno.EISDIR))
                if os.path.lexists(path):
                    undo.callback(path.replace(drafts / f"old-{name}").replace, path)
                undo.callback((drafts / name).replace(path).unlink)
            undo.pop_all()
    except OSError as error:
        raise BadInput("bad.write", path=str(path), cause=error.strerror or str(error)) from None
    shutil.rmtree(drafts, ignore_errors=True)
