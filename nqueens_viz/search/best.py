"""The best solution so far, which is what a bound is held against."""

from nqueens_viz.search.events import Conflict, Queens, Reason
from nqueens_viz.search.puzzle import Puzzle


class Best:
    """Without costs there is no best, and so it never cuts."""

    def __init__(self, puzzle: Puzzle) -> None:
        self._puzzle = puzzle
        self._priority: int | None = None

    def keep(self, solution: Queens) -> Queens:
        if self._puzzle.costs:
            self._priority = self._puzzle.priority(solution)
        return solution

    def cuts(self, queens: Queens) -> Conflict | None:
        """A node is hopeless unless its bound beats the best. A tie cannot improve on it."""
        if self._priority is not None and self._puzzle.priority(queens) >= self._priority:
            return Conflict(Reason.BOUND, None)
        return None
