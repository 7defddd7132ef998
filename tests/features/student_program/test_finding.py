import ast
import io
import re
from itertools import permutations

import pytest

from nqueens_viz.features.student_program.running.events import story_of
from nqueens_viz.features.student_program.running.found import Found
from nqueens_viz.features.student_program.running.instrument import HOOKS, Instrumenter
from nqueens_viz.features.student_program.running.log import Log, written_hints
from nqueens_viz.features.student_program.running.process import watch_program
from nqueens_viz.features.student_program.running.reading import read_log
from nqueens_viz.language.catalogue import words
from nqueens_viz.search.bfs import bfs
from nqueens_viz.search.dfs import dfs
from nqueens_viz.search.puzzle import attack_on
from tests.features.student_program.shapes import PROGRAMS, marked_line, program, shapes_in

say = words("en")
OTHERS = shapes_in("others.txt")


@pytest.fixture
def watch(tmp_path):
    return lambda source, **options: watch_program(source, str(tmp_path / "queens.py"), **options)


def read(source):
    """In this process, which is quicker, and is how a front end with no processes would do it."""
    file, tree = io.BytesIO(), ast.parse(source)
    log = Log("queens.py", file.write, when_full=pytest.fail)
    log.written = written_hints(tree)
    instrumenter = Instrumenter(tree, log)
    code = compile(instrumenter.rewrite(tree), "queens.py", "exec")
    is_over = True
    try:
        exec(code, {"__name__": "__main__", HOOKS: instrumenter.hooks})
    except AssertionError:
        is_over = False
    n, placements, line, how, lines, stop, *_ = read_log(
        file, is_over, None, None, 10**6, lambda: 0
    )
    return Found(n, placements, line, how, lines, "", stop, is_over, None)


def example(name, typed="", **options):
    path = PROGRAMS / name
    return watch_program(path.read_text("utf-8"), str(path), typed, **options)


def events(found):
    return list(story_of(found.placements, found.n, found.is_over).events)


def nodes(found):
    return [placement.queens for placement in found.placements]


def placed(search):
    return [event.queens for event in search if event.kind == "place"]


def without_rejects(search):
    return [event for event in search if event.kind != "reject"]


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        pytest.param(body, expected, id=name)
        for file, expected in [
            ("depth-first.txt", without_rejects(dfs(6))),
            ("writes-tests.txt", list(dfs(6))),
            ("breadth-first.txt", without_rejects(bfs(6))),
        ]
        for name, body in shapes_in(file).items()
    ],
)
def test_a_correct_program_is_our_own_search(body, expected):
    source = program(body)
    found = read(source)
    assert (found.n, found.line, found.stop) == (6, marked_line(source), None)
    assert events(found) == expected


@pytest.mark.parametrize("name", shapes_in("no-search.txt"))
def test_other_programs_are_no_search(name):
    found = read(program(shapes_in("no-search.txt")[name]))
    assert (found.n, nodes(found), found.lines, found.is_over) == (None, [], (), True)
    assert say(found.stop.cause).startswith("No search was found")


LEGAL = placed(dfs(5))
EXPECTED = {
    "half of the top row": [node for node in LEGAL if node[0] <= 2],
    "several sizes": LEGAL,
    "misses the last column": [node for node in LEGAL if 5 not in node],
    "misses the first column": [node for node in LEGAL if 1 not in node],
    "too strict": [node for node in LEGAL if 1 not in node],
    "forgets the diagonals": sorted(n for k in range(1, 6) for n in permutations(range(1, 6), k)),
    "forgets the diagonals, and stops at once": [(1, 2, 3, 4, 5)[:k] for k in range(1, 6)],
    "crashes early, from 0": [(1,), (1, 3)],
    "crashes early, from 1": [(1,), (1, 3)],
    "crashes early, from the right": [(5,), (5, 3)],
    "never goes back": LEGAL[:5],
    "first solution": LEGAL[:5],
}


@pytest.mark.parametrize("name", OTHERS)
def test_odd_and_faulty_programs(watch, name):
    source = program(OTHERS[name], n=5)
    found = watch(source) if name == "threads" else read(source)
    assert (found.n, found.line) == (5, marked_line(source))
    if name in EXPECTED:
        assert nodes(found) == EXPECTED[name]
    else:
        assert set(nodes(found)) >= set(LEGAL)
        assert sum(event.kind == "solution" for event in events(found)) == 10


