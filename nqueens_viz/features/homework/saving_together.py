"""Writing several files that belong together: all of them, or none."""

import errno
import os
import shutil
import uuid
from collections.abc import Collection, Mapping
from contextlib import ExitStack, suppress
from pathlib import Path

from nqueens_viz.files.saving import unwritable


def save_together(folder: Path, contents: Mapping[str, bytes], stale: Collection[str] = ()) -> None:
    """Write `contents` into the folder, and delete the `stale` files.

    On any failure the old files are restored, so the folder never holds a mix of old and new.
    """
    path = folder
    try:
        with ExitStack() as undo:
            for name in contents:
                _make_folder((folder / name).parent, undo)
            # Not mkdtemp: on Windows, a file moved out of such a folder stays private to its owner.
            drafts = folder / f".{uuid.uuid4().hex}.part"
            drafts.mkdir()
            # Not rmtree: an old file that cannot be restored must survive here.
            undo.callback(drafts.rmdir)
            for number, (name, content) in enumerate(contents.items()):
                path, draft = folder / name, drafts / str(number)
                undo.callback(draft.unlink, missing_ok=True)
                draft.write_bytes(content)
            for number, name in enumerate([*stale, *contents]):
                path = folder / name
                if path.is_dir():
                    raise IsADirectoryError(errno.EISDIR, os.strerror(errno.EISDIR))
                if os.path.lexists(path):
                    set_aside = path.replace(drafts / f"{number}-{path.name}")
                    undo.callback(set_aside.replace, path)
            for number, name in enumerate(contents):
                path, draft = folder / name, drafts / str(number)
                draft.replace(path)
                undo.callback(path.unlink)
            undo.pop_all()
    except OSError as error:
        raise unwritable(path, error) from None
    shutil.rmtree(drafts, ignore_errors=True)
    for each in {(folder / name).parent for name in stale}:
        with suppress(OSError):  # only an empty folder is removed
            each.rmdir()


def _make_folder(folder: Path, undo: ExitStack) -> None:
    for each in reversed([folder, *folder.parents]):
        if not each.exists():
            each.mkdir()
            undo.callback(each.rmdir)
