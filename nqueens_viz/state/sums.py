"""A node's bound as a sum in words, for the sentence and for explaining a mistake."""

from nqueens_viz.language.catalogue import Message, message
from nqueens_viz.search.events import Queens
from nqueens_viz.search.puzzle import Puzzle

MOST_TERMS = 7


def beats(puzzle: Puzzle, bound: int, best: int) -> bool:
    return bound > best if puzzle.maximize else bound < best


def bound_sum(puzzle: Puzzle, queens: Queens, best: int | None) -> Message:
    """Describe a node's bound as a sum.
    For example: paid 9, and at least 2 + 3 + 1 to come: 15, no better than the best, 15.
    """
    terms, goal = (
        [cost for _, cost in puzzle.best_squares(queens)],
        "most" if puzzle.maximize else "least",
    )
    to_come = " + ".join(f"{each:,}" for each in terms)
    if len(terms) > MOST_TERMS or len(to_come) > 4 * MOST_TERMS:
        to_come = f"{sum(terms):,}"
    bound = puzzle.bound(queens)
    total = message(f"sum.{goal}", paid=puzzle.paid(queens), to_come=to_come, bound=bound)
    if not terms:
        total = message(f"sum.full_{goal}", paid=bound)
    if best is None:
        return message("sum.alone", total=total)
    is_better = beats(puzzle, bound, best)
    return message("sum.better" if is_better else "sum.no_better", total=total, best=best)
