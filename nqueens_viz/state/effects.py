"""What an action can ask of the world outside. The window's loop carries these out."""

from dataclasses import dataclass

from nqueens_viz.search.puzzle import Puzzle


@dataclass(frozen=True)
class Quit:
    pass


@dataclass(frozen=True)
class Copy:
    text: str


@dataclass(frozen=True)
class Paste:
    pass


@dataclass(frozen=True)
class Remember:
    name: str
    value: object


@dataclass(frozen=True)
class SaveBoard:
    puzzle: Puzzle
    has_free_queens: bool  # a board file cannot hold them, and the person is told so


Effect = Quit | Copy | Paste | Remember | SaveBoard
