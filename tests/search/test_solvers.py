import inspect
import subprocess
import sys
from collections import Counter
from itertools import takewhile

import numpy as np
import pytest
from hypothesis import given

from nqueens_viz import Puzzle, bfs, dfs
from nqueens_viz.search.best_first import least_cost
from nqueens_viz.search.bfs import branch_and_bound
from nqueens_viz.search.book_numbers import book_number
from nqueens_viz.search.dfs import backtrack
from nqueens_viz.search.square_tests import SQUARE_TESTS
from tests.oracle import brute_force, is_solution, puzzles, records

SOLVERS = {"dfs": dfs, "bfs": bfs}


def solutions(events):
    return [event.queens for event in events if event.kind == "solution"]


def before_first_solution(events):
    return list(takewhile(lambda event: event.kind != "solution", events))


def only_tests(events):
    return [event for event in events if event.kind in ("place", "reject")]


@pytest.mark.parametrize("name", SOLVERS)
def test_whole_four_queens_trace(name):
    assert list(SOLVERS[name](4)) == [
        (row["kind"], tuple(row["queens"]), row.get("reason"), row.get("attacker"))
        for row in records(f"trace-4-{name}.jsonl")
    ]


@pytest.mark.parametrize("row", records("totals.jsonl")[:18], ids=lambda row: str(row["n"]))
def test_totals(row):
    events = list(SOLVERS[row["algorithm"]](row["n"]))
    kinds = Counter(event.kind for event in events)
    assert len(events) == row["steps"]
    assert [kinds[kind] for kind in ("place", "reject", "backtrack", "solution")] == [
        row[total] for total in ("placed", "rejected", "backtracks", "solutions")
    ]
    assert all(is_solution(queens, row["n"]) for queens in solutions(events))


@pytest.mark.thorough
def test_bfs_has_no_cut_off():
    assert is_solution(next(event for event in bfs(11) if event.kind == "solution").queens, 11)


@given(puzzles())
def test_both_find_what_brute_force_finds(puzzle):
    assert solutions(dfs(puzzle)) == solutions(bfs(puzzle)) == brute_force(puzzle)
    assert sorted(only_tests(dfs(puzzle))) == sorted(only_tests(bfs(puzzle)))


def test_published_counts():
    kinds = Counter(event.kind for event in before_first_solution(dfs(8)))
    assert (kinds["place"] + kinds["reject"], kinds["place"], kinds["backtrack"]) == (876, 113, 105)
    assert len(only_tests(dfs(Puzzle(8, tree="permutation")))) == 5508
    assert len(only_tests(before_first_solution(bfs(Puzzle(8, goal_test="generate"))))) == 13316


def test_horowitz_and_sahni_figures():
    puzzle = Puzzle(4, tree="permutation", goal_test="generate")
    tested = only_tests(before_first_solution(dfs(puzzle)))
    expanded = [event for event in before_first_solution(bfs(puzzle)) if event.kind == "expand"]

    def numbers(events):
        return " ".join(str(book_number(puzzle, event.queens)) for event in events)

    assert numbers(tested) == "2 3 8 9 11 13 14 15 16 18 19 24 29 30 31"
    assert numbers(expanded) == "1 2 18 34 50 8 13 29 35 51 56 14 30"


def test_blocked_wins_over_an_attack():
    assert list(dfs(Puzzle(4, blocked=[(2, 1)])))[1] == ("reject", (1, 1), "blocked", None)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"n": 0}, "1 or more"),
        ({"n": "8"}, "whole number"),
        ({"n": 4, "blocked": [(5, 1)]}, "off the board"),
        ({"n": 4, "pins": [(1, 1), (1, 3)]}, "one pin"),
        ({"n": 4, "tree": "binary"}, "tree"),
        ({"n": 4, "goal_test": "never"}, "goal_test"),
    ],
)
def test_bad_puzzles_name_the_cause(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        Puzzle(**arguments)


@pytest.mark.parametrize("square_test", SQUARE_TESTS.values())
@pytest.mark.parametrize("n", range(1, 8))
def test_each_square_test_gives_the_solvers_verdict(square_test, n):
    for event in only_tests(dfs(n)):
        assert square_test(n, event.queens[:-1], event.queens[-1]).safe == (event.kind == "place")


def test_square_tests_report_their_reads():
    assert {name: test(4, (2, 4), 3).reads for name, test in SQUARE_TESTS.items()} == {
        "grid": [(2, 3), (1, 3), (2, 2), (1, 1), (2, 4)],
        "columns": [("x", 1), ("x", 2)],
        "flags": [("column", 3), ("sum", 6)],
    }


@pytest.mark.parametrize("generator", [backtrack, branch_and_bound, least_cost])
def test_solver_fits_a_slide(generator):
    assert len(inspect.getsourcelines(generator)[0]) <= 20


def test_api_imports_neither_pygame_nor_numpy():
    program = "import sys, nqueens_viz; print({'pygame', 'numpy'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "set()"


def test_numpys_integers_are_whole_numbers():
    assert list(dfs(np.int64(4))) == list(dfs(4))
    puzzle = Puzzle(np.uint8(4), blocked=np.array([[1, 2]]))
    assert repr(puzzle) == repr(Puzzle(4, [(1, 2)]))


@pytest.mark.parametrize(
    "squares", [(1, 2), 5, None, [(1, 2, 3)], [([1], 2)], [("1", "2")], [(1.5, 2)]]
)
@pytest.mark.parametrize("name", ["blocked", "pins"])
def test_what_is_no_list_of_squares_is_a_value_error(name, squares):
    with pytest.raises(ValueError, match=r"pairs|off the board"):
        Puzzle(4, **{name: squares})
