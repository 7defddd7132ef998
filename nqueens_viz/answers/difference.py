"""Where a student's trace first parts from the search."""

from dataclasses import replace
from itertools import product
from typing import NamedTuple

from nqueens_viz.answers.form import Answer
from nqueens_viz.answers.traces import Trace
from nqueens_viz.runs.algorithms import ALGORITHMS
from nqueens_viz.runs.cache import Problem
from nqueens_viz.runs.progress import Progress, ignore_progress
from nqueens_viz.search.events import Kind, Queens
from nqueens_viz.search.puzzle import ORDERS


class Difference(NamedTuple):
    """Where a trace parts from the search. With neither `given` nor `wanted`, it never does."""

    matched: int  # nodes
    agreed_step: int  # at which the last of them was placed
    given: Answer | None = None
    wanted: Queens | None = None
    wanted_step: int = 0  # or the last, if the search is over
    ends_at_solution: bool = False


def first_difference(
    trace: Trace, problem: Problem, first_only: bool, progress: Progress = ignore_progress
) -> Difference:
    """The generator runs only as far as the trace does."""
    nodes, matched, agreed, step, solutions = trace.nodes(progress), 0, 0, 0, 0
    for step, event in enumerate(problem.search.search(problem.puzzle), start=1):
        if event.kind is Kind.SOLUTION:
            solutions += 1
            if first_only:
                break
        if event.kind is Kind.PLACE:
            given = next(nodes, None)
            if not given or given.columns != event.queens:
                return Difference(matched, agreed, given, event.queens, step, solutions == 1)
            matched, agreed = matched + 1, step
        if not step % 10_000:
            progress(0)
    extra = next(nodes, None)
    if extra and extra.text == str(solutions) and not next(nodes, None):
        extra = None  # the total
    return Difference(matched, agreed, extra, None, step)


def search_that_fits(
    trace: Trace, problem: Problem, first_only: bool, progress: Progress = ignore_progress
) -> Problem | None:
    """One of ours, in any order of columns, of which this is the whole trace."""
    for name, order in product((problem.algorithm, *ALGORITHMS), ORDERS):
        other = Problem(name, replace(problem.puzzle, order=order))
        found = first_difference(trace, other, first_only, progress)
        if not (found.given or found.wanted):
            return other
    return None
