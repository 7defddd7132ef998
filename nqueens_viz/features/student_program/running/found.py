"""The result of watching a program, with its long sequences packed into bytes."""

from abc import abstractmethod
from array import array
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeVar, overload

from nqueens_viz.language.catalogue import Message
from nqueens_viz.search.events import Event, Kind, Queens
from nqueens_viz.search.puzzle import attack_on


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
    no_tree: Message | None = None  # why there are no placements
    is_cut: bool = False  # the program made more placements than these
    sizes: tuple[int, ...] = ()  # of all the boards that it searched


Item = TypeVar("Item")


class Packed(Sequence[Item]):
    def __init__(self) -> None:
        self.nodes: list[bytes] = []
        self.lines, self.printed = array("I"), array("I")

    @abstractmethod
    def item(self, at: int) -> Item: ...

    def __len__(self) -> int:
        return len(self.nodes)

    def __iter__(self) -> Iterator[Item]:
        return map(self.item, range(len(self)))

    @overload
    def __getitem__(self, at: int) -> Item: ...
    @overload
    def __getitem__(self, at: slice) -> list[Item]: ...
    def __getitem__(self, at: int | slice) -> Item | list[Item]:
        if isinstance(at, slice):
            return [self.item(each) for each in range(len(self))[at]]
        return self.item(at)


class Placements(Packed[Placement]):
    def add(self, node: bytes, line: int, printed: int) -> None:
        self.nodes.append(node)
        self.lines.append(line)
        self.printed.append(printed)

    def keep_first(self, count: int) -> None:
        del self.nodes[count:], self.lines[count:], self.printed[count:]

    def item(self, at: int) -> Placement:
        return Placement(tuple(self.nodes[at]), self.lines[at], self.printed[at])


class Events(Packed[Event]):
    def __init__(self) -> None:
        super().__init__()
        self.kinds: list[Kind] = []

    def add(self, kind: Kind, node: bytes, line: int, printed: int) -> None:
        self.kinds.append(kind)
        self.nodes.append(node)
        self.lines.append(line)
        self.printed.append(printed)

    def item(self, at: int) -> Event:
        kind, queens = self.kinds[at], tuple(self.nodes[at])
        if kind is Kind.REJECT and (conflict := attack_on(queens[:-1], queens[-1])):
            return Event(kind, queens, *conflict)
        return Event(kind, queens)
