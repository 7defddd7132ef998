import random
from collections import deque
from itertools import islice

import pytest
from hypothesis import given, settings

from nqueens_viz import Puzzle, bfs, dfs
from nqueens_viz.runs.algorithms import ALGORITHMS
from nqueens_viz.runs.counted import census as counting
from nqueens_viz.runs.counted.breadth_first import BreadthFirst
from nqueens_viz.runs.counted.census import count, head_start
from nqueens_viz.runs.counted.depth_first import DepthFirst
from nqueens_viz.runs.counted.jumper import LONGEST_WALK
from nqueens_viz.runs.counted.run import Counted
from nqueens_viz.runs.run import first_solution, walk
from tests.oracle import puzzles, records

SOLVERS = {"dfs": dfs, "bfs": bfs}
each_algorithm = pytest.mark.parametrize("name", SOLVERS)


def counted(name, census):
    return Counted(ALGORITHMS[name], {"dfs": DepthFirst, "bfs": BreadthFirst}[name](census))


def replay(name, puzzle):
    """Each step's (event, counters) and frontier, kept with a real stack or queue."""
    frontier = deque([()] if name == "bfs" else [])
    counters = dict.fromkeys(["place", "reject", "backtrack", "solution", "expand"], 0)
    yield (0, None, 0, 0, 0, 0), frontier
    for step, event in enumerate(SOLVERS[name](puzzle), start=1):
        counters[event.kind] += 1
        never_queued = name == "bfs" and puzzle.goal_test == "generate"
        if event.kind == "place" and not (never_queued and len(event.queens) == puzzle.n):
            frontier.append(event.queens)
        elif event.kind == "expand":
            frontier.popleft()
        elif event.kind == "backtrack" and name == "dfs":
            frontier.pop()
        yield (step, event, *list(counters.values())[:4]), frontier


