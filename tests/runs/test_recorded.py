"""A recording and a census answer every question alike."""

import gc
import pickle
import weakref
from itertools import cycle, product

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nqueens_viz import Puzzle
from nqueens_viz.runs.algorithms import USUAL_PAIR
from nqueens_viz.runs.cache import MOST_STEPS, Extension, Problem, whole_run
from nqueens_viz.runs.progress import ignore_progress
from nqueens_viz.runs.run import Ending
from nqueens_viz.runs.tree import Nodes, Span, Status
from tests.driver import App
from tests.oracle import puzzles
from tests.runs.test_jumps import count_by_prefixes, counted

VARIANTS = [
    {"tree": tree, "goal_test": goal_test, **board}
    for tree, goal_test in product(("full", "permutation"), ("expand", "generate"))
    for board in ({}, {"blocked": [(1, 1)]}, {"pins": [(1, 1)]})
]


def recorded(name, puzzle, steps=MOST_STEPS, limit=MOST_STEPS):
    return Extension(Problem(name, puzzle), steps, limit).make(ignore_progress)


def plain(level):
    return type(level), [np.asarray(part).tolist() for part in level]


def inside(span):
    return Span(span.left + 1e-9, span.right - 1e-9)


def every_test(tree, node=()):
    for child, is_placed in tree.children(node):
        yield child
        if is_placed:
            yield from every_test(tree, child)


def assert_alike(one, other):
    assert (one.final, one.ending, one.solutions[:]) == (
        other.final,
        other.ending,
        other.solutions[:],
    )
    assert plain(vars(one.profile).values()) == plain(vars(other.profile).values())
    assert [*map(one.solution_step, one.solutions)] == [*map(other.solution_step, one.solutions)]
    tests, depths = range(1, one.final.tested + 1), range(one.puzzle.n + 1)
    assert [*map(one.at_test, tests)] == [*map(other.at_test, tests)]
    left, right, whole = one.tree, other.tree, one.tree.span(())
    assert left.levels == right.levels
    children = [*every_test(left)]
    assert len(children) == one.final.tested
    for child in [(), *children]:
        assert left.children(child) == right.children(child)
        assert not child or left.test_step(child) == right.test_step(child)
        if left.status(one.final.step, child) is not Status.REJECTED:
            assert left.span(child) == right.span(child)
            centre = left.span(child).centre
            assert left.node_at(len(child), centre) == right.node_at(len(child), centre) == child
    part = Span(whole.right * 0.31, whole.right * 0.77)
    for step in range(one.final.step + 1):
        now = one.at(step)
        assert (now, one.peak(step)) == (other.at(step), other.peak(step))
        assert one.frontier(step)[:] == other.frontier(step)[:]
        for depth, (within, slices) in zip(
            depths, cycle([(whole, 99), (part, 3), (part, 99)][step % 3 :]), strict=False
        ):
            assert plain(left.level(step, depth, within, slices)) == plain(
                right.level(step, depth, within, slices)
            )
        near = [now.queens, now.queens[:-1], *children[step % 40 :: 40]]
        for child in children if len(children) < 100 else near:
            assert left.status(step, child) == right.status(step, child)


@pytest.mark.parametrize("name", USUAL_PAIR)
@pytest.mark.parametrize("n", range(1, 7))
@pytest.mark.thorough
def test_at_every_step_under_every_variant(name, n):
    for variants in VARIANTS:
        puzzle = Puzzle(n, **variants)
        assert_alike(whole_run(Problem(name, puzzle)), recorded(name, puzzle))


@pytest.mark.parametrize("name", USUAL_PAIR)
@pytest.mark.thorough
def test_a_level_too_long_to_copy_has_the_same_shades(name, monkeypatch):
    monkeypatch.setattr("nqueens_viz.runs.recorded.tree.PIECE", 0)
    assert_alike(whole_run(Problem(name, Puzzle(6))), recorded(name, Puzzle(6)))


@settings(max_examples=20)
@given(puzzles(1, 5), st.sampled_from(USUAL_PAIR))
def test_on_any_board(puzzle, name):
    assert_alike(whole_run(Problem(name, puzzle)), recorded(name, puzzle))


@pytest.mark.parametrize("name", USUAL_PAIR)
def test_a_tree_stored_by_prefixes_has_the_same_nodes_in_the_same_order(name):
    run, reference = counted(name, count_by_prefixes(Puzzle(7))), recorded(name, Puzzle(7))
    for step, node in product(range(0, run.final.step, 97), [(1, 3, 5), (2, 4), (4, 1, 3, 6), ()]):
        for depth in range(len(node), 8):
            ours, theirs = (
                each.tree.level(step, depth, inside(each.tree.span(node)), 999)
                for each in (run, reference)
            )
            if isinstance(ours, Nodes):
                assert plain(ours[2:]) == plain(theirs[2:])
                for left, right in zip(ours.lefts, ours.rights, strict=True):
                    found = run.tree.node_at(depth, (left + right) / 2)
                    assert run.tree.span(found) == pytest.approx((left, right))
            else:
                assert ours.dead.sum() == (theirs.statuses == Status.DEAD).sum()
                assert ours.live.sum() == (theirs.statuses <= Status.LIVE).sum()


@pytest.mark.parametrize("name", USUAL_PAIR)
def test_a_recording_cut_anywhere_is_exact_and_says_that_it_is_cut(name):
    puzzle = Puzzle(4, goal_test="generate")
    whole = whole_run(Problem(name, puzzle))
    for limit in range(1, whole.final.step):
        cut = recorded(name, puzzle, limit, limit)
        assert (cut.ending, cut.final) == (Ending.CUT_SHORT, whole.at(limit))
        assert cut.frontier(limit)[:] == whole.frontier(limit)[:]
    assert recorded(name, puzzle, 9).ending is Ending.UNKNOWN
    assert recorded(name, puzzle, whole.final.step, whole.final.step).ending is Ending.FINISHED


def test_recording_stops_when_progress_raises():
    def cancel(fraction):
        raise InterruptedError

    with pytest.raises(InterruptedError):
        Extension(Problem("dfs", Puzzle(16)), MOST_STEPS, MOST_STEPS).make(cancel)


@pytest.mark.parametrize("arguments", ["-a bfs --step 99", "--step 99", "--mode compare --step 99"])
def test_an_old_run_is_freed_with_no_garbage_collector(arguments):
    app = App(f"-n 7 {arguments}")
    gc.disable()
    try:
        assert app.words
        old = weakref.ref(app.state.run.tree._census)
        assert app.keys("up").words and old() is None
    finally:
        gc.enable()


def test_a_frontier_keeps_its_step_and_a_run_that_was_read_can_go_to_a_worker():
    run, counted_run = recorded("bfs", Puzzle(5)), whole_run(Problem("bfs", Puzzle(5)))
    early, late = run.frontier(10), run.frontier(90)
    assert early[:] == counted_run.frontier(10)[:] != late[:]
    assert pickle.loads(pickle.dumps(run)).frontier(90)[:] == counted_run.frontier(90)[:]
