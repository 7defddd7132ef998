"""The conversion of HTML from a platform's text box into the lines that the student saw."""

import html
import re
from html.parser import HTMLParser
from itertools import pairwise

from nqueens_viz.language.catalogue import BadInput

_TAG = re.compile(r"</?(?:html|body|p|br|wbr|div|span|pre|code|table|li|b|strong)[ />]", re.I)
_BLOCKS = {"p", "br", "div", "pre", "li", "blockquote", "hr", "h1", "h2", "h3", "h4", "h5", "h6"}
_CELLS = {"td", "th"}
_UNSEEN = {"script", "style", "title"}


def plain_text(text: str) -> str:
    """Return the plain text of a file or cell that may be HTML. Tabs separate a table's cells."""
    if not _TAG.search(text):
        return html.unescape(text)
    page = _Page()
    try:
        page.feed(text)
        page.close()
    except AssertionError:  # how html.parser refuses a marked section
        raise BadInput("work.not_text") from None
    lines = (each.replace("\xa0", " ").strip(" ") for each in "".join(page.pieces).split("\n"))
    # Canvas heads a text entry with its title, whose numbers are no part of the work.
    return "\n".join(each for each in lines if each.strip() not in ("", page.title.strip()))


class _Page(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.pieces: list[str] = []
        self.title, self._unseen = "", ""
        self._cells: list[int] = []  # where each cell of the open row starts, among the pieces

    def handle_starttag(self, tag: str, attrs: object) -> None:
        if tag in _UNSEEN:
            self._unseen = tag
        elif tag in _CELLS:
            self._cells.append(len(self.pieces))
        elif tag == "tr":
            self._end_row()
        elif tag in _BLOCKS:
            self.pieces.append("\n")

    def handle_endtag(self, tag: str) -> None:
        if tag == self._unseen:
            self._unseen = ""
        elif tag in ("tr", "table"):
            self._end_row()
        elif tag in _BLOCKS:
            self.pieces.append("\n")

    def handle_data(self, data: str) -> None:
        if self._unseen == "title":
            self.title += data
        elif not self._unseen:
            self.pieces.append(data)

    def _end_row(self) -> None:
        if starts := self._cells:
            borders = [*starts, len(self.pieces)]
            cells = ["".join(self.pieces[start:end]) for start, end in pairwise(borders)]
            self.pieces[starts[0] :] = ["\t".join(" ".join(each.split()) for each in cells)]
        self._cells = []
        self.pieces.append("\n")
