"""Programs whose tree, N, verdict or cause is easy to get wrong."""

import json

import pytest

from nqueens_viz.resources import ASSETS
from tests.features.student_program.shapes import program

SIZES_BACK_AND_FORTH = """\
def go(q, n):
    for c in range(n):
        if ok(q, c):
            go(q + [c], n)
for size in (3, 4, 3, 4): go([], size)
"""
SETS = """\
cols, x = set(), [0] * N
def go(r):
    if r == N: return print(x)
    for c in {columns}:
        if c not in cols and ok(x[:r], c):
            cols.add(c)
            x[r] = c
            go(r + 1)
            {undo}
go(0)
"""
GRID = """\
grid = {grid}
def free(r, c):
    return not any(grid[a][b] and ({attacks}) for a in range(N) for b in range(N))
def go(r):
    if r == N: return True
    for c in range(N):
        if free(r, c):
            grid[r][c] = 1
            if go(r + 1): return True
            {undo}
print(grid if go(0) else "No solution exists")
"""
FRESH, SHARED = "[[0] * N for _ in range(N)]", "[[0] * N] * N"
LINES = "(b == c or abs(a - r) == abs(b - c))"


@pytest.fixture
def checked(run, tmp_path):
    def check(source, flags=""):
        (path := tmp_path / "queens.py").write_text(source)
        return json.loads(run(f"check --format json {flags} --program", path)[1])

    return check


def test_short_attempts_whose_size_goes_back_and_forth_make_no_tree(checked):
    row = checked(program(SIZES_BACK_AND_FORTH))
    assert (row["placed"], row["n"]) == (None, None)
    assert "again and again" in row["message"]


def test_a_number_of_restarts_is_not_n(checked):
    row = checked('input("How many restarts? ")\nprint("No solution found")', "--input 6")
    assert (row["result"], row["n"]) == ("unreadable", None)


@pytest.mark.parametrize(
    ("columns", "undo", "expected"),
    [
        ("range(N)", "", ("wrong", "missing_undo")),
        ("range(N if r else 1)", "cols.remove(c)", ("unreadable", None)),
    ],
)
def test_a_missing_undo_is_told_from_a_given_queen(checked, columns, undo, expected):
    row = checked(program(SETS.format(columns=columns, undo=undo), n=4))
    assert (row["result"], row["cause"]) == expected


@pytest.mark.parametrize(
    ("grid", "attacks", "undo", "cause"),
    [
        (FRESH, f"a < r and {LINES} or (a, b) == (r, c)", "", "missing_undo"),
        (SHARED, f"a == r or {LINES}", "grid[r][c] = 0", "shared_rows"),
        (FRESH, "True", "grid[r][c] = 0", None),
    ],
)
def test_the_bugs_of_a_grid(checked, grid, attacks, undo, cause):
    row = checked(program(GRID.format(grid=grid, attacks=attacks, undo=undo), n=8))
    assert (row["result"], row["cause"]) == ("wrong", cause)
    assert "beneath them in all." in row["message"]


@pytest.mark.parametrize(("n", "is_wrong"), [(6, True), (3, False)])
def test_a_board_with_no_queens_is_wrong_where_there_is_a_solution(checked, n, is_wrong):
    row = checked("n = int(input())\nfor _ in range(n): print([0] * n)", f"--input {n}")
    assert (row["result"] == "wrong") == is_wrong


@pytest.mark.parametrize(
    ("first", "is_right"), [([7, 4, 2, 5, 8, 1, 3, 6], True), ([7, 4, 2, 5, 8, 1, 6, 3], False)]
)
def test_lists_of_two_sizes_are_right_if_both_are_legal(checked, first, is_right):
    row = checked(f"print({first})\nprint([2, 4, 6, 8, 10, 12, 1, 3, 5, 7, 9, 11])")
    assert (row["result"] == "right") == is_right


def test_input_that_was_given_is_not_asked_for(checked):
    said = checked("while True: input()", "--input 4")["message"]
    assert "more input" in said and "--input" not in said


def test_a_missing_command_line_is_told_once(checked):
    assert checked("import sys\nsys.argv[1]")["message"].count("IndexError") == 1


def test_a_syntax_error_is_no_crash(checked):
    row = checked("def solve(:")
    assert row["result"] == "wrong" and "crashed" not in row["message"]


@pytest.mark.parametrize(("name", "n"), [("dfs", 4), ("dfs", 5), ("dfs", 6), ("bfs", 5)])
def test_a_program_that_prints_its_nodes_is_judged_by_its_full_boards(run, name, n):
    path = ASSETS / "programs" / f"{name}.py"
    code, out, _ = run("check --program --format json --input", n, path)
    row = json.loads(out)
    assert (code, row["result"], row["n"]) == (0, "right", n) and row["placed"]