def check_jumps(name, census, chosen=lambda step: True):
    run = counted(name, census)
    expected, peak = [], 0
    for snapshot, frontier in islice(replay(name, census.puzzle), run.final.step + 1):
        expected.append(snapshot)
        peak = max(peak, len(frontier))
        if chosen(snapshot[0]):
            landed = counted(name, census).at(snapshot[0])
            assert landed[:6] == snapshot
            assert landed.frontier == len(frontier)
            assert run.peak(landed.step) == peak
            for index in {0, len(frontier) // 2, len(frontier) - 1} if frontier else ():
                assert run.frontier(landed.step)[index] == frontier[index]
            if landed.is_test:
                assert run.tree.test_step(landed.queens) == landed.step
                assert run.at_test(landed.tested) == landed
            if landed.kind == "solution":
                assert run.solution_step(run.solutions[landed.solutions - 1]) == landed.step
    for step in filter(chosen, range(len(expected))):
        assert [each[:6] for each in islice(walk(counted(name, census), step), 12)] == expected[
            step : step + 12
        ]
    if census.complete:
        assert run.final.step == sum(1 for _ in SOLVERS[name](census.puzzle))


def count_by_prefixes(puzzle, take=count):
    """A small board, stored the way that large ones are."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(counting, "LARGEST_HELD_WHOLE", counting.PREFIX_DEPTH)
        patch.setattr(counting, "HEAD_START_NODES", 40)
        return take(puzzle)


@each_algorithm
@pytest.mark.parametrize("n", range(1, 8))
@pytest.mark.thorough
def test_every_step(name, n):
    check_jumps(name, count(Puzzle(n)))


@each_algorithm
@pytest.mark.parametrize("n", [8, 9, 10])
@pytest.mark.thorough
def test_seeded_samples(name, n):
    census = count_by_prefixes(Puzzle(n))
    chosen = set(random.Random(n).sample(range(counted(name, census).final.step), 120))
    check_jumps(name, census, chosen.__contains__)


@each_algorithm
@settings(max_examples=40)
@given(puzzle=puzzles())
@pytest.mark.thorough
def test_variants(name, puzzle):
    check_jumps(name, count(puzzle), lambda step: step % 3 == 0)
    check_jumps(name, count_by_prefixes(puzzle), lambda step: step % 3 == 1)


@each_algorithm
@settings(max_examples=25)
@given(puzzle=puzzles(6, 7))
@pytest.mark.thorough
def test_a_head_start_is_exact_as_far_as_it_reaches(name, puzzle):
    check_jumps(name, count_by_prefixes(puzzle, head_start), lambda step: step % 5 == 0)


@each_algorithm
def test_sixteen_queens_starts_without_the_count(name):
    census = head_start(Puzzle(16))
    run = counted(name, census)
    assert not census.complete
    assert run.final.step > 300_000  # as much as can be counted within a frame
    assert run.at(5000).event == next(islice(SOLVERS[name](16), 4999, None))
    assert run.at(run.final.step).step == run.final.step


@each_algorithm
@settings(max_examples=20)
@given(puzzle=puzzles(1, 5))
def test_status_of_every_node(name, puzzle):
    run = counted(name, count_by_prefixes(puzzle))
    events = list(SOLVERS[name](puzzle))
    known = {event.queens: "unreached" for event in events if event.queens}
    after = {"place": "live", "expand": "live", "reject": "rejected", "backtrack": "dead"}
    for step, event in enumerate(events, start=1):
        if event.queens and known[event.queens] != "solution":
            known[event.queens] = after.get(event.kind, "solution")
        if puzzle.n < 5 or step % 7 == 0 or step == len(events):
            snapshot = run.at(step)
            for queens, status in known.items():
                is_expanding = status == "live" and queens == snapshot.expanding
                assert run.tree.status(step, queens).name.lower() == (
                    "expanding" if is_expanding else status
                )


def test_play_consumes_the_generator_and_does_not_jump(monkeypatch):
    jumper = DepthFirst(count(Puzzle(6)))
    jumper.at(0)
    monkeypatch.setattr(jumper, "_landmark", None)
    assert jumper.at(LONGEST_WALK).step == LONGEST_WALK


@pytest.mark.parametrize(
    "n", [*range(1, 15), *(pytest.param(n, marks=pytest.mark.slow) for n in (15, 16))]
)
def test_reference_totals_and_deep_steps(n):
    census = count(Puzzle(n))
    for row in records("totals.jsonl") + records("deep-steps.jsonl"):
        if row["n"] == n:
            run = counted(row["algorithm"], census)
            snapshot = run.at(row.get("step", run.final.step))
            found = {
                **snapshot._asdict(),
                **{
                    "n": n,
                    "algorithm": run.algorithm.name,
                    "steps": run.final.step,
                    "tested": snapshot.tested,
                },
                **{"kind": snapshot.kind, "queens": list(snapshot.queens), "levels": census.levels},
                **{"frontier": snapshot.frontier, "peak_frontier": run.peak(run.final.step)},
                "first_solution_step": first.step if (first := first_solution(run)) else None,
            }
            assert {field: found[field] for field in row} == row


@pytest.mark.thorough
def test_an_asymmetric_large_board_is_not_mirrored():
    pinned = [count(Puzzle(13, pins=[(5, column)])).solutions for column in range(1, 14)]
    assert sum(pinned) == 73712


def test_counting_stops_when_progress_raises():
    def cancel(fraction):
        raise InterruptedError

    with pytest.raises(InterruptedError):
        count(Puzzle(16), cancel)


@pytest.mark.parametrize("blocked", [[], [(2, 5), (4, 1)]])
def test_the_totals_of_four_rows_are_those_of_each_subtree(blocked):
    puzzle = Puzzle(13, blocked=blocked)
    census = count(puzzle)
    assert census.levels == count(puzzle, for_totals=True).levels
    for index in random.Random(13).sample(range(census.top.levels[-1]), 50):
        assert (census.before[index + 1] - census.before[index]).tolist() == census.subtree(
            index
        ).levels
