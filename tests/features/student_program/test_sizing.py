"""Each vote on a search's N decides one case."""

import pytest

from nqueens_viz.features.student_program.running.reading import SearchAttempt, board_of
from nqueens_viz.features.student_program.running.records import Hints
from nqueens_viz.search.dfs import dfs

START = [(0,), (0, 2)]
WHOLE = [tuple(c - 1 for c in event.queens) for event in dfs(6) if event.kind == "place"]
CASES = {
    "a variable of the search": (START, {"near": 5}, (5, 0)),
    "a number in the source": ([(0,), (0, 3), (0, 3, 1)], {"far": 3}, (3, 0)),
    "the length of its list": (START, {"size": 7}, (7, 0)),
    "the N that was given": (START, {"given": 9}, (9, 0)),
    "the last column": ([(0,), (0, 3)], {}, (4, 0)),
    "the first column": ([(1,), (1, 3)], {"near": 5}, (5, 1)),
    "more rows than that": ([(0,), (0, 1), (0, 1, 0)], {"far": 3}, (3, 0)),
    "columns that are never tried": (WHOLE, {"near": 9}, (6, 0)),
}


@pytest.mark.parametrize("name", CASES)
def test_a_vote_decides(name):
    nodes, signs, board = CASES[name]
    hints = Hints(1 << signs.get("near", 0), 1 << signs.get("far", 0))
    attempt = SearchAttempt(hints, signs.get("size", 0))
    for node in nodes:
        attempt.add(bytes(node), 1, 0)
    assert board_of(attempt, 0, signs.get("given")) == board
