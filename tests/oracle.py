"""Right answers that share no code with the product's solvers or its counting."""

import json
from itertools import combinations, permutations
from pathlib import Path

from hypothesis import strategies as st

from nqueens_viz import Puzzle

DATA = Path(__file__).parent / "data"


def records(name):
    return [json.loads(line) for line in (DATA / name).read_text("utf-8").splitlines()]


def is_solution(queens, n, blocked=(), pins=()):
    squares = set(enumerate(queens, start=1))
    return (
        sorted(queens) == list(range(1, n + 1))
        and all(abs(a - c) != abs(b - d) for (a, b), (c, d) in combinations(squares, 2))
        and squares.isdisjoint(blocked)
        and squares.issuperset(pins)
    )


def brute_force(puzzle):
    boards = permutations(range(1, puzzle.n + 1))
    return [each for each in boards if is_solution(each, puzzle.n, puzzle.blocked, puzzle.pins)]


@st.composite
def puzzles(draw, smallest=1, largest=6):
    n = draw(st.integers(smallest, largest))
    line = st.integers(1, n)
    return Puzzle(
        n,
        blocked=draw(st.sets(st.tuples(line, line), max_size=n)),
        pins=draw(st.dictionaries(line, line, max_size=2)).items(),
        tree=draw(st.sampled_from(["full", "permutation"])),
        goal_test=draw(st.sampled_from(["expand", "generate"])),
    )
