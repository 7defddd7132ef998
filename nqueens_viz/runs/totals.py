"""Statistics of whole runs, which are slow enough to be computed in the background."""

from typing import NamedTuple

from nqueens_viz.runs.algorithms import USUAL_PAIR
from nqueens_viz.runs.cache import Problem, RunCache
from nqueens_viz.runs.progress import Progress
from nqueens_viz.runs.run import first_solution
from nqueens_viz.search.book_numbers import unpruned_size
from nqueens_viz.search.dfs import dfs
from nqueens_viz.search.events import Kind
from nqueens_viz.search.puzzle import Puzzle
from nqueens_viz.search.square_tests import SQUARE_TESTS

LARGEST_WITH_READS = 10  # the largest N for `total_reads`, which makes every test three ways


class Growth(NamedTuple):
    """The statistics of the plain puzzle of size n. Each tuple is (DFS, BFS)."""

    n: int
    solutions: int
    tests: int
    nodes: int
    full_tree: int
    permutation_tree: int
    tests_to_first: tuple[int | None, ...]
    peaks: tuple[int, ...]


def growth(n: int, progress: Progress) -> Growth:
    problems = [Problem(name, Puzzle(n)) for name in USUAL_PAIR]
    cache = RunCache().completed(problems, progress, for_totals=True)
    runs = [cache.run(problem) for problem in problems]
    either = runs[0]
    return Growth(
        n,
        solutions=either.final.solutions,
        tests=either.final.tested,
        nodes=sum(either.tree.levels),
        full_tree=unpruned_size(Puzzle(n)),
        permutation_tree=unpruned_size(Puzzle(n, tree="permutation")),
        tests_to_first=tuple(
            first.tested if first else None for first in map(first_solution, runs)
        ),
        peaks=tuple(run.peak(run.final.step) for run in runs),
    )


def total_reads(puzzle: Puzzle, progress: Progress) -> dict[str, int]:
    """Return how many cells each way of testing a square reads over a whole DFS.

    A blocked square is refused without any read.
    """
    totals = dict.fromkeys(SQUARE_TESTS, 0)
    for kind, queens, _, attacker in dfs(puzzle):
        if kind is Kind.PLACE:
            progress((queens[0] - 1) / puzzle.n)
        if kind is Kind.PLACE or attacker:
            for name, test in SQUARE_TESTS.items():
                totals[name] += len(test(puzzle.n, queens[:-1], queens[-1]).reads)
    return totals
