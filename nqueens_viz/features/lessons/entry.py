"""A text that is being typed, with its caret."""

import unicodedata
from typing import NamedTuple

LONGEST_ENTRY = 5000


class Entry(NamedTuple):
    text: str = ""
    caret: int = 0
    is_selected: bool = False  # all of it; there is no other selection

    @staticmethod
    def of(text: str) -> "Entry":
        return Entry(text, len(text))

    def typed(self, text: str) -> "Entry":
        if self.is_selected:
            return Entry().typed(text)
        text = "\n".join(text.replace("\t", " ").splitlines()) if text != "\n" else text
        text = "".join(
            each for each in text if unicodedata.category(each) not in ("Cc", "Cs") or each == "\n"
        )
        text = text[: LONGEST_ENTRY - len(self.text)]
        before, after = self.text[: self.caret], self.text[self.caret :]
        return Entry(before + text + after, self.caret + len(text))

    def rubbed_out(self, direction: int) -> "Entry":
        """Delete the selection, or the character before (-1) or after (1) the caret."""
        if self.is_selected:
            return Entry()
        start, end = sorted((self.caret, self.at(self.caret + direction).caret))
        return Entry(self.text[:start] + self.text[end:], start)

    def at(self, caret: int) -> "Entry":
        return Entry(self.text, min(max(caret, 0), len(self.text)))

    def moved(self, by: int) -> "Entry":
        return self.at(self.caret + by)

    def at_line_end(self, direction: int) -> "Entry":
        if direction < 0:
            return self.at(self.text.rfind("\n", 0, self.caret) + 1)
        return self.at((self.text + "\n").find("\n", self.caret))

    def selected(self) -> "Entry":
        return self._replace(is_selected=True)
