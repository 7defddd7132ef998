"""Where a student's trace first parts from the search."""

from dataclasses import replace
from itertools import islice, product
from typing import NamedTuple

from nqueens_viz.features.check.answers.form import Answer
from nqueens_viz.features.check.answers.pieces import Piece
from nqueens_viz.features.check.answers.traces import Trace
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
    doubt: Piece | None = None  # a line that was not understood, and may hold what is wanted


class Portion(NamedTuple):
    """The part of a search that was asked for."""

    start: int = 1  # a step
    most_nodes: int | None = None


WHOLE = Portion()


def first_difference(
    trace: Trace,
    problem: Problem,
    first_only: bool,
    progress: Progress = ignore_progress,
    portion: Portion = WHOLE,
) -> Difference:
    """Return where a trace first differs from our search, which runs only as far as the trace."""
    nodes = trace.nodes(progress)
    matched = agreed = step = solutions = 0
    start = _start_of_row(problem, portion.start) if trace.is_of_expansions else portion.start
    for step, event in enumerate(problem.search.search(problem.puzzle), start=1):
        if event.kind is Kind.SOLUTION and step >= start:
            solutions += 1
            if first_only:
                break
        if event.kind is Kind.PLACE and step < start:
            agreed = step
        elif event.kind is Kind.PLACE:
            given, wanted = next(nodes, None), event.queens
            if not given or given.columns != wanted:
                doubt = trace.doubt(wanted, given)
                return Difference(matched, agreed, given, wanted, step, solutions == 1, doubt)
            matched, agreed = matched + 1, step
            if matched == portion.most_nodes:
                return Difference(matched, agreed, wanted_step=step)
        if not step % 10_000:
            progress(0)
    extra = next(nodes, None)
    if extra and _is_figure(extra.text, solutions, trace.n) and not next(nodes, None):
        extra = None
    return Difference(matched, agreed, extra, None, step)


def _start_of_row(problem: Problem, step: int) -> int:
    """Return the step at which an expansion starts, since a table gives an expansion whole."""
    events = enumerate(islice(problem.search.search(problem.puzzle), step), start=1)
    return max((at for at, event in events if event.kind is Kind.EXPAND), default=1)


def _is_figure(text: str, solutions: int, n: int) -> bool:
    """Return whether a last number is a count: it is the total, or cannot be a row of columns."""
    is_beyond = text.isdecimal() and len(text) < 12 and int(text) > n
    return text == str(solutions) or (is_beyond and not all(0 < int(digit) <= n for digit in text))


def search_that_fits(
    trace: Trace, problem: Problem, first_only: bool, progress: Progress, portion: Portion
) -> Problem | None:
    """Return one of our searches, in any order of columns, whose whole trace this is, or None."""
    for name, order in product((problem.algorithm, *ALGORITHMS), ORDERS):
        other = Problem(name, replace(problem.puzzle, order=order))
        found = first_difference(trace, other, first_only, progress, portion)
        if not (found.given or found.wanted):
            return other
    return None