FEWEST_SQUARES_FIRST = """\
x, grid = [-1] * N, [[0] * N for _ in range(N)]
def go(held, free):
    r = min(free, key=lambda row: len(free[row]), default=None)
    for c in free.get(r, []):
        left = {k: [v for v in free[k] if abs(v - c) not in (0, abs(k - r))] for k in free}
        del left[r]
        %s  # <-
go(%s, {r: list(range(N)) for r in range(N)})
"""


@pytest.mark.parametrize(
    "placement",
    [
        ("x[r] = c; go(held, left); x[r] = -1", "None"),
        ("grid[r][c] = 1; go(held, left); grid[r][c] = 0", "None"),
        ("go({**held, r: c}, left)", "{}"),
        ("go(held + [(r, c)], left)", "[]"),
    ],
)
def test_a_row_filled_out_of_turn_leaves_no_tree(watch, placement):
    found = watch(program(FEWEST_SQUARES_FIRST % placement))
    assert (nodes(found), found.is_over) == ([], True)
    assert re.search("rows in turn|row by row", say(found.no_tree))


def test_a_queue_of_bit_masks_is_read_beyond_its_trial():
    found = read(program(shapes_in("breadth-first.txt")["bit masks in a queue"], n=8))
    assert nodes(found) == placed(bfs(8))


@pytest.mark.parametrize(
    ("source", "said"),
    [
        ("class Solution:\n    def solve(self, n): return self.solve(n - 1)\n", "never calls"),
        ("import solver\nsolver.solve(4)\n", "If it is in solver.py"),
        ("import math\ndef hello(): print(math.pi)\nhello()\n", "row by row"),
    ],
)
def test_the_cause_of_no_search_is_named(watch, tmp_path, source, said):
    (tmp_path / "solver.py").write_text("def solve(n): pass\n")
    assert said in say(watch(source).stop.cause)


def test_one_diagonal_is_read_at_its_store():
    found = example("one-diagonal.py")
    attacked = [node for node in nodes(found) if attack_on(node[:-1], node[-1])]
    assert (len(found.placements), len(attacked), attacked[0]) == (32, 10, (1, 3, 2))
    assert say(found.how) == "Read from line 13: a column for each row, counted from 0."
    assert found.lines == (13, 12, 14)


def test_the_other_examples():
    assert events(example("writes-then-tests.py")) == list(dfs(6))
    assert events(example("queue-of-nodes.py")) == without_rejects(bfs(6))
    middle = example("middle-first.py")
    assert (nodes(middle)[0], sorted(nodes(middle))) == ((3,), placed(dfs(6)))
    turned = example("grid-by-columns.py", "6")
    assert nodes(turned) == placed(dfs(6))[:31]
    assert say(turned.how).endswith("so the board is turned.")
    crashed = example("off-the-end.py")
    assert (crashed.n, nodes(crashed), crashed.stop.line) == (5, LEGAL[:5], 9)


def test_a_chosen_line_is_read_to_the_end(watch):
    source = program(shapes_in("depth-first.txt")["append and pop"], n=7)
    assert events(watch(source, line=marked_line(source) - 1)) == list(dfs(7))


def test_any_line_of_a_statement_chooses_it(watch):
    source = program(shapes_in("depth-first.txt")["a statement over several lines"])
    assert nodes(watch(source, line=marked_line(source) + 1)) == placed(dfs(6))


def test_a_line_with_no_search():
    found = example("one-diagonal.py", line=9)
    assert (found.n, found.stop.line, found.lines[0]) == (None, 9, 13)


def test_several_sizes(watch):
    source = program(OTHERS["several sizes"])
    assert say(watch(source).how).endswith("N = 1, 2, 3, 4, 5, 6 in turn, and this is N = 6.")
    assert nodes(watch(source, n=5)) == LEGAL


@pytest.mark.parametrize("n", [1, 2, 3])
def test_the_smallest_boards(n):
    found = read(program(shapes_in("depth-first.txt")["append and pop"], n))
    assert (found.n, nodes(found)) == (n, placed(dfs(n)))


def test_a_board_that_is_not_the_one_asked_for():
    assert say(example("one-diagonal.py", n=5).stop.cause) == "The program solves N = 4, not N = 5."


def test_a_board_that_is_too_large(watch, monkeypatch):
    monkeypatch.setattr("nqueens_viz.features.student_program.running.process.LEAST_RECORDS", 0)
    found = watch(program(OTHERS["first solution"], n=17), most_steps=50)
    assert found.n is None
    assert "larger than 16" in say(found.no_tree)
