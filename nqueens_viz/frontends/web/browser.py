"""The interface to the browser, which the page's scripts implement."""

from typing import Protocol


class Browser(Protocol):
    def measure(self, text: str, face: str, size: float) -> float: ...

    def paint(self, frame: str) -> None: ...

    def show(self, title: str, language: str, sentence: str, notice: str, is_busy: bool) -> None:
        """Update the tab's title and the screen reader's text. The reader waits while `is_busy`."""

    def fill(self, is_fullscreen: bool) -> None: ...

    def copy(self, text: str, html: str) -> None: ...

    def paste(self) -> None: ...

    def choose(self) -> None: ...

    def remember(self, settings: str) -> None: ...

    def attempts(self) -> str:
        """Return JSON that maps the name of each attempt stored by any tab to its text."""

    def keep(self, name: str, attempt: str) -> None: ...

    def keep_place(self, place: str) -> None:
        """Store the open exercise or slide for this tab alone, to hand back after a reload."""

    def ask(self, prompt: str, typed: str) -> str: ...

    def save(self, name: str, data: bytes) -> None: ...

    def photograph(self, name: str, frame: str) -> None:
        """Save a picture as a PNG."""

    def duplicate(self, name: str, lessons: str) -> None:
        """Save the page itself, with other lessons inside."""

    def start(self, worker: int, job: bytes, needs_files: bool) -> None: ...

    def stop(self, worker: int) -> None: ...
