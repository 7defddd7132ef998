"""A generator in the table may go in any order, be random, be wrong, or never end."""

import dataclasses
import json
import random
from itertools import count, islice, product

import pytest

from nqueens_viz import Event, Kind, Puzzle, best_first, bfs, dfs, lifo
from nqueens_viz.features.practice import moves
from nqueens_viz.runs.algorithms import ALGORITHMS, Algorithm, Frontier
from nqueens_viz.runs.cache import Problem, RunCache, whole_run
from nqueens_viz.runs.progress import ignore_progress
from nqueens_viz.runs.run import Ending
from nqueens_viz.runs.solutions import count_solutions
from nqueens_viz.search.costs import random_costs
from nqueens_viz.search.puzzle import ORDERS, PRUNES
from nqueens_viz.state import jobs
from tests.driver import App, text_faults
from tests.oracle import brute_force


@pytest.fixture
def add(monkeypatch):
    def add(search, frontier=Frontier.PATH):
        name = search.__name__
        monkeypatch.setitem(ALGORITHMS, name, Algorithm(name, search, frontier, colour=0))
        return name

    return add


def shuffled(puzzle, queens=()):
    if len(queens) == puzzle.n:
        yield Event(Kind.SOLUTION, queens)
    for column in random.sample(puzzle.columns(queens), len(puzzle.columns(queens))):
        child = (*queens, column)
        if conflict := puzzle.conflict(queens, column):
            yield Event(Kind.REJECT, child, *conflict)
        else:
            yield Event(Kind.PLACE, child)
            yield from shuffled(puzzle, child)
            yield Event(Kind.BACKTRACK, child)


def test_the_orders():
    orders = {order: Puzzle(8, order=order).column_order for order in ORDERS}
    assert orders["middle"] == (4, 5, 3, 6, 2, 7, 1, 8) and orders["right"] == orders["left"][::-1]
    with pytest.raises(ValueError, match="order must be"):
        Puzzle(8, order="up")


def test_from_the_middle_is_three_clicks_away_and_takes_84_tests():
    app = (
        App("-n 8").click("More …").click("More options").click("From the middle").keys("escape s")
    )
    assert "Found after 84 tests." in app.words


@pytest.mark.parametrize(("name", "order", "prune"), [*product(ALGORITHMS, ORDERS[1:], PRUNES)])
def test_any_order_finds_the_same_and_its_tree_follows_its_tests(name, order, prune):
    puzzle = Puzzle(4 if prune == "none" else 6, order=order, prune=prune)
    run, tests = whole_run(Problem(name, puzzle)), {}
    assert sorted(run.solutions) == brute_force(puzzle) and not len(run.mistakes)
    for event in ALGORITHMS[name].search(puzzle):
        if event.kind in ("place", "reject"):
            tests.setdefault(event.queens[:-1], []).append((event.queens, event.kind == "place"))
    for node, children in tests.items():
        assert run.tree.children(node) == children
        lefts = [run.tree.span(child).left for child, is_placed in children if is_placed]
        assert lefts == sorted(set(lefts))


@pytest.mark.parametrize("solver", [dfs, bfs, lifo, best_first])
def test_from_the_right_is_the_mirror_image_ties_and_all(solver):
    costs = random_costs(6, 3)
    mirrored = Puzzle(6, costs=[row[::-1] for row in costs], order="right")
    assert [(e.kind, tuple(7 - column for column in e.queens)) for e in solver(mirrored)] == [
        event[:2] for event in solver(Puzzle(6, costs=costs))
    ]


@pytest.mark.parametrize("order", ORDERS)
def test_a_wrapper_round_best_first_has_the_same_queue(add, order):
    def wrapper(puzzle):
        yield from best_first(puzzle)

    puzzle = Puzzle(6, costs=random_costs(6, 1), order=order)
    ours = whole_run(Problem("best", puzzle))
    wrapped = whole_run(Problem(add(wrapper, Frontier.PRIORITY_QUEUE), puzzle))
    assert wrapped.final == ours.final
    for step in range(ours.final.step):
        assert wrapped.frontier(step)[:] == ours.frontier(step)[:]
        if (following := ours.at(step + 1)).kind == "expand":
            assert ours.frontier(step)[0] == following.queens


def test_a_random_search_keeps_its_steps_as_the_recording_grows(add):
    problem, runs, seen = Problem(add(shuffled), Puzzle(9)), RunCache(), []
    while True:
        run = runs.run(problem)
        assert [*map(run.at, range(len(seen)))] == seen
        seen = [*map(run.at, range(min(run.final.step, 600)))]
        if not runs.extension(problem):
            break
        runs = runs.further(problem, ignore_progress)
    assert (len(seen), len(run.solutions)) == (600, 352)


def test_a_cancelled_recording_goes_on_where_it_was():
    def cancel(fraction):
        if fraction > 0.3:
            raise InterruptedError

    problem, runs = Problem("lifo", Puzzle(8)), RunCache()
    with pytest.raises(InterruptedError):
        runs.further(problem, cancel)
    run = runs.further(problem, ignore_progress).run(problem)
    assert [run.at(step + 1).event for step in range(run.final.step)] == [*lifo(8)]


