"""A slide's text before line breaking, for exports to programs that lay text out themselves."""

from enum import StrEnum
from typing import NamedTuple

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.fonts import Font
from nqueens_viz.drawing.shapes import Color


class Role(StrEnum):
    TITLE = "title"  # on a title page
    SUBTITLE = "subtitle"
    CAPTION = "caption"
    POINTS = "points"  # bullet points, one a line; the passage's box is the card behind them
    QUESTION = "question"
    ANSWER = "answer"
    COUNT = "count"  # the slide counter
    FOOTNOTE = "footnote"


class Passage(NamedTuple):
    role: Role
    text: str
    box: Box
    font: Font
    color: Color
    margin: float = 0  # at each side, inside the box
    gap: float = 0  # the space between paragraphs
