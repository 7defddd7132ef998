"""The best solution so far, against which branch and bound compares each node's bound."""

from nqueens_viz.search.events import Conflict, Queens, Reason
from nqueens_viz.search.puzzle import Puzzle


class Best:
    """The best solution's score so far. Without costs there is none, so nothing is cut."""

    def __init__(self, puzzle: Puzzle) -> None:
        self._puzzle = puzzle
        self._priority: int | None = None

    def keep(self, solution: Queens) -> Queens:
        if self._puzzle.costs:
            self._priority = self._puzzle.priority(solution)
        return solution

    def cuts(self, queens: Queens) -> Conflict | None:
        """Return a Conflict if the node's bound cannot beat the best solution. A tie is cut too."""
        if self._priority is not None and self._puzzle.priority(queens) >= self._priority:
            return Conflict(Reason.BOUND, None)
        return None
