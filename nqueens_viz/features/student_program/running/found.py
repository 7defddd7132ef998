"""What came of watching a program."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from nqueens_viz.language.catalogue import Message
from nqueens_viz.search.events import Queens


class Placement(NamedTuple):
    queens: Queens  # columns from 1, already turned if the program fills by columns
    line: int  # of the source, from 1
    printed: int  # characters of output written before it


class EarlyStop(NamedTuple):
    cause: Message  # a whole sentence, which names the line when it is known
    line: int | None


class Halt(NamedTuple):
    """Why the program itself did not run to its end."""

    kind: str  # as in `causes.py`
    cause: Message
    line: int | None
    error: str  # the name of the exception, if there was one


@dataclass(frozen=True, eq=False)
class Found:
    n: int | None  # None if no search was found
    placements: Sequence[Placement]  # in the program's order, attacked and repeated ones included
    line: int | None  # the line that was read
    how: Message | None  # how it was read
    lines: tuple[int, ...]  # the lines that give some search, best first
    output: str  # standard output and standard error, capped
    stop: EarlyStop | None  # why this is not the whole of a search
    is_over: bool  # the program ran to its own end
    question: str | None  # its prompt, if it read past the input given
    lacks_arguments: bool = False  # it reads its command line, and made no search without one
    lacks_n: bool = False  # it is a LeetCode class, and the question is which N to call it with
    ended_at_window: bool = False  # it is over, but may have drawn its answer, or had more to do
    notes: tuple[Message, ...] = ()  # on how it was run
    halt: Halt | None = None
    no_tree: Message | None = None  # why there are no placings
    is_cut: bool = False  # it made more placings than these
    sizes: tuple[int, ...] = ()  # of all the boards that it searched
