"""The things that a person can be doing, each with the data that only it needs."""

from dataclasses import dataclass
from enum import IntEnum, StrEnum
from typing import ClassVar, NamedTuple

from nqueens_viz.answers.marking import Report
from nqueens_viz.coursework.record import Attempt
from nqueens_viz.language.catalogue import Message
from nqueens_viz.moments.moment import Rules
from nqueens_viz.moments.names import ModeName
from nqueens_viz.search.events import Square
from nqueens_viz.state.mode import Mode


class Tool(StrEnum):
    QUEEN = "queen"
    BLOCK = "block"
    PIN = "pin"
    COST = "cost"


class SlipKind(StrEnum):
    ATTACKED = "attacked"
    ORDER = "order"
    UNTESTED = "untested"
    HEAD = "head"
    VERDICT = "verdict"
    BOUND = "bound"
    STOP = "stop"
    TURN = "turn"


class Hint(IntEnum):
    """The levels of hint. Each press gives the next one."""

    RULE = 1
    PICTURE = 2
    ANSWER = 3


@dataclass(frozen=True)
class Watch(Mode):
    name: ClassVar[str] = ModeName.WATCH


@dataclass(frozen=True)
class Compare(Mode):
    name: ClassVar[str] = ModeName.COMPARE


class Slip(NamedTuple):
    """A wrong move in practice."""

    kind: SlipKind
    step: int  # the step on screen when it was made
    why: Message
    square: Square | None = None  # the one that the explanation is about
    attacker: int | None = None
    detail: Message | None = None  # the sum that explains the bound


@dataclass(frozen=True)
class Practice(Mode):
    name: ClassVar[str] = ModeName.PRACTICE
    steps: tuple[int, ...]  # where it began, and where each right move led
    rules: Rules = Rules()
    cursor: Square | None = None  # shown once an arrow key is pressed
    pick: int | None = None  # the keyboard's choice among the live nodes on offer
    hints: int = 0  # how many were given for this question
    was_shown: bool = False  # whether the program made the last move for the student
    slips: tuple[Slip, ...] = ()
    feedback: Slip | None = None  # the last move, if it was wrong
    reviewing: Slip | None = None
    helped: int = 0  # how many hints were given and moves shown
    typed: str = ""  # the digits of a bound typed so far
    attempt: Attempt | None = None  # the exercise or task; None in free practice
    shows_ladder: bool = False  # show the exercise list, until one is chosen or a move is made

    @property
    def stage(self) -> int:
        """Return how many questions are answered at this step, since a step can have several."""
        return self.steps.count(self.steps[-1]) - 1


@dataclass(frozen=True)
class Editing(Mode):
    name: ClassVar[str] = ModeName.BOARD
    tool: Tool = Tool.QUEEN
    cursor: Square | None = None
    is_typing: bool = False  # whether the next digit adds to the cost at the cursor
    asked: bool = False  # whether the user asked if the position can be completed
    carried: tuple[Square, Square] | None = None  # a dragged queen, and the square she is over
    example: int = 0  # the completion drawn, counting from 1


@dataclass(frozen=True)
class Marking(Mode):
    """The mode that shows a dropped list of answers, one mistake at a time."""

    name: ClassVar[str] = ModeName.MARKING
    report: Report
    index: int = 0
