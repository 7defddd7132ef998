"""Long sequences, kept small and out of the garbage collector's way. A node is held as bytes."""

from abc import abstractmethod
from array import array
from collections.abc import Iterator, Sequence
from typing import TypeVar, overload

from nqueens_viz.features.student_program.running.found import Placement
from nqueens_viz.search.events import Event, Kind
from nqueens_viz.search.puzzle import attack_on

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


class Placings(Packed[Placement]):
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
