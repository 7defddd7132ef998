"""What is on screen, as a command line or a lesson's stop describes it."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from nqueens_viz.formats.names import SHOWN_AT_FIRST
from nqueens_viz.search.events import Square
from nqueens_viz.search.puzzle import Puzzle


class Solution(NamedTuple):
    """The step that reports a solution, counting from 1."""

    number: int


Place = int | Solution | Literal["end"]  # a number is a step; in Compare, a test


@dataclass(frozen=True)
class Moment:
    puzzle: Puzzle
    algorithm: str = "dfs"
    mode: str = "watch"
    place: Place = 0
    first_only: bool = False
    shown: frozenset[str] = SHOWN_AT_FIRST  # panels and switches
    square_test: str = "columns"
    queens: frozenset[Square] = frozenset()  # placed freely, in Your board