def from_zero(puzzle):
    return (e._replace(queens=tuple(column - 1 for column in e.queens)) for e in dfs(puzzle))


def untested(puzzle, queens=()):
    if len(queens) == puzzle.n:
        yield Event(Kind.SOLUTION, queens)
    for column in {*range(1, puzzle.n + 1)} - {*queens}:
        yield Event(Kind.PLACE, (*queens, column))
        yield from untested(puzzle, (*queens, column))
        yield Event(Kind.BACKTRACK, (*queens, column))


def raises(puzzle):
    yield from islice(dfs(puzzle), 40)
    raise KeyError("row")


def leaps(puzzle):
    yield Event(Kind.PLACE, (1,))
    yield Event(Kind.PLACE, (2, 4))


def never_lifts(puzzle):
    return (event for event in dfs(puzzle) if event.kind != "backtrack")


def chatters(puzzle):
    yield Event(Kind.PLACE, (1,))
    yield "done"


@pytest.mark.parametrize(
    ("search", "step", "solutions", "cause"),
    [
        (from_zero, 1, 0, "(0,) is no node with rows and columns from 1 to 4"),
        (untested, 5, 0, "it reported (1, 2, 3, 4), which is no new solution"),
        (raises, 41, 1, "KeyError('row')"),
        (leaps, 2, 0, "it came to (2, 4) with no placement before it"),
        (never_lifts, 9, 0, "(1, 4) is not in its frontier"),
        (chatters, 2, 0, "'done' is no node"),
    ],
)
def test_a_wrong_search_fails_at_its_step_and_keeps_those_before(
    add, run, search, step, solutions, cause
):
    name, told = add(search), f"The search failed at step {step}: {cause}"
    recorded = whole_run(Problem(name, Puzzle(4)))
    assert (recorded.ending, recorded.final.step) == (Ending.CUT_SHORT, step - 1)
    assert recorded.final.solutions == solutions
    code, out, error = run(f"trace 4 -a {name} --format jsonl")
    assert (code, len(out.splitlines())) == (2, step - 1) and told in error
    code, out, error = run(f"stats 4 -a {name} --format jsonl")
    assert code == 2 and json.loads(out)["complete"] is False and told in error
    app = App(f"-a {name} --step end --show code --show python")
    assert told in app.words and text_faults(app.canvas, app.box) == []


def test_an_endless_search_opens_with_its_own_line_lit(add):
    def endless(puzzle):
        for turn in count():
            yield Event(Kind.PLACE, (turn % 4 + 1,))
            yield Event(Kind.BACKTRACK, (turn % 4 + 1,))

    app = App(f"-a {add(endless)} --max-steps 3000 --show code --show python --step 2")
    run = app.state.run
    assert "Kind.BACKTRACK" in run.listing.lines[run.line_at(2) - run.listing.first]
    assert "def endless(puzzle):" in app.words
    assert "Stopped at the limit of 3,000 steps" in app.keys("end").words


def test_a_new_field_of_the_puzzle_is_never_ignored_by_counting():
    @dataclasses.dataclass(frozen=True)
    class Cornerless(Puzzle):
        corners: bool = False

        def conflict(self, queens, column):
            is_corner = len(queens) + 1 in (1, self.n) and column in (1, self.n)
            return ("blocked", None) if is_corner else super().conflict(queens, column)

    assert len(whole_run(Problem("dfs", Cornerless(8))).solutions) == 76
    assert count_solutions(Cornerless(8)) == 76


def test_an_action_records_only_a_few_steps():
    flags = "-n 12 --mode compare --compare dfs,best --prune forward --random-costs 1 --play"
    app = App(flags, settled=False).keys("up")
    assert [side.final.step for side in app.state.timeline.sides] == [123, 123]
    assert len(jobs.all_jobs(app.state)) == 2


def test_a_costly_limit_is_said_first_and_no_memory_is_one_line(run, monkeypatch):
    def no_memory(*arguments):
        raise MemoryError

    flags = "-a lifo --max-steps 100000000"
    assert "can take 6 GB" in App(f"-n 16 {flags}", settled=False).words
    assert run(f"stats 4 {flags}")[2] == ""
    monkeypatch.setattr(RunCache, "extended", no_memory)
    code, _, error = run(f"stats 7 {flags}")
    cost, failure = error.splitlines()
    assert code == 2 and "can take 6 GB" in cost and "not enough memory" in failure


def test_practice_knows_which_columns_have_had_their_turn():
    app = App("-n 5 --order middle --mode practice").do(moves.choose_square, (1, 1))
    assert "reaches another column first" in app.words
    app.do(moves.choose_square, (1, 3)).do(moves.choose_square, (2, 1))
    assert app.state.snapshot.queens == (3, 1)


def test_distinct_solutions_are_the_first_found_of_each_family(run):
    every, distinct = (
        run(f"solve 8 -a lifo {flag}")[1].splitlines() for flag in ("", "--distinct")
    )
    assert len(distinct) == 12 and distinct[0] == every[0] == "8 4 1 3 6 2 7 5"
