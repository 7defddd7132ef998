"""Opening a dropped file or a pasted text, with the first reader that recognises it."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from nqueens_viz.files.text_files import LARGEST_OPENED_FILE, decode, read_bytes
from nqueens_viz.language.catalogue import BadInput, Message, about, message
from nqueens_viz.language.notation import byte_size
from nqueens_viz.runs.cache import Problem
from nqueens_viz.runs.progress import Progress
from nqueens_viz.state import choices, display, playback
from nqueens_viz.state.actions import notify
from nqueens_viz.state.hooks import all_dialogs, window_hooks
from nqueens_viz.state.job import FileJob
from nqueens_viz.state.state import Request, State

_SIGNATURES = {
    "refused.pdf": rb"%PDF-",
    "refused.office": rb"\xd0\xcf\x11\xe0|PK\x03\x04.*?(?:\[Content_Types\]|opendocument)",
    "refused.archive": rb"PK\x03\x04|PK\x05\x06|Rar!\x1a|7z\xbc\xaf|\x1f\x8b",
    "refused.image": rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|(?:<\?xml[^>]*>\s*)?<svg\b",
}


def refusal(key: str) -> BadInput:
    return BadInput("file.refused", what=message(key))


def refuse_other_formats(data: bytes) -> None:
    """Raise BadInput if the bytes start as those of a document, an archive or an image do."""
    for key, signature in _SIGNATURES.items():
        if re.match(signature, data, re.DOTALL):
            raise refusal(key)


class FileReader(NamedTuple):
    """A kind of file that the window opens."""

    rank: int  # readers of a lower rank are asked first
    read: "Callable[[Dropped, str, Progress], Any]"  # returns None for a text of another kind
    show: Callable[[State, Any], State] | None = None  # None if it only refuses


@dataclass(frozen=True)
class Dropped(Request):
    readers: tuple[FileReader, ...]
    path: str  # empty for a pasted text
    text: str
    problem: Problem  # these three were on screen at the drop
    mode: str
    first_only: bool

    @property
    def name(self) -> str | Message:
        return self.path or message("file.clipboard")

    def notice(self) -> Message:
        return message("notice.open")


@dataclass(frozen=True)
class Open(FileJob[tuple[FileReader, Any]]):
    dropped: Dropped

    def work(self, progress: Progress) -> tuple[FileReader, Any]:
        dropped = self.dropped
        with about(dropped.name):
            text = _read(dropped.path) if dropped.path else _pasted(dropped.text)
        for reader in dropped.readers:
            if (content := reader.read(dropped, text, progress)) is not None:
                return reader, content
        with about(dropped.name):
            raise refusal("refused.unknown")

    def done(self, state: State, result: tuple[FileReader, Any]) -> State:
        reader, content = result
        state = choices.close_guide(choices.restore_search(state)).without_request(Dropped)
        return reader.show(state, content) if reader.show else state

    def failed(self, state: State, cause: Message) -> State:
        return notify(state.without_request(Dropped), cause)


def _read(path: str) -> str:
    data = read_bytes(path, LARGEST_OPENED_FILE)
    refuse_other_formats(data)
    return decode(data)


def _pasted(text: str) -> str:
    if len(text) > LARGEST_OPENED_FILE:
        raise BadInput("file.too_large", limit=byte_size(LARGEST_OPENED_FILE))
    return text.replace("\r\n", "\n").replace("\r", "\n")


def drop(state: State, path: str, text: str = "") -> State:
    return _drop(state, [path], text)


def drop_together(state: State, paths: Sequence[str]) -> State:
    """Open the last of these files, unless a feature takes them by their names."""
    return _drop(state, paths, "") if paths else state


def _drop(state: State, paths: Sequence[str], text: str) -> State:
    dialog = all_dialogs().get(state.screen.dialog)
    if dialog and dialog.take_files and all(paths):
        return dialog.take_files(notify(state), paths)
    state = display.close_dialog(playback.pause(state)).with_screen(blank=False, notice=())
    if taken := next(filter(None, (e.take_drop(state, paths) for e in window_hooks())), None):
        return taken
    readers = [reader for each in window_hooks() for reader in each.file_readers()]
    readers.sort(key=lambda each: each.rank)
    ours = choices.with_our_search(choices.restore_search(state)).search
    problem = Problem(ours.algorithm, ours.puzzle)
    dropped = Dropped(tuple(readers), paths[-1], text, problem, state.mode.name, ours.first_only)
    return state.with_request(dropped)
