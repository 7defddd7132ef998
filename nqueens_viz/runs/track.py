"""The interface to anything that Play, Step and the slider can move along."""

from abc import ABC, abstractmethod


class Track(ABC):
    """A series of positions from 0 to `last`. Background work raises `last` until `is_complete`."""

    last: int
    is_complete: bool
    is_cut_short = False
    most_solutions: int
    stride = 1.0  # the mean number of positions that one `move` covers

    @abstractmethod
    def is_solution(self, position: int) -> bool: ...

    @abstractmethod
    def solution(self, number: int) -> int | None:
        """Return the position of solution `number`, counting from 1, or None."""

    @abstractmethod
    def next_solution(self, position: int) -> int | None: ...

    def move(self, position: int, direction: int) -> int:
        return self.clamp(position + direction)

    def clamp(self, position: int) -> int:
        return min(max(position, 0), self.last)

    def is_end(self, position: int) -> bool:
        return self.is_complete and position == self.last
