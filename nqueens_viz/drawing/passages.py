"""A slide's words before they are broken into lines, for a program that sets its own type."""

from enum import StrEnum
from typing import NamedTuple

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.fonts import Font
from nqueens_viz.drawing.shapes import Color


class Role(StrEnum):
    TITLE = "title"  # of a title page
    SUBTITLE = "subtitle"
    CAPTION = "caption"
    POINTS = "points"  # one to a line; its box is their card
    QUESTION = "question"
    ANSWER = "answer"
    COUNT = "count"  # of the stops
    FOOTNOTE = "footnote"


class Passage(NamedTuple):
    role: Role
    text: str
    box: Box
    font: Font
    color: Color
    margin: float = 0  # at each side, inside the box
    gap: float = 0  # between its paragraphs
