"""The standard streams of a watched program."""

import io
from collections.abc import Callable, Iterator
from typing import Any, Protocol

from nqueens_viz.features.student_program.running.log import Log

MOST_WRITES = 1_000_000  # so that a flood of short lines is stopped as a flood, and soon


class Buffer(Protocol):
    """As an mmap, it raises ValueError at a write that does not fit."""

    def __len__(self) -> int: ...

    def tell(self) -> int: ...

    def write(self, data: bytes, /) -> int: ...


class Output(io.RawIOBase):
    """Writes to a mapped file, so that nothing is lost however the program ends."""

    def __init__(self, number: int, room: Buffer, log: Log, when_full: Callable[[], None]) -> None:
        self.number, self.room, self.log, self.when_full = number, room, log, when_full
        self.name = "<stdout>" if number == 1 else "<stderr>"
        self.writes = 0

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return self.number

    def write(self, data: Any) -> int:
        data = bytes(data)
        self.writes += 1
        if self.writes > MOST_WRITES:
            self.when_full()
        try:
            self.room.write(data)
        except ValueError:
            self.room.write(data[: len(self.room) - self.room.tell()])
            self.when_full()
        self.log.printed += len(data) if data.isascii() else len(data.decode("utf-8", "replace"))
        return len(data)

    def as_text(self) -> io.TextIOWrapper:
        return io.TextIOWrapper(self, "utf-8", "backslashreplace", "\n", write_through=True)


class Input(io.RawIOBase):
    """Gives the typed text a line at a time, and then asks for more."""

    name = "<stdin>"

    def __init__(self, typed: bytes, log: Log, ask: Callable[[int], None]) -> None:
        self.rest, self.is_empty = io.BytesIO(typed), not typed
        self.log = log
        self.ask = ask  # hears where in the output the prompt may start; returns to end the input
        self.prompt_start = 0
        self.is_reading_all = False  # then any input at all is the whole of it

    def readable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 0

    def readinto(self, buffer: Any) -> int:
        line = self.rest.readline(len(buffer))
        if not line and (self.is_empty or not self.is_reading_all):
            self.ask(self.prompt_start)
        self.prompt_start = self.log.printed
        buffer[: len(line)] = line
        return len(line)

    def readall(self) -> bytes:
        if self.is_empty:
            self.ask(self.prompt_start)
        return self.rest.read()

    def every_line(self, readline: Callable[[], Any]) -> Iterator[Any]:
        while line := self._as_part_of_all(readline):
            yield line

    def _as_part_of_all(self, read: Callable[[], Any]) -> Any:
        self.is_reading_all = True
        try:
            return read()
        finally:
            self.is_reading_all = False

    def as_text(self) -> io.TextIOWrapper:
        raw = self

        class Bytes(io.BufferedReader):
            def __iter__(self) -> Iterator[bytes]:
                return raw.every_line(self.readline)

            def read(self, size: int | None = -1, /) -> bytes:
                read = super().read
                return bytes(raw._as_part_of_all(lambda: read(size)))

        class Text(io.TextIOWrapper):
            def __iter__(self) -> Iterator[str]:  # type: ignore[override]
                return raw.every_line(self.readline)

        return Text(Bytes(self), "utf-8")
