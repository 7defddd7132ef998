"""What the page's scripts do for us."""

from typing import Protocol


class Browser(Protocol):
    def measure(self, text: str, face: str, size: float) -> float: ...

    def paint(self, frame: str) -> None: ...

    def show(self, title: str, language: str, sentence: str, notice: str, is_busy: bool) -> None:
        """For the browser's tab, and for a screen reader, which waits while it is busy."""

    def fill(self, is_fullscreen: bool) -> None: ...

    def copy(self, text: str, html: str) -> None: ...

    def paste(self) -> None: ...

    def choose(self) -> None: ...

    def remember(self, settings: str) -> None: ...

    def attempts(self) -> str:
        """JSON: the text of each that any tab has kept, by its name."""

    def keep(self, name: str, attempt: str) -> None: ...

    def keep_place(self, place: str) -> None:
        """Keep it with this tab alone, and hand it back after a reload."""

    def ask(self, prompt: str, typed: str) -> str: ...

    def save(self, name: str, data: bytes) -> None: ...

    def photograph(self, name: str, frame: str) -> None:
        """Save a picture as a PNG."""

    def duplicate(self, name: str, lessons: str) -> None:
        """Save the page itself, with other lessons inside."""

    def start(self, worker: int, job: bytes, needs_files: bool) -> None: ...

    def stop(self, worker: int) -> None: ...
