"""The things that a person can be doing, each with the data that only it needs."""

from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from nqueens_viz.answers.marking import Report
from nqueens_viz.language.catalogue import Message
from nqueens_viz.search.events import Square

TOOLS = ("queen", "block", "pin")


@dataclass(frozen=True)
class Watch:
    name: ClassVar[str] = "watch"


@dataclass(frozen=True)
class Compare:
    name: ClassVar[str] = "compare"


class Slip(NamedTuple):
    """A wrong move in practice."""

    kind: str
    step: int  # the step on screen when it was made
    why: Message
    square: Square | None = None  # the one that the explanation is about
    attacker: int | None = None


@dataclass(frozen=True)
class Practice:
    name: ClassVar[str] = "practice"
    steps: tuple[int, ...]  # where it began, and where each right move led
    every_test: bool = False
    to_first: bool = True
    cursor: Square | None = None  # shown once an arrow key is pressed
    pick: int | None = None  # the same, among the live nodes on offer
    hinted: bool = False
    slips: tuple[Slip, ...] = ()
    feedback: Slip | None = None  # the last move, if it was wrong
    reviewing: Slip | None = None
    helped: int = 0  # hints and moves shown


@dataclass(frozen=True)
class Editing:
    name: ClassVar[str] = "board"
    tool: str = "queen"
    cursor: Square | None = None
    asked: bool = False  # whether it can be completed
    example: int = 0  # the completion drawn, counting from 1


@dataclass(frozen=True)
class Marking:
    """A dropped list of answers, a mistake at a time."""

    name: ClassVar[str] = "marking"
    report: Report
    index: int = 0


Mode = Watch | Compare | Practice | Editing | Marking
