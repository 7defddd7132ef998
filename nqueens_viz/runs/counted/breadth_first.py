"""Jumping in BFS: number the nodes level by level, and the queue is a range of numbers."""

from bisect import bisect_right
from collections.abc import Callable, Iterator
from functools import cached_property
from itertools import accumulate, islice

import numpy as np

from nqueens_viz.runs.counted.bitboards import Counts, Floats
from nqueens_viz.runs.counted.census import Ranks
from nqueens_viz.runs.counted.run import Span, Timeline
from nqueens_viz.runs.snapshot import Snapshot
from nqueens_viz.search.bfs import branch_and_bound
from nqueens_viz.search.events import Event, Kind, Queens


class LazyQueue:
    """Stands in for the deque. It stores no node: `append` counts, and `popleft` unranks."""

    def __init__(self, node: Callable[[int], Queens], head: int, length: int) -> None:
        self._node, self._head, self._length = node, head, length

    def __len__(self) -> int:
        return self._length

    def append(self, queens: Queens, /) -> None:
        self._length += 1

    def popleft(self) -> Queens:
        self._head += 1
        self._length -= 1
        return self._node(self._head - 1)


class BreadthFirst(Timeline):
    name = "bfs"
    generator = staticmethod(branch_and_bound)
    coarse_stops = frozenset({Kind.BACKTRACK})
    frontier_is_path = False

    @cached_property
    def last_queued_depth(self) -> int:
        return self.puzzle.n - (self.puzzle.goal_test == "generate")

    @cached_property
    def _above(self) -> list[int]:
        """The nodes above each level, which is the number of its first node."""
        return [0, *accumulate(self.census.levels)]

    def _node(self, number: int) -> Queens:
        depth = bisect_right(self._above, number) - 1
        return self.census.node(depth, number - self._above[depth])

    def _before_expand(self, depth: int, ranks: Ranks) -> Snapshot:
        """The counters just before the node of this depth with these ranks is taken."""
        n, finished = self.puzzle.n, self._above[depth] + ranks[depth]
        tested = self.census.tests_of([*self.census.levels[:depth], ranks[depth]])
        placed = self._above[depth + 1] - 1 + (ranks[depth + 1] if depth < n else 0)
        solutions = ranks[n] if depth == self.last_queued_depth else 0
        step = tested + 2 * finished + solutions
        return Snapshot(step, None, placed, tested - placed, finished, solutions)

    def _at_expand(self, queens: Queens) -> Snapshot:
        before = self._before_expand(len(queens), self.census.ranks(queens))
        return before.after(Event(Kind.EXPAND, queens))

    def _last_expand(self, measure: Callable[[Snapshot], int], budget: int) -> Snapshot:
        """The `expand` of the last node that starts within the budget."""
        census, leftmost = self.census, [0] * (self.puzzle.n + 1)
        depth = max(
            depth
            for depth in range(self.last_queued_depth + 1)
            if census.levels[depth] and measure(self._before_expand(depth, leftmost)) <= budget
        )

        # Nodes that report solutions take longer than others, so search and do not divide.
        def cost(prefix: Queens) -> int:
            return measure(self._before_expand(depth, census.ranks(prefix)))

        return self._at_expand(census.descend(cost, budget, depth))

    def _steps_of_whole_run(self) -> int:
        return self._before_expand(self.last_queued_depth, self.census.levels).step

    def _reach(self) -> int:
        return self._before_expand(self.census.known_depth - 1, self.census.levels).step

    def _landmark(self, step: int) -> Snapshot:
        return self._last_expand(lambda before: before.step, step - 1) if step else Snapshot()

    def _landmark_before_test(self, test: int) -> Snapshot:
        return self._last_expand(lambda before: before.tested, test - 1)

    def _events_after(self, landmark: Snapshot) -> Iterator[Event]:
        taken = int(landmark.step > 0)  # hand the landmark's node back, and skip its `expand`
        queue = LazyQueue(self._node, landmark.backtracks, self.frontier(landmark) + taken)
        return islice(branch_and_bound(self.puzzle, queue), taken, None)

    def test_step(self, child: Queens) -> int:
        parent = child[:-1]
        # A parent with n - 1 queens has one free column, so one solution at most.
        reported = self.puzzle.is_goal_at_birth(child) and any(
            sibling < child for sibling in self.census.children(parent)
        )
        position = self.puzzle.columns(parent).index(child[-1]) + 1
        return self._at_expand(parent).step + position + reported

    def solution_step(self, number: int) -> int:
        if self.puzzle.goal_test == "generate":
            return self.test_step(self.census.node(self.puzzle.n, number - 1)) + 1
        return self._before_expand(self.puzzle.n, [number - 1] * (self.puzzle.n + 1)).step + 2

    def _taken(self, snapshot: Snapshot) -> int:
        return snapshot.backtracks + (snapshot.kind not in (None, Kind.BACKTRACK))

    def frontier(self, snapshot: Snapshot) -> int:
        queued = min(snapshot.placed + 1, self._above[self.last_queued_depth + 1])
        return queued - self._taken(snapshot)

    def frontier_node(self, snapshot: Snapshot, index: int) -> Queens:
        return self._node(self._taken(snapshot) + index)

    def expanding(self, snapshot: Snapshot) -> Queens | None:
        if snapshot.kind in (None, Kind.BACKTRACK):
            return None
        return snapshot.queens[: -1 if snapshot.is_test else self.last_queued_depth]

    def spans(self, snapshot: Snapshot) -> list[Span]:
        def on_each_level(nodes: int) -> list[int]:
            levels = zip(self._above, self.census.levels, strict=False)
            return [min(max(nodes - above, 0), size) for above, size in levels]

        dead, reached = on_each_level(snapshot.backtracks), on_each_level(snapshot.placed + 1)
        dead[-1] = max(dead[-1], snapshot.solutions)
        return list(map(Span, dead, reached))

    @property
    def solutions_after_last_test(self) -> int:
        return self.census.solutions if self.puzzle.goal_test == "expand" else 0

    def _is_tested(self, snapshot: Snapshot, child: Queens) -> bool:
        last = snapshot.queens
        if snapshot.kind in (None, Kind.EXPAND):
            last = (*last, 0)
        elif snapshot.kind is Kind.BACKTRACK or (
            snapshot.kind is Kind.SOLUTION and not self.puzzle.is_goal_at_birth(last)
        ):
            last = (*last, self.puzzle.n)
        return (len(child), child) <= (len(last), last)

    def _is_finished(self, snapshot: Snapshot, queens: Queens) -> bool:
        current = self.expanding(snapshot)
        current = snapshot.queens if current is None else current
        return snapshot.step > 0 and (len(queens), queens) <= (len(current), current)

    def _is_reported(self, snapshot: Snapshot, solution: Queens) -> bool:
        is_taken = self.puzzle.is_goal_at_birth(solution) or self._is_finished(snapshot, solution)
        return is_taken and super()._is_reported(snapshot, solution)

    def frontier_curve(self, tests: Floats) -> Floats:
        census, sizes = self.census, np.ones(len(tests))
        for depth in range(self.puzzle.n):
            finished, children = self.queue_growth(depth)
            queue = census.levels[depth] - finished + children * (depth < self.last_queued_depth)
            start = census.tests_of(census.levels[:depth])
            later = tests >= start
            made = start + finished * census.tests_per_node[depth]
            sizes[later] = np.interp(tests[later], made, queue)
        return sizes

    def queue_growth(self, depth: int) -> tuple[Counts, Counts]:
        """Along a level: nodes finished and children made, after each node or each prefix."""
        census = self.census
        if depth < census.prefix_depth:
            children = census.top.starts[depth].astype(np.int64)
            return np.arange(len(children)), children
        level = depth - census.prefix_depth
        return census.before[:, level], census.before[:, level + 1]

    def _peak(self) -> int:
        """Scan closely only the prefixes whose queue, if no node left it, would beat the best."""
        census, best = self.census, 1
        candidates: list[tuple[int, int, int, int]] = []
        for depth in range(self.last_queued_depth):
            finished, children = self.queue_growth(depth)
            sizes = census.levels[depth] - finished + children
            best = max(best, int(sizes.max()))
            if depth >= census.prefix_depth:
                bounds = sizes[:-1] + np.diff(children)
                for index in (bounds > best).nonzero()[0].tolist():
                    candidates.append((int(bounds[index]), int(sizes[index]), depth, index))
        for bound, size, depth, index in sorted(candidates, reverse=True):
            if bound > best:
                starts = census.subtree(index).starts[depth - census.prefix_depth]
                best = max(best, size + int((starts - np.arange(len(starts))).max()))
        return best
