"""Every search under every pruning, with and without costs, against brute force."""

import json
from dataclasses import replace
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nqueens_viz import Puzzle, best_first, bfs, dfs
from nqueens_viz.runs.cache import Problem, whole_run
from nqueens_viz.runs.recorded import recorder
from nqueens_viz.runs.run import first_solution
from nqueens_viz.search.puzzle import PRUNES
from tests.oracle import DATA, brute_force, puzzles, records

SOLVERS = {"dfs": dfs, "bfs": bfs, "best": best_first}
COMBINATIONS = pytest.mark.parametrize(("name", "prune"), list(product(SOLVERS, PRUNES)))


@st.composite
def with_costs(draw, largest=5):
    puzzle = draw(puzzles(1, largest))
    row = st.lists(
        st.integers(0, draw(st.sampled_from([2, 9, 99_999]))), min_size=puzzle.n, max_size=puzzle.n
    )
    costs = draw(st.lists(row, min_size=puzzle.n, max_size=puzzle.n))
    return replace(puzzle, costs=costs, maximize=draw(st.booleans()))


def total(puzzle, queens):
    return sum(puzzle.costs[row][column - 1] for row, column in enumerate(queens))


def solutions(name, puzzle):
    return [event.queens for event in SOLVERS[name](puzzle) if event.kind == "solution"]


@COMBINATIONS
@settings(max_examples=25)
@given(puzzle=puzzles(1, 5))
def test_without_costs_every_solution_is_found(name, prune, puzzle):
    assert solutions(name, replace(puzzle, prune=prune)) == brute_force(puzzle)


@COMBINATIONS
@settings(max_examples=40)
@given(puzzle=with_costs())
def test_with_costs_each_solution_improves_and_the_last_is_the_optimum(name, prune, puzzle):
    sign, legal = -1 if puzzle.maximize else 1, brute_force(puzzle)
    found = solutions(name, replace(puzzle, prune=prune))
    sums = [sign * total(puzzle, each) for each in found]
    assert set(found) <= set(legal) and sums == sorted(set(sums), reverse=True)
    assert sums[-1:] == sorted(sign * total(puzzle, each) for each in legal)[:1]


@given(with_costs(largest=6))
def test_a_bound_never_overstates_and_forward_checking_tightens_it(puzzle):
    sign, tight = -1 if puzzle.maximize else 1, replace(puzzle, prune="forward")
    for solution, depth in product(brute_force(puzzle), range(puzzle.n + 1)):
        node = solution[:depth]
        assert (
            sign * puzzle.bound(node) <= sign * tight.bound(node) <= sign * total(puzzle, solution)
        )
        assert puzzle.bound(solution) == total(puzzle, solution)


@COMBINATIONS
@settings(max_examples=12)
@given(
    puzzle=with_costs(largest=4)
    | puzzles(1, 4)
    | with_costs().filter(lambda each: each.tree == "permutation")
)
def test_a_jump_equals_the_generator(name, prune, puzzle):
    puzzle = replace(puzzle, prune=prune)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(recorder, "LARGEST_HEAP", 3)
        run = whole_run(Problem(name, puzzle))
    waiting, peak, step = [] if name == "dfs" else [()], int(name != "dfs"), 0
    for step, event in enumerate(SOLVERS[name](puzzle), start=1):
        if event.kind == "place" and (name == "dfs" or not puzzle.is_goal_at_birth(event.queens)):
            waiting.append(event.queens)
        elif event.kind == ("backtrack" if name == "dfs" else "expand"):
            assert waiting.pop(-1 if name == "dfs" else 0) == event.queens
        if name == "best":
            waiting.sort(key=lambda each: (puzzle.priority(each), -len(each), each))
        peak = max(peak, len(waiting))
        assert (run.at(step).event, run.peak(step)) == (event, peak)
        assert step % 5 or run.frontier(step)[:] == waiting
        assert run.tree.is_cut(step, event.queens) == (event.reason == "bound")
    assert (run.final.step, run.frontier(step)[:]) == (step, waiting)


@pytest.mark.parametrize("name", SOLVERS)
def test_the_reference_traces_with_costs(run, name):
    expected = (DATA / f"trace-5-costs-{name}.jsonl").read_text()
    assert run(f"trace -a {name} --format jsonl --costs", DATA / "costs-5.txt")[:2] == (0, expected)
    assert run(f"trace 5 -a {name} --format jsonl --random-costs 2")[1] == expected


def test_the_reference_trace_of_forward_checking(run):
    expected = (DATA / "trace-4-forward-dfs.jsonl").read_text()
    assert run("trace 4 --prune forward --format jsonl")[1] == expected


@pytest.mark.parametrize("row", records("totals-variants.jsonl"), ids=lambda row: row["command"])
def test_the_reference_totals(run, row):
    record = json.loads(run(row["command"], "--format jsonl")[1]) | {"command": row["command"]}
    assert {field: record[field] for field in row} == row


def test_155_nodes_against_27():
    firsts = [
        first_solution(whole_run(Problem("dfs", Puzzle(4, prune=each)))) for each in PRUNES[:2]
    ]
    assert [1 + each.tested for each in firsts] == [155, 27]


@pytest.mark.parametrize(
    "arguments",
    [
        {"prune": "some"},
        {"costs": [[1]]},
        {"costs": [[1, 2], [3, -1]]},
        {"costs": [[1, 2], [3, 0.5]]},
        {"costs": 3},
    ],
)
def test_a_bad_puzzle_names_its_field(arguments):
    with pytest.raises(ValueError, match=next(iter(arguments))):
        Puzzle(2, **arguments)
