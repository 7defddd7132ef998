"""Jumping to any step of BFS. With nodes numbered level by level, the queue is a range."""

from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from itertools import islice

import numpy as np

from nqueens_viz.runs.counted.census import Census, Ranks
from nqueens_viz.runs.counted.jumper import Jumper, SearchFront
from nqueens_viz.runs.run import LazyNodes, Snapshot
from nqueens_viz.runs.tree import Counts, Floats, Indices
from nqueens_viz.search.best import Best
from nqueens_viz.search.bfs import branch_and_bound
from nqueens_viz.search.events import Event, Kind, Queens


class LazyQueue:
    """A deque substitute that stores no nodes: `append` counts; `popleft` looks up by number."""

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


class BreadthFirst(Jumper):
    def __init__(self, census: Census) -> None:
        super().__init__(census)
        self.last_queued_depth = self.puzzle.n - (self.puzzle.goal_test == "generate")
        self._above = census.above
        self._cached_peaks: dict[int, int] = {}  # by depth, the peak over all the levels above it
        self._cached_rises: dict[tuple[int, int], int] = {}

    def _before_expand(self, depth: int, ranks: Ranks) -> Snapshot:
        """Return the counters just before the node with this depth and these ranks is expanded."""
        n = self.puzzle.n
        finished = self._above[depth] + ranks[depth]
        tested = self.census.tests_of([*self.census.levels[:depth], ranks[depth]])
        placed = self._above[depth + 1] - 1 + (ranks[depth + 1] if depth < n else 0)
        solutions = ranks[n] if depth == self.last_queued_depth else 0
        step = tested + 2 * finished + solutions
        return Snapshot(step, None, placed, tested - placed, finished, solutions)

    def _at_expand(self, queens: Queens) -> Snapshot:
        before = self._before_expand(len(queens), self.census.ranks(queens))
        return before.after(Event(Kind.EXPAND, queens))

    def _last_expand(self, measure: Callable[[Snapshot], int], budget: int) -> Snapshot:
        """Return the `expand` snapshot of the last node that starts with `measure` <= `budget`."""
        census = self.census
        leftmost = [0] * (self.puzzle.n + 1)
        depth = max(
            depth
            for depth in range(self.last_queued_depth + 1)
            if census.levels[depth] and measure(self._before_expand(depth, leftmost)) <= budget
        )

        # Nodes that report solutions take more steps, so the node cannot be found by division.
        def cost(prefix: Queens) -> int:
            return measure(self._before_expand(depth, census.ranks(prefix)))

        return self._at_expand(census.descend(cost, budget, depth))

    def _last(self) -> int:
        census = self.census
        depth = self.last_queued_depth if census.complete else census.known_depth - 1
        return self._before_expand(depth, census.levels).step

    def _landmark(self, step: int) -> Snapshot:
        return self._last_expand(lambda before: before.step, step - 1) if step else Snapshot()

    def _landmark_before_test(self, test: int) -> Snapshot:
        return self._last_expand(lambda before: before.tested, test - 1)

    def _events_after(self, landmark: Snapshot) -> Iterator[Event]:
        taken = int(landmark.step > 0)  # put the landmark's node back, and skip its `expand`
        queue = LazyQueue(self.census.numbered, landmark.backtracks, self._size(landmark) + taken)
        return islice(branch_and_bound(self.puzzle, Best(self.puzzle), queue), taken, None)

    def test_step(self, child: Queens) -> int:
        parent = child[:-1]
        # A parent with n - 1 queens has one free column, so one solution at most.
        reported = self.puzzle.is_goal_at_birth(child) and any(
            sibling < child for sibling in self.census.children(parent)
        )
        position = self.puzzle.columns(parent).index(child[-1]) + 1
        return self._at_expand(parent).step + position + reported

    def solution_step(self, queens: Queens) -> int:
        if self.puzzle.is_goal_at_birth(queens):
            return self.test_step(queens) + 1
        return self._at_expand(queens).step + 1

    def _taken(self, snapshot: Snapshot) -> int:
        return snapshot.backtracks + (snapshot.kind not in (None, Kind.BACKTRACK))

    def _size(self, snapshot: Snapshot) -> int:
        queued = min(snapshot.placed + 1, self._above[self.last_queued_depth + 1])
        return queued - self._taken(snapshot)

    def _completed(self, counters: Snapshot) -> Snapshot:
        is_never_queued = self.puzzle.is_goal_at_birth(counters.queens)
        return counters.with_queue(self._size(counters), is_never_queued)

    def frontier(self, snapshot: Snapshot) -> Sequence[Queens]:
        numbered, head = self.census.numbered, self._taken(snapshot)
        return LazyNodes(snapshot.frontier, lambda index: numbered(head + index))

    def fronts(self, snapshot: Snapshot) -> list[SearchFront]:
        def on_each_level(nodes: int) -> list[int]:
            levels = zip(self._above, self.census.levels, strict=False)
            return [min(max(nodes - above, 0), size) for above, size in levels]

        dead, reached = on_each_level(snapshot.backtracks), on_each_level(snapshot.placed + 1)
        dead[-1] = max(dead[-1], snapshot.solutions)
        return list(map(SearchFront, dead, reached))

    def is_tested(self, snapshot: Snapshot, child: Queens) -> bool:
        last = snapshot.queens
        is_taken_solution = snapshot.kind is Kind.SOLUTION and not self.puzzle.is_goal_at_birth(
            last
        )
        if snapshot.kind in (None, Kind.EXPAND):  # none of the node's children is tested yet
            last = (*last, 0)
        elif snapshot.kind is Kind.BACKTRACK or is_taken_solution:  # all its children are tested
            last = (*last, self.puzzle.n)
        return (len(child), child) <= (len(last), last)

    def frontier_curve(self, tests: Floats) -> Floats:
        census = self.census
        sizes = np.ones(len(tests))
        for depth in range(self.puzzle.n):
            finished, children = self.queue_growth(depth)
            queue = census.levels[depth] - finished
            if depth < self.last_queued_depth:
                queue = queue + children
            start = census.tests_of(census.levels[:depth])
            later = tests >= start
            made = start + finished * census.tests_per_node[depth]
            sizes[later] = np.interp(tests[later], made, queue)
        return sizes

    def queue_growth(self, depth: int) -> tuple[Counts, Counts]:
        """Return running totals of nodes finished and of children made along a level.

        There is an entry for each node or, from the prefix level down, for each prefix.
        """
        census = self.census
        if depth < census.prefix_depth:
            children = census.top.starts[depth].astype(np.int64)
            return np.arange(len(children)), children
        level = depth - census.prefix_depth
        return census.before[:, level], census.before[:, level + 1]

    def peak(self, snapshot: Snapshot) -> int:
        """Return the longest queue so far, which is either now or just as some node finished."""
        levels, finished = self.census.levels, snapshot.backtracks
        depth = min(bisect_right(self._above, finished) - 1, self.last_queued_depth)
        if depth not in self._cached_peaks:
            best = 1
            # Take the widest levels first, since a high peak lets the others skip their scans.
            for above in sorted(range(depth), key=lambda each: -levels[each]):
                best = self._level_peak(above, levels[above], best)
            self._cached_peaks[depth] = best
        best = max(self._cached_peaks[depth], snapshot.frontier)
        if depth == self.last_queued_depth:
            return best
        return self._level_peak(depth, finished - self._above[depth], best)

    def _level_peak(self, depth: int, finished: int, best: int) -> int:
        """Return the longest queue over a level's first `finished` nodes, or `best` if greater.

        A prefix is scanned only if the queue could beat `best` there, supposing that no node left
        it.
        """
        census = self.census
        if depth < census.prefix_depth:
            starts = census.top.starts[depth][: finished + 1]
            return max(best, census.levels[depth] + _highest(starts))
        nodes, children = self.queue_growth(depth)
        whole = int(nodes.searchsorted(finished, "right"))
        sizes = (census.levels[depth] - nodes + children)[:whole]
        best = max(best, int(sizes.max()))
        if part := finished - int(nodes[whole - 1]):
            best = max(best, int(sizes[-1]) + self._rise(depth, whole - 1, part))
        bounds = sizes[:-1] + np.diff(children[:whole])
        hopeful = np.flatnonzero(bounds > best).tolist()
        for index in sorted(hopeful, key=lambda at: -bounds[at]):
            if bounds[index] > best:
                if (depth, index) not in self._cached_rises:
                    self._cached_rises[depth, index] = self._rise(depth, index)
                best = max(best, int(sizes[index]) + self._cached_rises[depth, index])
        return best

    def _rise(self, depth: int, prefix: int, nodes: int | None = None) -> int:
        """Return the most that the queue grows while it takes a prefix's nodes at this depth.

        If `nodes` is given, only that many are taken.
        """
        census = self.census
        starts = census.subtree(prefix).starts[depth - census.prefix_depth]
        return _highest(starts if nodes is None else starts[: nodes + 1])


def _highest(starts: Indices) -> int:
    """Return the most by which the children made ever outnumber the nodes finished."""
    return int((starts - np.arange(len(starts), dtype=np.int32)).max())
