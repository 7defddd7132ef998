"""Compare, the chart and the solutions, each against a plain walk."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nqueens_viz import Puzzle, bfs, dfs
from nqueens_viz.runs.cache import MOST_STEPS, Problem, RunCache, whole_run
from nqueens_viz.runs.counted.census import count
from nqueens_viz.runs.counted.depth_first import Bands
from nqueens_viz.runs.progress import ignore_progress
from nqueens_viz.runs.solutions import Families, all_solutions, found_by
from nqueens_viz.runs.totals import growth
from tests.oracle import brute_force, puzzles
from tests.runs.test_jumps import count_by_prefixes, replay


def pair(puzzle, first_only):
    return RunCache().timeline((Problem("dfs", puzzle), Problem("bfs", puzzle)), first_only)


@settings(max_examples=40)
@given(puzzles(), st.booleans())
def test_the_race_is_locked_to_the_tests(puzzle, first_only):
    race, solutions = pair(puzzle, first_only), len(brute_force(puzzle))
    rows = [race.snapshots(position) for position in range(race.last + 1)]
    for position, row in enumerate(rows):
        for side in row:
            has_stopped = first_only and side.solutions
            assert has_stopped or side.tested == min(position, race.tests)
    assert [side.solutions for side in rows[-1]] == [
        min(solutions, 1) if first_only else solutions
    ] * 2
    finds = [
        at
        for at in range(1, len(rows))
        if [s.solutions for s in rows[at]] != [s.solutions for s in rows[at - 1]]
    ]
    for position in range(0, race.last + 1, 3):
        assert race.next_solution(position) == next((at for at in finds if at > position), None)
        assert race.previous_solution(position) == max(
            (at for at in finds if at < position), default=None
        )


def test_the_queue_drains_a_solution_a_position():
    race = pair(Puzzle(8), False)
    assert race.last == 15_720 + 92
    assert [race.snapshots(15_720 + k)[1].solutions for k in (0, 1, 2, 92)] == [0, 1, 2, 92]
    assert [pair(Puzzle(8), True).solution_of(side, 1) for side in (0, 1)] == [876, 15_721]


@pytest.mark.parametrize(
    "variants", [{}, {"tree": "permutation", "goal_test": "generate", "blocked": [(1, 1)]}]
)
def test_the_chart_follows_the_real_frontiers(variants):
    puzzle = Puzzle(8, **variants)
    for name in ("dfs", "bfs"):
        profile = whole_run(Problem(name, puzzle)).profile
        walk = replay(name, puzzle)
        real = np.array(
            [
                len(frontier)
                for (_, event, *_), frontier in walk
                if event and event.kind in ("place", "reject")
            ]
        )
        drawn = np.interp(np.arange(1, len(real) + 1), profile.tests, profile.sizes)
        assert (
            abs(drawn.mean() - real.mean()) < 0.2 if name == "dfs" else abs(drawn - real).max() < 12
        )


@given(puzzles(2, 6))
def test_each_band_spans_its_nodes_subtrees(puzzle):
    weights = [1] * (puzzle.n + 1)
    bands, order = (
        Bands(count(puzzle), weights),
        [(), *(e.queens for e in dfs(puzzle) if e.kind == "place")],
    )
    for row in bands.rows:
        nodes = [queens for queens in order if len(queens) == row]
        for rank, queens in enumerate(nodes):
            assert bands.left(row, rank) * len(order) == pytest.approx(order.index(queens))
        covered = pytest.approx(sum(len(queens) >= row for queens in order) / len(order))
        assert bands.coverage(row, 50).mean() == covered
        assert Bands(count_by_prefixes(puzzle), weights).coverage(row, 50).mean() == covered


def turned(queens):
    n = len(queens)
    images = [queens]
    for _ in range(3):
        images.append(tuple(n - images[-1].index(column) for column in range(1, n + 1)))
    return {*images, *(image[::-1] for image in images)}


@given(puzzles(1, 7))
def test_both_searches_find_what_brute_force_finds_and_families_hold(puzzle):
    right = brute_force(puzzle)
    for solver in (dfs, bfs):
        assert [event.queens for event in solver(puzzle) if event.kind == "solution"] == right
    assert list(all_solutions(puzzle)) == right
    heads = [each for index, each in enumerate(right) if turned(each).isdisjoint(right[:index])]
    assert list(all_solutions(puzzle, only_distinct=True)) == heads
    families = Families(found_by(Problem("dfs", puzzle), MOST_STEPS, ignore_progress))
    for found in (len(right) // 2, len(right)):
        assert [families.members(index, found) for index in range(families.count(found))] == [
            sorted(turned(head) & set(right[:found])) for head in heads if head in right[:found]
        ]


@pytest.mark.thorough
def test_the_published_numbers_of_distinct_solutions():
    found = [sum(1 for _ in all_solutions(Puzzle(n), only_distinct=True)) for n in (8, 12, 13)]
    assert found == [12, 1787, 9233]  # OEIS A002562


def test_growth():
    assert growth(8, ignore_progress) == (
        8,
        92,
        15_720,
        2057,
        19_173_961,
        109_601,
        (876, 15_720),
        (8, 573),
    )
    assert growth(3, ignore_progress).tests_to_first == (None, None)
