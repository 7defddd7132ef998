"""The files in what a class handed in: folders, zips, and zips inside those. None is unpacked."""

import io
import os
import re
import zipfile
import zlib
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO, NamedTuple

from nqueens_viz.files.text_files import decode
from nqueens_viz.language.catalogue import BadInput, Message, message
from nqueens_viz.language.notation import byte_size

LARGEST_FILE = 10_000_000  # bytes
DEEPEST = 3  # zips, one inside another
# These are never opened, so a class's photos cost no time and count against no limit.
NOT_TEXT = re.compile(r".*\.(pdf|jpe?g|png|gif|heic|webp|bmp|docx?|pptx?|mp4|mov|rar|7z)", re.I)
_LITTER = re.compile(r"\..*|~\$.*|__MACOSX|__pycache__|desktop\.ini|thumbs\.db", re.I)
_UTF_8_NAME, _ENCRYPTED = 0x800, 0x1  # flags of a zip's entry
_BROKEN = (zipfile.BadZipFile, zlib.error, EOFError, OSError, ValueError, NotImplementedError)


class Limits(NamedTuple):
    files: int
    size: int  # bytes, unpacked


OUTER_ZIP = Limits(20_000, 1_000_000_000)  # this counts the contents of nested zips too
INNER_ZIP = Limits(1000, 50_000_000)  # lower, so that one student's zip cannot stop the class's


class Submitted(NamedTuple):
    path: Path  # on disk: the file itself, or the outermost zip that holds it
    inside: tuple[str, ...]  # the rest of the way, through zips
    content: bytes | Message  # a Message says why it was not read
    crc: int | None = None  # of an entry in a zip

    def checksum(self) -> int:
        """Return the CRC-32 that a zip gives the file, so that unpacking does not change it."""
        if self.crc is not None:
            return self.crc
        try:
            return zlib.crc32(self.path.read_bytes())
        except OSError:
            return 0

    @property
    def parts(self) -> tuple[str, ...]:
        return *(_readable(os.fsencode(each)) for each in self.path.parts), *self.inside

    @property
    def where(self) -> str:
        return str(PurePosixPath(_readable(os.fsencode(self.path.as_posix())), *self.inside))


def submitted(work: Path, is_wanted: Callable[[Path], bool]) -> Iterator[Submitted]:
    """Yield every file at or beneath a path. An unreadable one holds the reason as its content."""
    try:
        if work.is_dir():
            for each in sorted(work.iterdir()):
                is_loop = each.is_symlink() and each.is_dir()
                if is_wanted(each) and not is_loop and not _LITTER.fullmatch(each.name):
                    yield from submitted(each, is_wanted)
        elif not work.is_file():
            yield Submitted(work, (), message("file.missing"))
        elif is_zip(work.name):
            with work.open("rb") as file:
                yield from _Unzipping(work).files(file, (), None, depth=1)
        else:
            content = _content(work.name, work.stat().st_size, lambda: work.open("rb"))
            yield Submitted(work, (), content)
    except OSError as error:
        yield Submitted(work, (), message("file.unreadable", cause=error.strerror or str(error)))


class _Unzipping:
    """One zip on disk, and how much has come out of it so far."""

    def __init__(self, path: Path) -> None:
        self._path, self._files, self._size = path, 0, 0

    def files(
        self, file: IO[bytes], inside: tuple[str, ...], crc: int | None, depth: int
    ) -> Iterator[Submitted]:
        try:
            archive = zipfile.ZipFile(file)
        except _BROKEN:
            yield Submitted(self._path, inside, message("zip.broken"), crc)
            return
        listed = [(_parts(entry), entry) for entry in archive.infolist()]
        entries = [(parts, entry) for parts, entry in listed if parts]
        size = sum(
            each.file_size for parts, each in entries if _is_opened(parts[-1], each.file_size)
        )
        if excess := _excess(len(entries), size, INNER_ZIP if inside else OUTER_ZIP):
            yield Submitted(self._path, inside, excess, crc)
            return
        self._files += len(entries)
        self._size += size
        if excess := _excess(self._files, self._size, OUTER_ZIP):
            raise BadInput("bad.at", where=str(self._path), cause=excess)
        for parts, entry in sorted(entries, key=lambda each: each[0]):
            within = (*inside, *parts)
            content = _unzipped(archive, entry, parts[-1])
            if isinstance(content, Message) or not is_zip(parts[-1]):
                yield Submitted(self._path, within, content, entry.CRC)
            elif depth == DEEPEST:
                yield Submitted(
                    self._path, within, message("zip.too_deep", most=DEEPEST), entry.CRC
                )
            else:
                yield from self.files(io.BytesIO(content), within, entry.CRC, depth + 1)


def _parts(entry: zipfile.ZipInfo) -> tuple[str, ...]:
    """Return the parts of an entry's path, or none for a folder or a hidden or system file."""
    name = entry.orig_filename
    if not entry.flag_bits & _UTF_8_NAME:  # Windows writes GBK, and a Mac UTF-8, without saying so
        name = _readable(name.encode("cp437"))
    parts = re.split(r"[/\\]", name)
    named = tuple(each for each in parts if each.strip("."))
    return named if parts[-1] and not any(map(_LITTER.fullmatch, named)) else ()


def _readable(name: bytes) -> str:
    try:
        return name.decode() if name.isascii() else decode(name)
    except BadInput:
        return name.decode(errors="backslashreplace")


def _excess(files: int, size: int, limits: Limits) -> Message | None:
    if files > limits.files:
        return message("zip.too_many", most=limits.files)
    if size > limits.size:
        return message("zip.too_large", limit=byte_size(limits.size))
    return None


def _unzipped(archive: zipfile.ZipFile, entry: zipfile.ZipInfo, name: str) -> bytes | Message:
    if entry.flag_bits & _ENCRYPTED:
        return message("zip.locked")
    # zipfile puts no bound on what the other methods unpack at a time.
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        return message("zip.method")
    try:
        return _content(name, entry.file_size, partial(archive.open, entry))
    except _BROKEN:
        return message("zip.broken")


def _content(name: str, size: int, opened: Callable[[], IO[bytes]]) -> bytes | Message:
    if NOT_TEXT.fullmatch(name):
        return message("work.not_text")
    if not _is_opened(name, size):
        return message("file.too_large", limit=byte_size(_largest(name)))
    with opened() as file:
        return file.read(size + 1)  # read to the end, where zipfile checks the checksum


def _is_opened(name: str, size: int) -> bool:
    return size <= _largest(name) and not NOT_TEXT.fullmatch(name)


def _largest(name: str) -> int:
    return INNER_ZIP.size if is_zip(name) else LARGEST_FILE


def is_zip(name: str) -> bool:
    return name.lower().endswith(".zip")
