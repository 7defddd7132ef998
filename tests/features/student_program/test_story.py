from collections import deque

import pytest
from hypothesis import given
from hypothesis import strategies as st

from nqueens_viz.features.student_program.running.events import story_of
from nqueens_viz.features.student_program.running.found import Placement
from nqueens_viz.runs.algorithms import Frontier
from nqueens_viz.search.best import Best
from nqueens_viz.search.bfs import bfs, branch_and_bound
from nqueens_viz.search.dfs import dfs
from nqueens_viz.search.puzzle import Puzzle, first_clash


class Stack(deque):
    popleft = deque.pop


def stack_search(n):
    return branch_and_bound(Puzzle(n), Best(Puzzle(n)), Stack([()]))


def story(nodes, n, is_over=True):
    return story_of([Placement(node, 7, at) for at, node in enumerate(nodes)], n, is_over)


def written(events):
    return [event.queens for event in events if event.kind in ("place", "reject")]


def to_first_solution(events):
    events = list(events)
    return events[: [event.kind for event in events].index("solution") + 1]


@pytest.mark.parametrize("shows_tests", [False, True])
@pytest.mark.parametrize("n", [3, 4, 5, 6])
@pytest.mark.parametrize(
    ("search", "frontier"),
    [(dfs, Frontier.PATH), (bfs, Frontier.QUEUE), (stack_search, Frontier.STACK)],
)
def test_a_whole_search_is_told_as_ours_is(search, frontier, n, shows_tests):
    events = [event for event in search(n) if shows_tests or event.kind != "reject"]
    told = story(written(events), n)
    assert list(told.events) == events
    assert (told.frontier, told.shows_tests, told.untried) == (frontier, shows_tests, [])


def test_tests_that_skip_the_used_columns():
    events = list(dfs(Puzzle(5, tree="permutation")))
    assert list(story(written(events), 5).events) == events


def test_forgetting_the_diagonals_is_not_a_line_of_tests():
    told = story(written(dfs(Puzzle(4, tree="permutation", prune="none"))), 4)
    assert not told.shows_tests


@pytest.mark.parametrize("shows_tests", [False, True])
@pytest.mark.parametrize("n", [4, 5, 8])
@pytest.mark.parametrize(
    "search", [dfs, stack_search, lambda n: bfs(Puzzle(n, goal_test="generate"))]
)
def test_a_search_that_stops_at_its_first_solution(search, n, shows_tests):
    events = [e for e in to_first_solution(search(n)) if shows_tests or e.kind != "reject"]
    told = story(written(events), n)
    assert told.untried == []
    assert list(told.events) == events


def test_nothing_is_unwound_after_a_crash():
    told = story([(1,), (1, 3), (1, 4)], 4, is_over=False)
    assert [event.kind for event in told.events] == ["place", "place", "backtrack", "place"]
    assert (list(told.lines), list(told.printed)) == ([7, 7, 0, 7], [0, 1, 2, 2])


def test_untried_squares_are_told_at_the_step_that_leaves_them():
    told = story([(1,), (1, 3), (2,)], 4)
    assert told.frontier is Frontier.PATH
    assert told.untried == [(4, (1, 4)), (6, (2, 4)), (6, (3,)), (6, (4,))]


def test_an_order_that_fits_no_frontier():
    told = story([(1,), (2,), (1, 3), (2, 4), (1, 4), (2, 4, 1), (2, 4, 1, 3), (2, 4, 1, 3)], 4)
    assert told.frontier is Frontier.NONE
    assert [event.kind for event in told.events] == ["place"] * 7 + ["solution", "place"]


@given(st.lists(st.tuples(st.integers(0, 4), st.integers(1, 4)), max_size=25), st.booleans())
def test_any_placings_give_a_well_formed_stream(choices, is_over):
    nodes = []
    for back, column in choices:
        parents = [(), *(node for node in nodes if len(node) < 4)]
        nodes.append((*parents[max(len(parents) - 1 - back, 0)], column))
    told = story(nodes, 4, is_over)
    assert written(told.events) == nodes
    live, current = [()], None
    for kind, queens, *_ in told.events:
        if kind == "solution":
            assert first_clash(queens) is None
        elif told.frontier is Frontier.PATH:
            assert live[-1] == (queens if kind == "backtrack" else queens[:-1])
            live = {"place": [*live, queens], "reject": live, "backtrack": live[:-1]}[kind]
        elif kind == "expand":
            assert (current, queens) == (
                None,
                live.pop(0 if told.frontier is Frontier.QUEUE else -1),
            )
            current = queens
        elif kind == "backtrack":
            assert current == queens
            current = None
        elif told.frontier is not Frontier.NONE:
            assert current == queens[:-1]
            live += [queens] * (kind == "place")
