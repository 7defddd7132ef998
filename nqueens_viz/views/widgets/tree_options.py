"""What the tree's switches ask for, as far as they apply."""

from typing import NamedTuple

from nqueens_viz.moments.names import Switch
from nqueens_viz.runs.run import Run
from nqueens_viz.search.book_numbers import book_number, unpruned_size
from nqueens_viz.search.events import Queens
from nqueens_viz.state.state import State
from nqueens_viz.views.widgets.costs import largest_sum

LARGEST_NUMBERED = 6
NUMBERINGS = (Switch.BOOK_NUMBERS, Switch.CREATION_NUMBERS)


def numbering(state: State) -> Switch | None:
    if state.puzzle.n > LARGEST_NUMBERED:
        return None
    return next((each for each in NUMBERINGS if state.shows(each)), None)


class Options(NamedTuple):
    crosses: bool = True
    unreached: bool = False
    unpruned: bool = False
    overview: bool = False
    boards: bool = False
    edge_labels: bool = False
    numbering: Switch | None = None  # may also be BOUNDS, to show the bound in each node
    is_close: bool = False  # in a crowded figure, an edge's label is only its value

    @staticmethod
    def of(state: State) -> "Options":
        return Options(
            crosses=state.shows(Switch.REJECTED),
            unreached=state.shows(Switch.UNREACHED) and not state.mode.kind.asks_questions,
            unpruned=state.shows(Switch.UNPRUNED),
            overview=state.shows(Switch.OVERVIEW),
            boards=state.shows(Switch.SMALL_BOARDS),
            edge_labels=state.shows(Switch.EDGE_LABELS),
            numbering=numbering(state) or (Switch.BOUNDS if state.puzzle.costs else None),
        )

    @property
    def draws_unreached(self) -> bool:
        return self.unreached or self.unpruned

    def number(self, run: Run, queens: Queens) -> int:
        """Return the number shown in a node: its bound, its book number, or its place in order of
        creation. In that order the root is 1, and crosses count only if they are drawn.
        """
        if self.numbering is Switch.BOUNDS:
            return run.puzzle.bound(queens)
        if self.numbering is Switch.BOOK_NUMBERS:
            return book_number(run.puzzle, queens)
        made = run.at(run.tree.test_step(queens) or 0) if queens else run.at(0)
        return 1 + (made.tested if self.crosses else made.placed)

    def largest_number(self, run: Run) -> int:
        if self.numbering is Switch.BOUNDS:
            return largest_sum(run.puzzle)
        is_book = self.numbering is Switch.BOOK_NUMBERS
        return unpruned_size(run.puzzle) if is_book else 1 + run.final.tested
