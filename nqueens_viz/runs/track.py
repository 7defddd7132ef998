"""What the transport needs of anything that it moves along."""

from abc import ABC, abstractmethod


class Track(ABC):
    """Positions run from 0 to `last`. Until `is_complete`, background work will move `last` on."""

    last: int
    is_complete: bool
    is_cut_short = False
    most_solutions: int
    stride = 1.0  # the mean length of a move

    @abstractmethod
    def is_solution(self, position: int) -> bool: ...

    @abstractmethod
    def solution(self, number: int) -> int | None:
        """Where it is reported, counting from 1."""

    @abstractmethod
    def next_solution(self, position: int) -> int | None: ...

    def move(self, position: int, direction: int) -> int:
        return self.clamp(position + direction)

    def clamp(self, position: int) -> int:
        return min(max(position, 0), self.last)

    def is_end(self, position: int) -> bool:
        return self.is_complete and position == self.last
