"""A table as tabbed text or HTML, for the clipboard. Excel reads either; Word needs the HTML."""

from collections.abc import Sequence
from html import escape

Rows = Sequence[Sequence[str | int | None]]  # the headings come first
CELL = 'align="right" style="font-size: 8pt"'  # at the usual size, ten columns overrun a page


def _text(cell: str | int | None) -> str:
    return "" if cell is None else str(cell)


def as_tabbed_text(rows: Rows) -> str:
    return "".join("\t".join(map(_text, row)) + "\n" for row in rows)


def as_html(rows: Rows) -> str:
    """Return an HTML table in pure ASCII, since programs disagree on the clipboard's encoding."""
    lines = ['<table border="1" cellpadding="3" style="border-collapse: collapse">']
    for index, row in enumerate(rows):
        tag = "td" if index else "th"
        cells = (f"<{tag} {CELL}>{escape(_text(cell))}</{tag}>" for cell in row)
        lines.append(f"<tr>{''.join(cells)}</tr>")
    return "\n".join([*lines, "</table>"]).encode("ascii", "xmlcharrefreplace").decode()
