"""Figures for whole runs, slow enough to be worked out in the background."""

from typing import NamedTuple

from nqueens_viz.runs.algorithms import ALGORITHMS
from nqueens_viz.runs.counted.counting import Progress, count
from nqueens_viz.search.book_numbers import unpruned_size
from nqueens_viz.search.dfs import dfs
from nqueens_viz.search.events import Kind
from nqueens_viz.search.puzzle import Puzzle
from nqueens_viz.search.square_tests import SQUARE_TESTS

LARGEST_WITH_READS = 10  # every test of the run is really made, three ways


class Growth(NamedTuple):
    """The plain puzzle of one size. Each pair has a figure for each algorithm."""

    n: int
    solutions: int
    tests: int
    nodes: int
    full_tree: int
    permutation_tree: int
    tests_to_first: tuple[int | None, ...]
    peaks: tuple[int, ...]


def growth(n: int, progress: Progress) -> Growth:
    census = count(Puzzle(n), progress)
    lines = [algorithm(census) for algorithm in ALGORITHMS.values()]
    return Growth(
        n,
        census.solutions,
        census.tests,
        sum(census.levels),
        unpruned_size(Puzzle(n)),
        unpruned_size(Puzzle(n, tree="permutation")),
        tuple(
            line.first_solution_step and line.at(line.first_solution_step).tested for line in lines
        ),
        tuple(line.peak for line in lines),
    )


def total_reads(puzzle: Puzzle, progress: Progress) -> dict[str, int]:
    """The cells that each way of testing reads. A blocked square is refused with no read."""
    totals = dict.fromkeys(SQUARE_TESTS, 0)
    for kind, queens, _, attacker in dfs(puzzle):
        if kind is Kind.PLACE:
            progress((queens[0] - 1) / puzzle.n)
        if kind is Kind.PLACE or attacker:
            for name, test in SQUARE_TESTS.items():
                totals[name] += len(test(puzzle.n, queens[:-1], queens[-1]).reads)
    return totals
