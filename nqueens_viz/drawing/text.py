"""Fitting text to a width: wrapping English at spaces, and Chinese between characters."""

import re
from bisect import bisect_right
from collections.abc import Iterator

from nqueens_viz.drawing.fonts import Font, Measure

ELLIPSIS = "…"
_WIDE = "\u2e80-\u9fff\uff00-\uffef"
_CLOSING = "，。、；：？！）”》"
# Matches a piece of text to keep on one line. Closing punctuation stays with what it closes.
_PIECE = re.compile(rf"[（“《]*(?:[{_WIDE}]|[^ {_WIDE}“]+)[{_CLOSING}]* *|.", re.S)
_CONTROL = re.compile("[\x00-\x1f]")
_SURROGATE = re.compile("[\ud800-\udfff]")
_GLUE = "\xa0"
_OPERATOR = "[=≠<>≤≥≈+−×·/→∈-]"
# Matches the parts of a formula: an operator with its spaces, or brackets that hold no word.
_IN_FORMULA = re.compile(
    rf" {_OPERATOR} |[(\[⌊⌈](?:(?![^\W\d_]{{4}})[^()\[\]⌊⌋⌈⌉{_WIDE}]){{1,80}}[)\]⌋⌉]"
)


def wrap(text: str, font: Font, width: float, measure: Measure) -> list[str]:
    if measure(text, font) <= width:
        return [text]
    lines = [""]
    for piece in _pieces(text, font, width, measure):
        if lines[-1].strip() and measure((lines[-1] + piece).rstrip(), font) > width:
            lines.append("")
        lines[-1] += piece
    return [line.rstrip() for line in lines]


def _pieces(text: str, font: Font, width: float, measure: Measure) -> Iterator[str]:
    for piece in _PIECE.findall(text):
        if measure(piece.rstrip(), font) <= width:
            yield piece
        elif _GLUE in piece:
            yield from _pieces(piece.replace(_GLUE, " "), font, width, measure)
        else:
            yield from piece


def with_formulas_glued(text: str) -> str:
    """Return the text with the spaces inside formulas made non-breaking."""
    return _IN_FORMULA.sub(lambda formula: formula[0].replace(" ", _GLUE), text)


def wrap_prose(text: str, font: Font, width: float, measure: Measure) -> list[str]:
    """Wrap the text, keeping its line breaks. A formula is split only if no line can hold it."""
    return [
        line.replace(_GLUE, " ")
        for paragraph in with_formulas_glued(text).splitlines()
        for line in wrap(printable(paragraph), font, width, measure)
    ]


def shorten(text: str, font: Font, width: float, measure: Measure, keep_end: bool = False) -> str:
    if measure(text, font) <= width:
        return text

    def cut(length: int) -> str:
        if keep_end:
            return ELLIPSIS + text[len(text) - length :]
        return text[:length] + ELLIPSIS

    fitting = bisect_right(range(len(text)), width, key=lambda length: measure(cut(length), font))
    return cut(fitting - 1) if fitting else ""


def printable(text: str) -> str:
    """Replace control characters and surrogates, which font calls refuse.

    File names and captions can contain them.
    """
    if text.isprintable():
        return text
    return _SURROGATE.sub("?", _CONTROL.sub(" ", text))
